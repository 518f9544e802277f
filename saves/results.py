"""Entering the result of a game between people in their ratings and head-to-head records."""

import time
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from games.engine.game import Outcome
from saves.database import Database
from saves.ratings import FIRST_POINTS, PROVISIONAL_GAMES

FIRST_MU, FIRST_SIGMA = 25.0, 25 / 3
"""Where openskill starts a player."""
POINTS_A_MU = 40
OUTCOMES: tuple[Outcome, ...] = "won", "lost", "draw"
RANKS = {"won": [0, 1], "lost": [1, 0], "draw": [0, 0]}


class Entrant(NamedTuple):
    """One person's part in a game of two teams."""

    profile: int | None
    """`None` for a guest, or for an account that has since been deleted."""
    team: int
    outcome: Outcome
    """Their team's."""
    has_left: bool
    is_rated: bool

    @property
    def own_outcome(self) -> Outcome:
        return "lost" if self.has_left else self.outcome


class Result(NamedTuple):
    """What a game did to one player's rating."""

    points: tuple[int, int] | None
    """Before and after, if it was rated for them."""
    unrated: str


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def enter(self, uid: str, game: str, entrants: Sequence[Entrant], unrated: str) -> None:
        """Count a game, unless it has been counted."""
        with self._database.transaction():
            query = "INSERT INTO results VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
            if self._database.change(query, uid, game, time.time(), unrated):
                entrants = sorted(entrants, key=lambda it: it.profile or 0)
                self._enter_head_to_head(game, entrants)
                if any(it.is_rated for it in entrants):
                    self._rate(uid, game, entrants)

    def of(self, uid: str, profile: int) -> Result | None:
        rows = self._database.execute(
            """SELECT old_points, new_points, unrated FROM results
               LEFT JOIN rating_changes ON rating_changes.uid = results.uid AND profile = ?
               WHERE results.uid = ?""",
            *(profile, uid),
        )
        for old, new, unrated in rows:
            return Result(None if old is None else (old, new), unrated)
        return None

    def _enter_head_to_head(self, game: str, entrants: Sequence[Entrant]) -> None:
        query = """INSERT INTO head_to_head VALUES (?, ?, ?, ?, ?, ?)
                   ON CONFLICT (profile, opponent, game) DO UPDATE
                   SET wins = head_to_head.wins + excluded.wins,
                       losses = head_to_head.losses + excluded.losses,
                       draws = head_to_head.draws + excluded.draws"""
        for one, other in permutations((it for it in entrants if it.profile), 2):
            if one.team != other.team:
                outcome = one.outcome
                if one.has_left != other.has_left:
                    outcome = "lost" if one.has_left else "won"
                self._database.execute(query, one.profile, other.profile, game, *_counts(outcome))

    def _rate(self, uid: str, game: str, entrants: Sequence[Entrant]) -> None:
        from openskill.models import PlackettLuce  # It is slow to import, and seldom needed.

        model = PlackettLuce(mu=FIRST_MU, sigma=FIRST_SIGMA)
        skills = {at: self._held_skill(it, game) for at, it in enumerate(entrants)}
        for at, entrant in enumerate(entrants):
            if not (entrant.profile and entrant.is_rated):
                continue
            own = [it for it in skills if entrants[it].team == entrant.team]
            others = [it for it in skills if it not in own]
            teams = [[model.rating(*skills[it]) for it in team] for team in (own, others)]
            ranks: list[float] = [*RANKS[entrant.own_outcome]]
            new = model.rate(teams, ranks=ranks)[0][own.index(at)]
            self._database.execute(
                """UPDATE ratings SET mu = ?, sigma = ?, points = ?,
                       provisional = CASE WHEN wins + losses + draws + 1 < ? THEN 1 ELSE 0 END,
                       wins = wins + ?, losses = losses + ?, draws = draws + ?
                   WHERE profile = ? AND game = ?""",
                *(new.mu, new.sigma, _points(new.mu), PROVISIONAL_GAMES),
                *(*_counts(entrant.own_outcome), entrant.profile, game),
            )
            change = uid, entrant.profile, _points(skills[at][0]), _points(new.mu)
            self._database.execute("INSERT INTO rating_changes VALUES (?, ?, ?, ?)", *change)

    def _held_skill(self, entrant: Entrant, game: str) -> tuple[float, float]:
        """Read a player's mu and sigma. Writing the row first holds it against another result."""
        if entrant.profile and entrant.is_rated:
            self._database.execute(
                """INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1, 0, 0, 0)
                   ON CONFLICT (profile, game) DO UPDATE SET mu = ratings.mu""",
                *(entrant.profile, game, FIRST_MU, FIRST_SIGMA, FIRST_POINTS),
            )
        query = "SELECT mu, sigma FROM ratings WHERE profile = ? AND game = ?"
        rows = self._database.execute(query, entrant.profile, game)
        return rows[0] if rows else (FIRST_MU, FIRST_SIGMA)


def _points(mu: float) -> int:
    return FIRST_POINTS + round(POINTS_A_MU * (mu - FIRST_MU))


def _counts(outcome: Outcome) -> list[int]:
    return [int(outcome == it) for it in OUTCOMES]
