"""Reading players' ratings, the ladders and head-to-head records. `results.py` writes them."""

from typing import NamedTuple

from games import GAME_IDS, spec_of
from saves.database import Database

FIRST_POINTS = 1500
PROVISIONAL_GAMES = 5
"""A rating is provisional until it rests on this many games."""


def rated_games() -> list[str]:
    """List the games that have a ladder."""
    return [game for game in sorted(GAME_IDS) if spec_of(game).seats.are_rated]


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def games(self) -> int:
        return sum(self)

    @property
    def words(self) -> str:
        drawn = f", {self.draws} drawn" if self.draws else ""
        return f"{self.wins} won, {self.losses} lost{drawn}"


class Rating(NamedTuple):
    """One player's standing in one game."""

    profile: int
    name: str
    game: str
    points: int
    record: Record

    @property
    def is_provisional(self) -> bool:
        return self.record.games < PROVISIONAL_GAMES

    @property
    def words(self) -> str:
        return f"{self.points}?" if self.is_provisional else str(self.points)


class Rung(NamedTuple):
    """A place on a ladder. Equal ratings share a rank."""

    rank: int
    rating: Rating


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, profile: int) -> dict[str, Rating]:
        """Return a player's ratings by game. They have none before their first rated game of it."""
        return {it.game: it for it in self._where("profile = ? ORDER BY game", profile)}

    def rung_of(self, profile: int, game: str) -> Rung | None:
        if not (rating := self.of(profile).get(game)):
            return None
        provisional = int(rating.is_provisional)
        count = "SELECT count(*) FROM ratings WHERE game = ?"
        ((above,),) = self._database.execute(
            f"SELECT ({count} AND provisional < ?) + ({count} AND provisional = ? AND points > ?)",
            *(game, provisional, game, provisional, rating.points),
        )
        return Rung(above + 1, rating)

    def ladder(self, game: str, most: int, including: int | None = None) -> list[Rung]:
        """List the top of a ladder, and then one player's own rung if that is further down.

        Provisional ratings come after all the others.
        """
        order = "game = ? ORDER BY provisional, points DESC, profile LIMIT ?"
        rungs: list[Rung] = []
        first_with: dict[tuple[bool, int], int] = {}
        for place, it in enumerate(self._where(order, game, most), 1):
            rungs.append(Rung(first_with.setdefault((it.is_provisional, it.points), place), it))
        if including is None or any(it.rating.profile == including for it in rungs):
            return rungs
        own = self.rung_of(including, game)
        return [*rungs, own] if own else rungs

    def head_to_head(self, profile: int, opponent: int) -> dict[str, Record]:
        """Return one player's record against another by game, rated or not."""
        query = """SELECT game, wins, losses, draws FROM head_to_head
                   WHERE profile = ? AND opponent = ? ORDER BY game"""
        rows = self._database.execute(query, profile, opponent)
        return {game: Record(*counts) for game, *counts in rows}

    def _where(self, condition: str, *values: object) -> list[Rating]:
        query = f"""SELECT profile, (SELECT name FROM profiles WHERE id = profile), game, points,
                        wins, losses, draws
                    FROM ratings WHERE {condition}"""
        rows = self._database.execute(query, *values)
        return [Rating._make((*row[:4], Record(*row[4:]))) for row in rows]
