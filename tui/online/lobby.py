"""The lobby: a player's own tables, the ways to find an opponent, and who is waiting."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import call

from textual.screen import Screen

from games import GAME_IDS
from saves.database import Refused
from saves.ratings import Ratings, rated_games
from saves.tables import Table
from tui.kit.widgets.menu import Item
from tui.online.ladders import Ladders
from tui.online.own_tables import own_tables
from tui.online.table_forms import NewTable, QuickMatch, WhomToChallenge
from tui.online.table_services import Opening, TableServices
from tui.online.table_words import names_words, rating_words, terms_words, title_of
from tui.screens.listing import Listing
from tui.screens.prompt import StorePrompt


class Lobby(Listing):
    def __init__(self, services: TableServices) -> None:
        super().__init__("Play with others", "Tables")
        self.services = services

    def on_mount(self) -> None:
        self.endings.append(self.services.follow_tables(self.menu.restyle))

    def back(self) -> None:
        if len(self.app.screen_stack) > 2:
            super().back()
        else:
            self.arcade.go_home()

    def items(self) -> Sequence[Item]:
        services, profile = self.services, self.context.profile.id
        own = [
            it.item(services.open_table, services.limits.turn_seconds)
            for it in own_tables(services.tables, profile)
        ]
        waiting = list(map(self._join_item, services.tables.listed(profile)))
        return [
            *_under("Your games", own),
            *_under("Find an opponent", self._finding_items()),
            *_under("Waiting now", waiting),
            *_under("Open a table", self._opening_items()),
            Item("Back", self.back, after_gap=True),
        ]

    def _finding_items(self) -> list[Item]:
        quick = "Play whoever comes next, for a rating."
        challenge = "By name. For a game of days, they need not be here."
        return [
            Item("Quick match", self._opener(QuickMatch), about=quick, subject=rated_games()[-1]),
            Item("Challenge a player", self._opener(WhomToChallenge), about=challenge),
            Item("Join by code", self._ask_for_code, about="Whoever opened the table has one."),
            Item("Ladders", self._opener(Ladders), about="Everyone's ratings, and yours."),
        ]

    def _opening_items(self) -> list[Item]:
        return [
            Item(
                f"New {ui.info.title} table",
                self._opener(partial(NewTable, ui=ui)),
                about=ui.table.about,
                subject=ui.info.id,
            )
            for ui in map(self.arcade.ui_of, sorted(GAME_IDS))
            if ui.table
        ]

    def _opener(self, screen: Callable[[TableServices], Screen[None]]) -> Callable[[], object]:
        return lambda: self.app.push_screen(screen(self.services))

    def _join_item(self, table: Table) -> Item:
        status, game = table.status(), table.setup.game
        names, host = names_words([it.name for it in status.seats.values()]), status.owner
        about = [f"With {names}.", terms_words(table, status, self.services.limits.turn_seconds)]
        if host and not host.is_guest:
            rating = rating_words(Ratings(self.context.profile.database).of(host.profile), game)
            about.append(f"{host.name} is rated {rating}")
        value = f"{names} · days" if table.terms.is_correspondence else names
        join = partial(self.services.go_to_table, partial(self.services.matchmaking.join, table))
        return Item(f"Join {title_of(table)}", join, value, "\n".join(about), subject=game)

    def _ask_for_code(self) -> None:
        self.app.push_screen(StorePrompt("Join a table", "Type its code.", 8, self._sit_at, call))

    def _sit_at(self, code: str) -> Opening:
        if not (table := self.services.tables.with_code(code)):
            raise Refused("No table has that code.")
        return self.services.opening_of(self.services.matchmaking.join(table))


def _under(heading: str, items: Sequence[Item]) -> list[Item]:
    return [
        it if at else it._replace(heading=heading, after_gap=True) for at, it in enumerate(items)
    ]
