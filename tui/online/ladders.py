"""The ladder of each rated game, side by side."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from games import game_info
from saves.ratings import PROVISIONAL_GAMES, Ratings, Rung, rated_games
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
from tui.screens.base import BACK_HINT, HELP_HINT, MENU_HINTS, Page, panel

RUNGS = 50
PROVISIONAL = (
    f"A rating with ? rests on fewer than {PROVISIONAL_GAMES} games, and ranks below the others."
)


class Ladders(Page):
    HINTS = (*MENU_HINTS, Hint("left right", "Other game"), HELP_HINT, BACK_HINT)

    def __init__(self, services: TableServices) -> None:
        super().__init__("Tables", "Ladders")
        self.services, self.player, self.games = services, services.profile.id, rated_games()
        ratings = Ratings(services.profile.database)
        self.rungs = {it: ratings.ladder(it, RUNGS, including=self.player) for it in self.games}
        self.menus = {
            it: Menu(partial(self._items, it), partial(self._turn_to, it)) for it in self.games
        }
        self.about = Caption(self._about, classes="footnote")
        self._turn_to(self.games[0])

    def body(self) -> ComposeResult:
        panels = []
        for game, menu in self.menus.items():
            panels.append(panel(game_info(game).title, menu, classes="stage"))
            own = next((it for it in self.rungs[game] if it.rating.profile == self.player), None)
            panels[-1].border_subtitle = (
                f"You: number {own.rank}, {own.rating.words}" if own else "You have no rating yet"
            )
        yield Art(arcade_logo("Ladders"), classes="logo")
        yield Horizontal(*panels, classes="floor")
        yield self.about

    def controls(self) -> Controls:
        turns: Controls = {"left": partial(self._turn, -1), "right": partial(self._turn, +1)}
        return self.menus[self.game].controls() | turns | super().controls()

    def _turn(self, steps: int) -> None:
        self._turn_to(self.games[(self.games.index(self.game) + steps) % len(self.games)])

    def _turn_to(self, game: str) -> None:
        self.game = game
        for each, menu in self.menus.items():
            menu.active = each == game
            menu.refresh()
        self.about.refresh()

    def _items(self, game: str) -> Sequence[Item]:
        def play() -> None:
            self.app.push_screen(QuickMatch(self.services, game))

        rungs = self.rungs[game]
        heading = "" if rungs else "No rated game yet. The top is yours."
        last = Item("Play a rated game", play, after_gap=True, heading=heading)
        items = list(map(self._item, rungs))
        if first := next((at for at, it in enumerate(rungs) if it.rating.is_provisional), 0):
            items[first] = items[first]._replace(heading="Provisional", after_gap=True)
        return [*items, last]

    def _item(self, rung: Rung) -> Item:
        rating = rung.rating
        style = "bold $mint" if rating.profile == self.player else "$paper"
        record = "-".join(map(str, rating.record if rating.record.draws else rating.record[:2]))
        figures = Content.assemble(f"{record}  ", (f"{rating.words:<5}", style))
        return Item(f"{rung.rank:>2} {printable(rating.name)}", partial(self._open, rung), figures)

    def _about(self) -> Content:
        rungs, at = self.rungs[self.game], self.menus[self.game].index
        if at >= len(rungs):
            return Content(f"Rated games are between people with accounts.\n{PROVISIONAL}")
        rating, database = rungs[at].rating, self.context.profile.database
        record = record_words(database, self.player, rating.profile, self.game)
        own = f"{printable(rating.name)}: {rating.record.words}"
        return Content.assemble((own, "$paper"), "   ", (record, "$mint"), f"\n{PROVISIONAL}")

    def _open(self, rung: Rung) -> None:
        self.app.push_screen(PlayerScreen(rung.rating.profile, rung.rating.game))
