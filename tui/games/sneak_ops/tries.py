"""Telling the Workshop how a game of one of its rooms goes."""

from functools import partial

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
        run = self._slot.run
        tries, is_won = tries_in(run.state), run.state.outcome == "won"
        if not (self.counts and (tries > self._counted or is_won)):
            return
        clear = Clear(self._slot.uid, run.state.pace, run.status.score, run.state.ticks)
        add = partial(self._add, tries - self._counted, clear if is_won else None)
        self._profile.database.worker.save(add)
        self._counted = tries

    def _add(self, tries: int, clear: Clear | None) -> None:
        database, options = self._profile.database, self._slot.run.setup.options
        room = published_room(database, options["workshop"])
        if room and [room.text] == options["own_rooms"]:
            Plays(database, self._profile.id, room).add(tries, clear)
