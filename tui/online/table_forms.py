"""The forms that lead to a table: a quick match, a challenge, or a table of one's own."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.content import Content

from games import game_info
from games.engine.game import Options
from games.engine.log import Setup
from games.engine.unranked import Unranked
from saves.accounts import Player
from saves.blocks import Blocks
from saves.database import Refused
from saves.ratings import rated_games
from saves.settings import LONGEST_NAME
from saves.tables import Table
from saves.tables.status import DAY, Terms
from tui.kit.widgets.caption import Caption
from tui.kit.widgets.menu import Item
from tui.online.table_services import TableServices
from tui.online.table_words import clock_choices, rating_words, record_words, terms_words, title_of
from tui.screens.context import PlayerContext
from tui.screens.dialogs import Form, MenuDialog
from tui.screens.game_ui import GameUi
from tui.screens.prompt import Prompt

MOST_OFFERED = 8
"""How many of the players who are connected a challenge offers by name."""
RATED = {True: "Yes", False: "No"}


def shared_game(context: PlayerContext, game: str, options: Options) -> Setup:
    return replace(context.fresh_game(game, options), unranked=Unranked.SHARED_TABLE)


class _TableForm(Form):
    """A form with a clock, over a line or two about what has been chosen."""

    def __init__(self, services: TableServices, heading: str, chosen: Mapping[str, object]) -> None:
        usual = {"clock": services.limits.turn_seconds, "rated": not services.is_guest}
        super().__init__(heading, {**usual, **chosen})
        self.services = services

    def body(self) -> ComposeResult:
        yield from super().body()
        yield Caption(lambda: Content(self.remark()), classes="remark")

    def remark(self) -> str:
        if self.services.is_guest:
            return "A guest's games are not rated."
        if self.chosen["clock"] >= DAY:
            return "Come and go as you like. To run out of time is to lose."
        return "A bot plays a turn that you miss."

    def clock_row(self) -> Item:
        clocks = clock_choices(self.services.limits.turn_seconds, self.services.is_guest)
        return self.row("Clock", "clock", clocks)

    def rated_rows(self) -> list[Item]:
        return [] if self.services.is_guest else [self.row("Rated", "rated", RATED)]

    def game_row(self) -> Item:
        return self.row("Game", "game", {it: game_info(it).title for it in rated_games()})

    def duel(self) -> Setup:
        """Set up the chosen game for two."""
        table = self.arcade.ui_of(self.chosen["game"]).table
        assert table
        options = {**table.usual_options, **table.duel_options}
        return shared_game(self.context, self.chosen["game"], options)


class QuickMatch(_TableForm):
    START = "Find an opponent"

    def __init__(self, services: TableServices, game: str | None = None) -> None:
        """Open on what the longest waiter wants, so that Enter is enough to play them."""
        self._seeking = services.tables.seeking(services.profile.id)
        chosen: dict[str, object] = {"game": game or rated_games()[-1]}
        for it in self._seeking:
            if game in (None, it.setup.game) and not it.terms.is_correspondence:
                if it.terms.turn_seconds in clock_choices(services.limits.turn_seconds, True):
                    chosen = {"game": it.setup.game, "clock": it.terms.turn_seconds}
                break
        super().__init__(services, "Quick match", chosen)

    def rows(self) -> Sequence[Item]:
        return [self.game_row(), self.clock_row()]

    def remark(self) -> str:
        wanted = self.chosen["game"], self.chosen["clock"]
        if any((it.setup.game, it.terms.turn_seconds) == wanted for it in self._seeking):
            return "Someone is waiting for this game now."
        if self.services.is_guest or self.chosen["clock"] >= DAY:
            return super().remark()
        rating = rating_words(self.context.profile.database, self.context.profile.id, wanted[0])
        return f"Your rating: {rating}\nPlay anything else while you wait."

    def start(self) -> None:
        table = self.services.matchmaking.quick_match(self.duel(), self.chosen["clock"])
        self.services.open_table(table)


class Challenge(_TableForm):
    START = "Send the challenge"

    def __init__(self, services: TableServices, opponent: Player, game: str | None = None) -> None:
        is_here = services.matchmaking.is_here(opponent.profile) or services.is_guest
        clock = services.limits.turn_seconds if is_here else 3 * DAY
        chosen = {"game": game or rated_games()[-1], "clock": clock}
        super().__init__(services, f"Challenge {opponent.name}", chosen)
        self.opponent = opponent

    def rows(self) -> Sequence[Item]:
        return [self.game_row(), self.clock_row(), *self.rated_rows()]

    def remark(self) -> str:
        return _about_opponent(self.services, self.opponent, self.chosen["game"])

    def start(self) -> None:
        table = self.services.matchmaking.challenge(
            self.opponent.profile, self.duel(), self.chosen["clock"], self.chosen["rated"]
        )
        self.services.open_table(table)


class WhomToChallenge(MenuDialog):
    def __init__(self, services: TableServices) -> None:
        super().__init__("Challenge a player")
        self.services = services
        blocks, here = (
            Blocks(services.profile.database),
            services.matchmaking.others_here(MOST_OFFERED),
        )
        self._here = [it for it in here if not blocks.between(services.profile.id, it.profile)]

    def items(self) -> Sequence[Item]:
        here = [Item(it.name, partial(self._challenge, it)) for it in self._here]
        if here:
            here[0] = here[0]._replace(heading="Here now", after_gap=True)
        return [Item("Type a name", self._ask), *here, Item("Back", self.back, after_gap=True)]

    def _ask(self) -> None:
        self.app.switch_screen(Prompt(self.heading, "Type their name.", LONGEST_NAME, self._named))

    def _named(self, name: str) -> None:
        if not (player := self.services.matchmaking.named(name)):
            raise Refused("Nobody has that name.")
        self._challenge(player)

    def _challenge(self, player: Player) -> None:
        if player.profile == self.services.profile.id:
            raise Refused("That is you.")
        self.app.switch_screen(Challenge(self.services, player))


class NewTable(_TableForm):
    def __init__(self, services: TableServices, ui: GameUi) -> None:
        assert ui.table
        chosen = {"listed": True, **ui.table.usual_options}
        super().__init__(services, f"{ui.info.title} table", chosen)
        self.game, self.setup = ui.info.id, ui.table
        self.seats = ui.spec.seats
        self.chosen["rated"] &= self.seats.are_rated

    def rows(self) -> Sequence[Item]:
        return [
            self.row("Who can join", "listed", {True: "Anyone", False: "By code only"}),
            *(self.row(row.label, row.name, row.values) for row in self.setup.rows),
            self.clock_row(),
            *(self.rated_rows() if self.seats.are_rated else ()),
        ]

    def remark(self) -> str:
        if self.chosen["rated"] and self.chosen["clock"] < DAY:
            return "It is rated if people with accounts take every seat."
        return super().remark()

    def start(self) -> None:
        options = {name: self.chosen[name] for name in self.setup.usual_options}
        game = shared_game(self.context, self.game, options)
        table = self.services.tables.open(
            self.context.profile.id,
            game,
            size=self.seats.count(game.options),
            is_listed=self.chosen["listed"],
            terms=Terms("open", self.chosen["clock"], self.chosen["rated"]),
        )
        self.services.open_table(table)


class Invitation(MenuDialog):
    """Asks whether to take up a challenge or a rematch."""

    def __init__(self, services: TableServices, table: Table, accept: Callable[[], object]) -> None:
        status = table.status()
        if not (host := status.owner):
            raise Refused("That table has closed.")
        self.host = Player(host.profile, host.name, host.is_guest)
        words = Content.assemble(
            (title_of(table), "bold"),
            f"\n{terms_words(table, status, services.limits.turn_seconds)}\n\n",
            (_about_opponent(services, self.host, table.setup.game), "$mint"),
        )
        super().__init__(f"A {table.terms.kind} from {host.name}", words)
        self.table, self._accept = table, accept

    def items(self) -> Sequence[Item]:
        return [
            Item("Accept", self._accept),
            Item("Decline", self._decline),
            Item("Decline and block", self._block),
            Item("Later", self.back),
        ]

    def _block(self) -> None:
        own = self.context.profile
        Blocks(own.database).put(own.id, self.host.profile, "blocked")
        self._decline()

    def _decline(self) -> None:
        self.back()
        self.arcade.attempt(partial(self.table.leave, self.context.profile.id))


def _about_opponent(services: TableServices, opponent: Player, game: str) -> str:
    database, own = services.profile.database, services.profile.id
    theirs, ours = (rating_words(database, it, game) for it in (opponent.profile, own))
    if opponent.is_guest or services.is_guest:
        return "A game with a guest is not rated."
    record = record_words(database, own, opponent.profile, game) or "You have not met at this game."
    return f"{opponent.name} {theirs} · you {ours}\n{record}"
