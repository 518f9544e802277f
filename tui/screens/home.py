"""The arcade's front door."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import GAME_IDS, game_info
from tui.cabinet import cabinet_of
from tui.look.lettering import arcade_logo
from tui.screens.base import HELP_HINT, MENU_HINTS, Controls, Page, panel
from tui.screens.standing import best_words, result_words
from tui.widgets.art import Art
from tui.widgets.caption import Caption
from tui.widgets.footer import Hint
from tui.widgets.menu import Item, Menu

if TYPE_CHECKING:
    from saves.tables import Table
    from tui.together.remote import Remote


class Home(Page):
    IS_FIRST_SEEN = True
    HINTS = (*MENU_HINTS, HELP_HINT, Hint("quit", "Quit"))

    def __init__(self, game_id: str | None = None) -> None:
        """The menu starts on `game_id`, if the player has just come from there."""
        super().__init__()
        self.latest = next(iter(self.visit.profile.suspended.all()), None)
        remote = self.visit.remote
        tables = remote.tables.of(self.visit.profile.id) if remote else []
        self.table = next((table for table in tables if table.sitting().started), None)
        """One whose clock may be running."""
        self.row_games = [*(it.setup.game for it in (self.table, self.latest) if it), *GAME_IDS]
        """The game that each row at the top of the menu is about."""
        self.menu = Menu(self._items, self._show_game)
        self.menu.index = self.row_games.index(game_id) if game_id else 0
        self.shown = cabinet_of(self.row_games[self.menu.index])
        """No other game's cabinet is imported until the marker reaches it."""
        self.poster = Art(self.shown.poster)
        self.blurb = Caption(self._blurb, classes="blurb")
        self.card = panel(self.shown.info.title, self.poster, self.blurb, classes="stage")

    def body(self) -> ComposeResult:
        yield Art(arcade_logo("Glyphcade"), classes="logo")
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
            items.insert(0, Item("Continue", resume, game_info(self.latest.setup.game).short_title))
        if remote := self.visit.remote:
            waiting, playing = len(remote.tables.listed()), len(remote.presence.others())
            tables = Item("Tables", partial(self._open_tables, remote), after_gap=True)
            watch = Item("Watch", partial(self._open_watch_list, remote))
            items.append(tables._replace(value=f"{waiting} waiting" * bool(waiting)))
            items.append(watch._replace(value=f"{playing} playing" * bool(playing)))
            if self.table:
                items.insert(
                    0, Item("Return to your table", partial(self._rejoin, remote, self.table))
                )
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
        if self.latest and self.menu.index == bool(self.table):
            heading = _fact("Suspended at", result_words(self.latest))
        today = self.shown.today_words(profile, game_id)
        facts = _fact("Best ", best_words(profile, game_id)), *[_fact("Today", today)] * bool(today)
        return Content("\n").join((heading, *facts))

    def on_mount(self) -> None:
        if self.visit.remote and self.visit.remote.is_guest:
            self.tell("A guest is unsaved. For an account: ssh-keygen, and reconnect.", good=True)

    def _open_tables(self, remote: "Remote") -> None:
        from tui.together.lobby import Lobby

        self.app.push_screen(Lobby(remote))

    def _rejoin(self, remote: "Remote", table: "Table") -> None:
        from tui.together.seated import seated_screen

        self.arcade.go(seated_screen(self.visit, remote, table))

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
