"""Telling the Workshop how a game of one of its rooms goes."""

from games.sneak_ops.options import MissionUnranked
from games.sneak_ops.state import State
from saves.suspended import SaveSlot
from saves.workshop.plays import Clear, Plays
from saves.workshop.rooms import published_room
from tui.screens.context import PlayerContext


def tries_in(state: State) -> int:
    """Count each death and the clear. To go into the room and leave it at that is a try too."""
    return max(state.deaths + (state.outcome == "won"), int(bool(state.crossings)))


class TryCounter:
    """Follows one game. Those of guests, and those that an import brought, do not count."""

    def __init__(self, context: PlayerContext, slot: SaveSlot) -> None:
        self._profile, self._slot = context.profile, slot
        self.counts = bool(context.online) and slot.run.unranked == MissionUnranked.WORKSHOP
        self._counted = tries_in(slot.run.state)

    def save(self) -> None:
        run, database = self._slot.run, self._profile.database
        tries, is_won = tries_in(run.state), run.state.outcome == "won"
        if not (self.counts and (tries > self._counted or is_won)):
            return
        room = published_room(database, run.setup.options["workshop"])
        if room and [room.text] == run.setup.options["own_rooms"]:
            clear = Clear(self._slot.uid, run.state.pace, run.status.score, run.state.ticks)
            plays = Plays(database, self._profile.id, room)
            plays.add(tries - self._counted, clear if is_won else None)
        self._counted = tries
