"""Which games at a table are rated, and what each player keeps of one."""

from games import spec_of
from games.engine.run import AnyRun
from saves.changes import announce_records
from saves.database import Database
from saves.profile import Profile
from saves.results import Entrant, Results
from saves.tables.status import MOST_BOT_TURNS, TableStatus, Terms


def why_unrated(terms: Terms, size: int, status: TableStatus) -> str:
    """Say why a game that started with these players would not be rated, if it would not."""
    if not terms.wants_rating:
        return "a friendly game"
    if any(it.is_guest for it in status.seats.values()):
        return "a guest plays"
    return "a bot has a seat" if len(status.seats) < size else ""


def enter_result(database: Database, uid: str, run: AnyRun, status: TableStatus) -> None:
    """Rate a game that is over, and give each player its replay, whether they are here or not.

    A bot's long stand-in unrates it for those who stayed. Whoever left is rated as losing.
    """
    seats = spec_of(run.setup.game).seats
    stood_in = any(it.bot_turns > MOST_BOT_TURNS for it in status.seats.values())
    entrants = []
    for at in range(seats.count(run.setup.options)):
        seat, outcome = status.seats.get(at), seats.outcome_for(at, run.status)
        assert outcome
        has_left = seat is None or seat.has_left
        profile = seat.profile if seat and not seat.is_guest else None
        is_rated = status.is_rated and (has_left or not stood_in)
        entrants.append(Entrant(profile, seats.team_of(at), outcome, has_left, is_rated))
        if seat:
            slot = Profile(database, seat.profile).suspended.begin(run, uid)
            slot.seat = at
            slot.save()
            announce_records(database, seat.profile)
    unrated = status.unrated or ("a bot stood in for long" if stood_in else "")
    Results(database).enter(uid, run.setup.game, entrants, unrated)
