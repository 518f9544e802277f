"""The ladder of each rated game, side by side."""

from collections.abc import Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import game_info
from saves.ratings import PROVISIONAL_GAMES, Rating, Ratings, Record, Rung, rated_games
from tui.kit.keys import Controls
from tui.kit.look.glyphs import printable
from tui.kit.look.lettering import arcade_logo
from tui.kit.widgets.art import Art
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item, Menu
from tui.online.player_page import PlayerScreen
from tui.online.table_forms import QuickMatch
from tui.online.table_services import TableServices
from tui.online.table_words import record_words
from tui.screens.base import BACK_HINT, HELP_HINT, LOADING, MENU_HINTS, Page, panel

RUNGS = 50
PROVISIONAL = (
    f"A rating with ? rests on fewer than {PROVISIONAL_GAMES} games, and ranks below the others."
)


class Ladders(Page):
    HINTS = (*MENU_HINTS, Hint("left right", "Other game"), HELP_HINT, BACK_HINT)

    def __init__(self, services: TableServices) -> None:
        super().__init__("Tables", "Ladders")
        self.services, self.player, self.games = services, services.profile.id, rated_games()
        self._ratings = Ratings(services.profile.database)
        self.rungs: Mapping[str, list[Rung]] = {}
        self._records: dict[int, Mapping[str, Record]] = {}
        """The player's against each other player whom the marker has been on."""
        self.menus = {
            it: Menu(partial(self._items, it), partial(self._turn_to, it)) for it in self.games
        }
        self.panels = {
            game: panel(game_info(game).title, menu, classes="stage")
            for game, menu in self.menus.items()
        }
        self.about = Caption(self._about, classes="footnote")
        latest = self.context.slot.run.setup.game if self.context.slot else None
        self._turn_to(latest if latest in self.games else self.games[0])

    def body(self) -> ComposeResult:
        yield Art(arcade_logo("Ladders"), classes="logo")
        yield Horizontal(*self.panels.values(), classes="floor")
        yield self.about

    def on_mount(self) -> None:
        self.fill_in(self._read, self._take)

    def controls(self) -> Controls:
        turns: Controls = {"left": partial(self._turn, -1), "right": partial(self._turn, +1)}
        return self.menus[self.game].controls() | turns | super().controls()

    def _read(self) -> Mapping[str, list[Rung]]:
        return {it: self._ratings.ladder(it, RUNGS, including=self.player) for it in self.games}

    def _take(self, ladders: Mapping[str, list[Rung]]) -> None:
        self.rungs = ladders
        for game, rungs in ladders.items():
            own = next((it for it in rungs if it.rating.profile == self.player), None)
            self.panels[game].border_subtitle = (
                f"You: number {own.rank}, {own.rating.words}" if own else "You have no rating yet"
            )
            self.menus[game].restyle()
        self._turn_to(self.game)

    @property
    def _chosen(self) -> Rating | None:
        rungs = self.rungs.get(self.game, [])[self.menus[self.game].index :]
        return rungs[0].rating if rungs else None

    def _turn(self, steps: int) -> None:
        self._turn_to(self.games[(self.games.index(self.game) + steps) % len(self.games)])

    def _turn_to(self, game: str) -> None:
        self.game = game
        for each, menu in self.menus.items():
            menu.active = each == game
            menu.refresh()
        self.about.refresh()
        if (rating := self._chosen) and rating.profile not in self._records:
            read = partial(self._ratings.head_to_head, self.player, rating.profile)
            self.attempt(partial(self.fetch, read, partial(self._note, rating.profile), key=self))

    def _note(self, opponent: int, records: Mapping[str, Record]) -> None:
        self._records[opponent] = records
        self.about.refresh()

    def _items(self, game: str) -> Sequence[Item]:
        def play() -> None:
            self.app.push_screen(QuickMatch(self.services, game))

        rungs = self.rungs.get(game, [])
        if_empty = "No rated game yet. The top is yours." if self.rungs else LOADING
        last = Item("Play a rated game", play, after_gap=True, heading="" if rungs else if_empty)
        items = list(map(self._item, rungs))
        if first := next((at for at, it in enumerate(rungs) if it.rating.is_provisional), 0):
            items[first] = items[first]._replace(heading="Provisional", after_gap=True)
        return [*items, last]

    def _item(self, rung: Rung) -> Item:
        rating = rung.rating
        style = "bold $mint" if rating.profile == self.player else "$paper"
        record = "-".join(map(str, rating.record if rating.record.draws else rating.record[:2]))
        figures = Content.assemble(f"{record}  ", (f"{rating.words:<5}", style))
        label = f"{rung.rank:>2} {printable(rating.name)}"
        return Item(label, partial(self._open, rating), figures)

    def _about(self) -> Content:
        if not (rating := self._chosen):
            return Content(f"Rated games are between people with accounts.\n{PROVISIONAL}")
        record = record_words(self._records.get(rating.profile, {}), self.game)
        own = f"{printable(rating.name)}: {rating.record.words}"
        return Content.assemble((own, "$paper"), "   ", (record, "$mint"), f"\n{PROVISIONAL}")

    def _open(self, rating: Rating) -> None:
        self.app.push_screen(PlayerScreen(rating.profile, rating.name, rating.game))
