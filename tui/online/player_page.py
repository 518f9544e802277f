"""A player's page: their ranks, ratings and streaks, beside their best runs and replays."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from games import game_info
from saves.accounts import Accounts
from saves.blocks import Blocks
from saves.boards import Row
from saves.database import Refused
from saves.player_page import Best, PlayerPage, page_of
from saves.ratings import Ratings
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable, sentence
from tui.kit.look.lettering import arcade_logo, lettering
from tui.kit.today import today
from tui.kit.widgets.art import Art
from tui.kit.widgets.base import ArcadeWidget
from tui.kit.widgets.caption import Caption, spread
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu
from tui.kit.widgets.tabs import TabLine
from tui.kit.window import LEAST_COLUMNS
from tui.online.blocking import MuteOrReport, subject_of_player
from tui.screens.base import BACK_HINT, HELP_HINT, LOADING, MENU_HINTS, Page, panel
from tui.screens.leaderboard import RANK_STYLES
from tui.screens.replays.listing import replay_item, watch

Fact = tuple[str, Content]


class PlayerScreen(Page):
    HINTS = (*MENU_HINTS, Hint("next", "Best runs or replays"), HELP_HINT, BACK_HINT)

    def __init__(self, profile: int, name: str, game: str | None = None) -> None:
        """`game` is the one that a challenge from here suggests."""
        super().__init__("Players", printable(name))
        self.game = game
        self.player = PlayerPage(profile, name, None, None, [], {}, [], [])
        self._actions: list[Item] | None = None
        """What may be done about this player, once the page has been read."""
        self._until_read = LOADING
        self.tabs = TabLine(("Best runs", "Replays"), self._show_tab)
        self.about = Caption(lambda: Content(self.menu.current.about), classes="remarks")
        self.menu = Menu(self._items, self.about.refresh)
        self._panels = (
            _Facts("The whole arcade", self._ranks),
            _Facts("Ratings", self._ratings, "No rated game yet."),
            _Facts("Dailies in a row", self._streaks, "No daily yet."),
        )

    def body(self) -> ComposeResult:
        yield _banner(self.player.name)
        games = panel("", self.tabs, Vertical(self.menu), self.about, classes="stage")
        yield Horizontal(Vertical(*self._panels, classes="facts"), games, classes="floor")

    def on_mount(self) -> None:
        self.fill_in(self._read, self._take)

    def on_screen_resume(self) -> None:
        if self._actions:
            self.attempt(partial(self.wait_for, self._read_actions, self._take_actions))

    def _read(self) -> tuple[PlayerPage, list[Item]] | Refused:
        own = self.context.profile
        try:
            return page_of(own.database, self.player.profile, today(), own.id), self._read_actions()
        except Refused as refusal:
            return refusal

    def _take(self, found: tuple[PlayerPage, list[Item]] | Refused) -> None:
        if isinstance(found, Refused):
            self._until_read = str(found)
            self.menu.restyle()
            return
        self.player, self._actions = found
        for each in self._panels:
            each.fill()
        self._show_tab()

    def _read_actions(self) -> list[Item]:
        own, profile = self.context.profile, self.player.profile
        if profile == own.id or not (player := Accounts(own.database).player(profile)):
            return []
        dialog = partial(MuteOrReport, subject_of_player(profile, player.name))
        now = Blocks(own.database).kind(own.id, profile) or ""
        items = [Item("Mute, block or report", lambda: self.app.push_screen(dialog()), now)]
        if (online := self.context.online) and now != "blocked":
            form = partial(online.challenge, player, self.game)
            met = Ratings(own.database).head_to_head(own.id, profile).items()
            records = "; ".join(f"{game_info(game).title} {it.words}" for game, it in met)
            about = f"You against them: {records}." if met else "To a game of minutes, or of days."
            items.insert(0, Item("Challenge", lambda: self.app.push_screen(form()), about=about))
        return items

    def _take_actions(self, actions: list[Item]) -> None:
        """A block takes Challenge out of the menu, and the marker stays with its own item."""
        self._actions = actions
        self.menu.update()
        self.about.refresh()

    def controls(self) -> Controls:
        steps = {"next": +1, "right": +1, "previous": -1, "left": -1}
        tabs = {control: partial(self.tabs.step, step) for control, step in steps.items()}
        return self.menu.controls() | super().controls() | tabs

    def _show_tab(self) -> None:
        self.menu.index = 0
        self.menu.restyle()
        self.about.refresh()

    def _items(self) -> Sequence[Item]:
        if self._actions is None:
            return [Item("Back", self.back, heading=self._until_read)]
        if self.tabs.index:
            games = [replay_item(self, it) for it in self.player.replays or ()]
            none = "They refuse spectators." if self.player.replays is None else "No replay yet."
        else:
            games, none = self._bests(), "No ranked game yet."
        first, *rest = [
            *games,
            Item("Back", self.back, about="" if games else none, after_gap=True),
        ]
        return [*self._actions, first._replace(after_gap=True), *rest]

    def _bests(self) -> list[Item]:
        bests = self.player.bests
        follows = [None, *(it.game for it in bests)]
        return [self._best(it, it.game != game) for it, game in zip(bests, follows, strict=False)]

    def _best(self, best: Best, is_first_of_game: bool) -> Item:
        row = best.row
        about = ", ".join(filter(None, (row.details, str(row.date or ""))))
        return Item(
            best.leaderboard,
            partial(watch, self, row.replay or ""),
            Content.assemble((best.words, "$paper"), _rank(row.rank, 7)),
            f"{sentence(about)} Enter plays the replay.",
            heading=game_info(best.game).short_title if is_first_of_game else "",
        )

    def _ranks(self) -> Iterable[Fact]:
        yield f"{today():%B}", _points(self.player.this_month)
        yield "All time", _points(self.player.all_time)

    def _ratings(self) -> Iterable[Fact]:
        for rank, rating in self.player.ratings:
            yield game_info(rating.game).short_title, Content.assemble(rating.words, _rank(rank))
            yield "", Content.styled(rating.record.words, "$muted")

    def _streaks(self) -> Iterable[Fact]:
        for game, (current, longest) in self.player.streaks.items():
            now = Content.styled(f"{current} now", "bold $gold" if current else "$muted")
            yield (
                game_info(game).short_title,
                now + Content.styled(f", best {longest}", "$muted"),
            )


class _Facts(ArcadeWidget):
    """A panel of figures, each after its name."""

    def __init__(self, title: str, facts: Callable[[], Iterable[Fact]], if_none: str = "") -> None:
        super().__init__(classes="panel")
        self.border_title, self._list_facts, self._if_none = title, facts, if_none
        self._facts: list[Fact] | None = None

    def fill(self) -> None:
        self._facts = list(self._list_facts())
        self.refresh(layout=True)

    def render(self) -> Content:
        if self._facts is None:
            return Content()
        lines = (spread(Content(name), value, self.size.width) for name, value in self._facts)
        return Content("\n").join(lines) or Content.styled(self._if_none, "$muted")


def _banner(name: str) -> Widget:
    """Write a name in big letters, if there are such letters for it and they fit."""
    words = re.sub("[-_.]", " ", name).strip()
    if re.fullmatch("[A-Za-z0-9 ]+", words) and len(lettering(words)[0]) < LEAST_COLUMNS:
        return Art(arcade_logo(words), classes="logo")
    return Caption(f"◆  {printable(name)}  ◆", classes="logo name")


def _rank(rank: int | None, columns: int = 6) -> Content:
    return Content.styled(f" #{rank}".rjust(columns), RANK_STYLES.get(rank, "$mint"))


def _points(row: Row | None) -> Content:
    if row is None:
        return Content.styled("no points", "$muted")
    return Content.assemble(f"{row.result} points", _rank(row.rank))
