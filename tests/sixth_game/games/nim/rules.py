"""The rules of Nim."""

from games.nim import INFO

from games.engine.chance import Purpose, stream
from games.engine.codec import Record
from games.engine.game import GIVE_UP, Action, Event, Game, IllegalAction, Options, Status


class Heap(Record):
    matches: int
    to_act: int = 0


class Taken(Event, frozen=True):
    count: int


class Nim(Game[Heap, Heap]):
    info = INFO
    state_type = Heap

    def start(self, seed: int, options: Options) -> Heap:
        return Heap(13 + stream(seed, Purpose.GENERATION).randint(3))

    def apply(self, state: Heap, seat: int, action: Action) -> list[Event]:
        if action == GIVE_UP and seat in (0, 1):
            state.matches, state.to_act = 0, seat
            return []
        if seat != state.to_act:
            raise IllegalAction("it is not your turn")
        if action not in ("1", "2", "3")[: state.matches]:
            raise IllegalAction("take 1, 2 or 3 of the matches that are left")
        state.matches, state.to_act = state.matches - int(action), 1 - seat
        return [Taken(int(action))]

    def view(self, state: Heap, seat: int | None) -> Heap:
        return state

    def status(self, state: Heap) -> Status:
        if state.matches:
            return Status(0, None, f"{state.matches} left", to_act=state.to_act)
        has_won = state.to_act == 1
        return Status(int(has_won), "won" if has_won else "lost", "none left")


def choose(heap: Heap, level: str, seed: int, yield_to_ui: object) -> Action:
    return str(heap.matches % 4 or 1)


GAME = Nim()
