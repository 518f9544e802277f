"""Deleting an account that has been played, which touches other players too."""

from contextlib import suppress

from games.engine.game import BadOption, IllegalAction
from games.engine.run import Drift
from saves.accounts import Accounts
from saves.database import Database
from saves.operator_log import OperatorLog
from saves.profile import Profile
from saves.tables import Tables


def delete_account(database: Database, profile: int) -> None:
    """Its games at tables are given up, and those below it at each daily move up."""
    with database.transaction():
        for table in Tables(database).of(profile):
            status = table.status()
            if not status.started:
                table.leave(profile)
            elif (seat := status.seat_of(profile)) is not None and seat in status.seated:
                with suppress(IllegalAction, Drift, BadOption):  # It is over, or cannot be played.
                    table.forfeit(seat, "gave up")
        Profile(database, profile).first_tries.withdraw()
        Accounts(database).delete(profile)


def delete_own_account(database: Database, profile: int) -> None:
    """The entry in the operator's log ends the player's session."""
    with database.transaction():
        name = Profile(database, profile).name
        delete_account(database, profile)
        OperatorLog(database).add("a player", "delete their own account", name)
