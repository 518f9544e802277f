"""Asking a player whether to take up a challenge or a rematch."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.content import Content

from saves.accounts import Player
from saves.blocks import Blocks
from saves.database import Refused
from saves.ratings import Ratings, rated_games
from saves.tables import Table
from saves.tables.status import TableStatus
from tui.kit.widgets.menu import Item
from tui.online.table_services import TableServices
from tui.online.table_words import rating_words, record_words, terms_words, title_of
from tui.screens.dialogs import MenuDialog


class Offer(NamedTuple):
    table: Table
    host: Player
    words: Content


def read_offer(services: TableServices, table: Table, status: TableStatus) -> Offer:
    if not (owner := status.owner):
        raise Refused("That table has closed.")
    host = Player(owner.profile, owner.name, owner.is_guest)
    words = Content.assemble(
        (title_of(table), "bold"),
        f"\n{terms_words(table, status, services.limits.turn_seconds)}\n\n",
        (about_opponent(services, host).get(table.setup.game, ""), "$mint"),
    )
    return Offer(table, host, words)


def about_opponent(services: TableServices, opponent: Player) -> dict[str, str]:
    """Compare the player with another at each rated game."""
    if opponent.is_guest or services.is_guest:
        return dict.fromkeys(rated_games(), "A game with a guest is not rated.")
    ratings, own = Ratings(services.profile.database), services.profile.id
    theirs, ours = ratings.of(opponent.profile), ratings.of(own)
    records = ratings.head_to_head(own, opponent.profile)
    return {
        game: f"{opponent.name} {rating_words(theirs, game)} · you {rating_words(ours, game)}\n"
        + (record_words(records, game) or "You have not met at this game.")
        for game in rated_games()
    }


class Invitation(MenuDialog):
    def __init__(self, services: TableServices, offer: Offer) -> None:
        super().__init__(f"A {offer.table.terms.kind} from {offer.host.name}", offer.words)
        self.services, self.offer = services, offer

    def items(self) -> Sequence[Item]:
        accept = partial(self.services.matchmaking.join, self.offer.table)
        return [
            Item("Accept", partial(self.services.go_to_table, accept)),
            Item("Decline", self._decline),
            Item("Decline and block", self._block),
            Item("Later", self.back),
        ]

    def _block(self) -> None:
        own = self.context.profile
        block = partial(Blocks(own.database).put, own.id, self.offer.host.profile, "blocked")
        self.wait_for(block, lambda _: self._decline())

    def _decline(self) -> None:
        self.back()
        own = self.context.profile
        leave = partial(self.offer.table.leave, own.id)
        self.arcade.attempt(partial(own.database.worker.run, leave))
