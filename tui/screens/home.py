"""The arcade's front door."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import GAME_IDS, game_info
from tui.cabinet import cabinet_of
from tui.look.chrome import LOGO_RAMP, chrome
from tui.look.depth import Look
from tui.look.lettering import logo
from tui.look.picture import Picture
from tui.screens.base import HELP_HINT, MENU_HINTS, Controls, Page, panel
from tui.screens.standing import best_words, result_words
from tui.widgets.art import Art
from tui.widgets.caption import Caption, spread
from tui.widgets.footer import Hint
from tui.widgets.menu import Item, Menu

if TYPE_CHECKING:
    from tui.together.remote import Remote


def arcade_logo(look: Look, columns: int, rows: int) -> Picture:
    return logo("Glyphcade", chrome(look), columns, rows, LOGO_RAMP, "logo-shadow")


class Home(Page):
    HINTS = (*MENU_HINTS, HELP_HINT, Hint("quit", "Quit"))

    def __init__(self, game_id: str | None = None) -> None:
        """The menu starts on `game_id`, if the player has just come from there."""
        super().__init__()
        self.latest = next(iter(self.visit.profile.suspended.all()), None)
        self.row_games = [*([self.latest.setup.game] if self.latest else []), *GAME_IDS]
        """The game that each row at the top of the menu is about."""
        self.menu = Menu(self._items, self._show_game)
        self.menu.index = self.row_games.index(game_id) if game_id else 0
        self.shown = cabinet_of(self.row_games[self.menu.index])
        """No other game's cabinet is imported until the marker reaches it."""
        self.poster = Art(self.shown.poster)
        self.blurb = Caption(self._blurb, classes="blurb")
        self.card = panel(self.shown.info.title, self.poster, self.blurb, classes="stage")

    def body(self) -> ComposeResult:
        yield Art(arcade_logo, classes="logo")
        yield Horizontal(panel("Play", self.menu, classes="side"), self.card, classes="floor")

    def controls(self) -> Controls:
        shared = {name: deed for name, deed in super().controls().items() if name != "back"}
        return self.menu.controls() | shared

    def _items(self) -> Sequence[Item]:
        items = [
            Item(game_info(each).title, partial(self.arcade.go_to_title, each), after_gap=not at)
            for at, each in enumerate(GAME_IDS)
        ]
        if self.latest:
            resume = partial(self.arcade.resume, self.latest)
            items.insert(0, Item("Continue", resume, game_info(self.row_games[0]).title))
        if remote := self.visit.remote:
            items.append(Item("Tables", partial(self._open_tables, remote), after_gap=True))
            items.append(Item("Watch", partial(self._open_watch_list, remote)))
        return [
            *items,
            Item("Replays", self._open_replays, after_gap=not remote),
            Item("Scores", self._open_scores),
            Item("Settings", self._open_settings),
            Item("Quit", self.app.exit),
        ]

    def _show_game(self) -> None:
        if self.menu.index < len(self.row_games):
            self.shown = cabinet_of(self.row_games[self.menu.index])
            self.card.border_title = self.shown.info.title
            self.poster.show(self.shown.poster)
        self.blurb.refresh()

    def _blurb(self) -> Content:
        profile, game_id = self.visit.profile, self.shown.info.id
        heading = Content.styled(self.shown.tagline, "$paper")
        if self.latest and self.menu.index == 0:
            heading = _fact("Suspended at", result_words(self.latest))
        today = self.shown.today_words(profile, game_id)
        facts = spread(
            _fact("Today", today) if today else Content(),
            _fact("Best", best_words(profile, game_id)),
            self.blurb.size.width,
        )
        return heading + "\n" + facts

    def on_mount(self) -> None:
        if self.visit.remote and self.visit.remote.is_guest:
            self.tell("A guest is unsaved. For an account: ssh-keygen, and reconnect.", good=True)

    def _open_tables(self, remote: "Remote") -> None:
        from tui.together.lobby import Lobby

        self.arcade.go(Lobby(remote))

    def _open_watch_list(self, remote: "Remote") -> None:
        from tui.together.watching import WatchList

        self.app.push_screen(WatchList(remote))

    def _open_replays(self) -> None:
        from tui.replays.listing import Replays

        self.app.push_screen(Replays())

    def _open_scores(self) -> None:
        from tui.screens.scores import Scores

        self.app.push_screen(Scores(self.shown))

    def _open_settings(self) -> None:
        from tui.screens.settings import Settings

        self.app.push_screen(Settings())


def _fact(name: str, value: str) -> Content:
    return Content.assemble((f"{name} ", "$muted"), (value, "$mint"))
