"""Publishing, finding and removing rooms. A published room never changes."""

import datetime
import re
import time
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from typing import Any, Literal, NamedTuple, TypeAlias

from saves.accounts import DAY, new_code
from saves.blocks import Blocks
from saves.database import Database, Refused
from saves.room_figures import Figures, release_replays

Order: TypeAlias = Literal["number", "likes", "hardness"]
Place: TypeAlias = tuple[int, int]
"""Where a room comes in an order. A page begins after one, so every page costs the same."""

TOP: Place = 2**62, 0
ID_LETTERS = 6
DAYS_KEPT_REMOVED = 30
GONE = "That room is not in the Workshop."
NOT_FOR_GUESTS = "A guest cannot publish or like a room. That needs an account."
SELECT = """SELECT number, id, game, author, (SELECT name FROM profiles WHERE profiles.id = author),
                name, text, date, players, tries, clears, likes FROM workshop_rooms"""


class Room(NamedTuple):
    """A published room. Its words are a player's own, and need escaping."""

    number: int
    id: str
    game: str
    author: int
    author_name: str
    name: str
    text: str
    date: datetime.date
    figures: Figures

    def place_in(self, order: Order) -> Place:
        return self.number if order == "number" else getattr(self.figures, order), self.number


class Allowance(NamedTuple):
    """What the server lets one account do."""

    rooms: int
    rooms_a_day: int
    proof_cpu_seconds: float


class Workshop:
    """The Workshop as one player sees it. A block hides each player's rooms from the other."""

    def __init__(self, database: Database, profile: int, allowance: Allowance) -> None:
        self.database, self.profile, self.allowance = database, profile, allowance

    def room(self, room_id: str) -> Room:
        """Find a room by its id, or raise Refused."""
        room = published_room(self.database, room_id)
        if not room or Blocks(self.database).between(self.profile, room.author):
            raise Refused(GONE)
        return room

    def page(self, game: str, order: Order, most: int, after: Place = TOP) -> list[Room]:
        """List rooms, the greatest first. One with no like or no try is not in that order."""
        later, values = f"({order}, number) < (?, ?) AND {order} > 0", list(after)
        if order == "number":
            later, values = "number < ?", values[:1]
        blocked = "NOT EXISTS (SELECT 1 FROM blocks WHERE kind = 'blocked' AND {})"
        query = f"""{SELECT} WHERE game = ? AND removed IS NULL AND {later}
                        AND {blocked.format("profile = ? AND other = author")}
                        AND {blocked.format("profile = author AND other = ?")}
                    ORDER BY {order} DESC, number DESC LIMIT ?"""
        return _rooms(self.database.execute(query, game, *values, self.profile, self.profile, most))

    def named(self, game: str, words: str, most: int) -> list[Room]:
        """List the newest rooms whose names have these words together, in either case."""
        query = f"""{SELECT} WHERE number IN (
                        SELECT room FROM workshop_phrases WHERE phrase = ?
                        ORDER BY room DESC LIMIT ?
                    )"""
        found = _rooms(self.database.execute(query, " ".join(_words_of(words)), most))
        is_blocked = partial(Blocks(self.database).between, self.profile)
        shown = (it for it in found if it.game == game and not is_blocked(it.author))
        return sorted(shown, key=lambda it: -it.number)

    def rooms_of(self, author: int, game: str) -> list[Room]:
        if Blocks(self.database).between(self.profile, author):
            return []
        return [it for it in rooms_by(self.database, author) if it.game == game]

    def check_allowance(self, date: datetime.date) -> None:
        """Raise Refused unless the player may publish another room."""
        sql, allowance = self.database.execute, self.allowance
        if not sql("SELECT 1 FROM profiles WHERE id = ? AND guest = 0", self.profile):
            raise Refused(NOT_FOR_GUESTS)
        own = sql("SELECT date, removed FROM workshop_rooms WHERE author = ?", self.profile)
        if sum(removed is None for _, removed in own) >= allowance.rooms:
            raise Refused(f"The limit of published rooms is {allowance.rooms}. Withdraw one first.")
        # Withdrawn rooms count, or one could be kept at the top of the newest for ever.
        if sum(day == date.isoformat() for day, _ in own) >= allowance.rooms_a_day:
            raise Refused(f"The limit of new rooms is {allowance.rooms_a_day} a day.")

    def publish(self, game: str, name: str, text: str, layout: str, date: datetime.date) -> Room:
        """Publish a room that the caller has proved. No two rooms may have one `layout`."""
        database = self.database
        with database.transaction():
            # Holding the account's row keeps two publishings from sharing its last place.
            database.execute("UPDATE profiles SET guest = guest WHERE id = ?", self.profile)
            self.check_allowance(date)
            query = "SELECT text FROM workshop_rooms WHERE author = ? AND is_forbidden = 1"
            if any(text == removed for (removed,) in database.execute(query, self.profile)):
                raise Refused("The operator has removed that room.")
            query = """INSERT INTO workshop_rooms (id, game, author, name, text, layout, date)
                       VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"""
            while True:
                self._refuse_twin(layout)
                room_id = new_code(ID_LETTERS).lower()
                row = room_id, game, self.profile, name, text, layout, date.isoformat()
                if database.change(query, *row):
                    return self._indexed(self.room(room_id))

    def withdraw(self, room: Room) -> None:
        if room.author != self.profile:
            raise Refused("Only its author can withdraw a room.")
        remove_room(self.database, room)

    def _indexed(self, room: Room) -> Room:
        words = _words_of(room.name)
        for phrase in {" ".join(words[a:b]) for a, b in combinations(range(len(words) + 1), 2)}:
            self.database.execute("INSERT INTO workshop_phrases VALUES (?, ?)", phrase, room.number)
        return room

    def _refuse_twin(self, layout: str) -> None:
        query = "SELECT id FROM workshop_rooms WHERE layout = ? AND removed IS NULL"
        for (twin,) in self.database.execute(query, layout):
            raise Refused(f"A room that plays just the same is published already: {twin}.")


def published_room(database: Database, room_id: str) -> Room | None:
    """Find a room by its id, in either case, or by its web address."""
    room_id = room_id.strip().rstrip("/").rpartition("/")[2].lower()
    if not (room_id.isascii() and room_id.isalnum()):
        return None
    query = f"{SELECT} WHERE id = ? AND removed IS NULL"
    return next(iter(_rooms(database.execute(query, room_id))), None)


def rooms_by(database: Database, author: int) -> list[Room]:
    query = f"{SELECT} WHERE author = ? AND removed IS NULL ORDER BY number DESC"
    return _rooms(database.execute(query, author))


def all_rooms(database: Database) -> list[Room]:
    """Read every room, for the operator."""
    return _rooms(database.execute(f"{SELECT} WHERE removed IS NULL ORDER BY number DESC"))


def remove_room(database: Database, room: Room, is_forbidden: bool = False) -> None:
    """Take a room out, with its leaderboards. Its own row stays until it is pruned."""
    with database.transaction():
        query = """UPDATE workshop_rooms SET removed = ?, is_forbidden = ?
                   WHERE number = ? AND removed IS NULL"""
        if not database.change(query, time.time(), int(is_forbidden), room.number):
            raise Refused(GONE)
        release_replays(database, room.number)
        for table in ("workshop_bests", "workshop_players", "workshop_phrases"):
            database.execute(f"DELETE FROM {table} WHERE room = ?", room.number)


def prune_rooms(database: Database) -> None:
    old = time.time() - DAYS_KEPT_REMOVED * DAY
    database.execute("DELETE FROM workshop_rooms WHERE removed < ?", old)


def _words_of(name: str) -> list[str]:
    return re.findall(r"\w+", name.casefold())


def _rooms(rows: Sequence[Any]) -> list[Room]:
    return [
        Room._make((*row[:7], datetime.date.fromisoformat(row[7]), Figures(*row[8:])))
        for row in rows
    ]
