"""Nichimoto as a Game: the flow of a level, from its map through its rooms to its door."""

from typing import Any

from games.engine.game import (
    GIVE_UP,
    Action,
    Event,
    IllegalAction,
    MalformedAction,
    Observation,
    Options,
    Outcome,
    Status,
    require_seat,
)
from games.engine.versions import VersionedGame
from games.nichimoto import INFO, door, numbers, options, rooms
from games.nichimoto.dealing import deal, met
from games.nichimoto.digests import DIGESTED
from games.nichimoto.events import TimeRanOut
from games.nichimoto.furnishing import furnish
from games.nichimoto.items import most_apart
from games.nichimoto.observation import observation_of
from games.nichimoto.state import Answer, Level, Room
from maps.grid import Direction
from textfiles.text import quoted

GO_ON, UNPICK, ERASE = "go on", "unpick", "erase"
WAYS = {way.value: way for way in Direction}
FIRST_POOL = 6
"""The fewest symbols in play. With fewer, any reading typed at random would be a right one."""


class Nichimoto(VersionedGame[Level, Level]):
    info = INFO
    state_type = Level
    digested = DIGESTED

    def check_options(self, chosen: Options) -> dict[str, Any]:
        return options.checked(chosen)

    def why_unranked(self, chosen: Options) -> str | None:
        return options.why_unranked(chosen)

    def first_state(self, version: int, seed: int, chosen: Options) -> Level:
        deck, number, lap = options.cards_in(chosen["deck"]), chosen["level"], chosen["lap"]
        new = [card for card in deck if card.new]
        level = Level(
            seed=seed,
            leaderboard=f"{chosen['set']}, {chosen['difficulty']}",
            number=number,
            lap=lap,
            overall=lap * chosen["levels"] + number,
            difficulty=chosen["difficulty"],
            deck=deck,
            hints={card.symbol: numbers.NUMBERS[version].hints for card in new},
            unmet=new,
            wait=numbers.NUMBERS[version].map,
            rules=version,
        )
        if chosen["course"] == "off":
            _leave_map(level)
            _enter_room(level)
        return level

    def apply(self, state: Level, seat: int, action: Action) -> list[Event]:
        if seat != 0:
            raise IllegalAction("Nichimoto has one seat")
        if action == GIVE_UP:
            state.phase = "lost"
        elif action == GO_ON and state.phase == "map":
            _leave_map(state)
        elif action == GO_ON and state.phase == "card":
            del state.cards[0]
            if not state.cards:
                _enter_room(state)
        elif objection := _why_not_answer(state):
            raise IllegalAction(objection)
        elif state.door:
            return door.choose(state, state.door, _number_in(action))
        elif state.room:
            return _act_in_room(state, state.room, action)
        return []

    def tick(self, state: Level) -> list[Event]:
        if state.wait:
            state.wait -= 1
            if not state.wait:
                _after_waiting(state)
            return []
        stage = state.door or state.room
        if stage is None:
            return []
        stage.bar.left = max(stage.bar.left - stage.bar.rate, 0)
        if not stage.bar.left:
            state.wait = state.numbers.interlude + state.numbers.reveal
            if state.door and not state.door.chosen:
                state.answers.append(Answer(state.door.item.symbol, right=False))
            return [TimeRanOut()]
        if state.door:
            state.door.blocked = max(state.door.blocked - 1, 0)
        elif state.room and state.room.reveal == 1:
            deal(state, state.room)
        elif state.room and state.room.reveal:
            state.room.reveal -= 1
        return []

    def view(self, state: Level, seat: int | None) -> Level:
        return state

    def legal_actions(self, state: Level, seat: int) -> list[Action]:
        if seat != 0:
            return []
        if state.phase in ("map", "card"):
            return [GO_ON]
        if _why_not_answer(state):
            return []
        if lock := state.door:
            cells = range(len(lock.cells))
            return [f"choose {cell + 1}" for cell in cells if not door.why_not(lock, cell)]
        return _actions_in_room(state, state.room) if state.room else []

    def observe(self, state: Level, seat: int) -> Observation:
        require_seat(seat)
        return observation_of(state)

    def status(self, state: Level) -> Status:
        outcomes: dict[str, Outcome] = {"won": "won", "lost": "lost"}
        outcome = outcomes.get(state.phase)
        if outcome == "won":
            accuracy = state.accuracy
            return Status(
                state.overall,
                outcome,
                f"{accuracy // 10}% right",
                state.leaderboard,
                1000 - accuracy,
            )
        place = (
            f"room {state.stop + 1} of {state.rooms}" if state.stop < state.rooms else "the door"
        )
        return Status(state.overall, outcome, place, None)


def _why_not_answer(level: Level) -> str | None:
    if level.wait or level.phase not in ("room", "door"):
        return "there is nothing to answer yet"
    return "the readings are being shown" if level.room and level.room.reveal else None


def _actions_in_room(level: Level, room: Room) -> list[Action]:
    return [
        *(f"pick {way.value}" for way in rooms.open_ways(room)),
        *(f"choose {index + 1}" for index in rooms.open_choices(room)),
        UNPICK,
        *(f"type {letter}" for letter in rooms.letters_of(level)),
        ERASE,
    ]


def _act_in_room(level: Level, room: Room, action: Action) -> list[Event]:
    verb, _, rest = action.partition(" ")
    if verb == "type" and len(rest) == 1 and rest.isprintable() and not rest.isspace():
        return rooms.type_letter(level, room, rest)
    if verb == "pick" and rest in WAYS:
        rooms.pick(room, WAYS[rest])
    elif action == UNPICK:
        room.picked = None
    elif action == ERASE:
        room.typed = room.typed[:-1]
    else:
        return rooms.choose(level, room, _number_in(action))
    return []


def _number_in(action: Action) -> int:
    verb, _, number = action.partition(" ")
    if verb != "choose" or not number.isdecimal() or len(number) > 2:
        raise MalformedAction(f"{quoted(action)} is not an action here")
    return int(number) - 1


def _after_waiting(level: Level) -> None:
    if level.phase == "map":
        _leave_map(level)
    elif level.room and level.room.is_cleared:
        level.stop += 1
        level.phase, level.room, level.wait = "map", None, level.numbers.map
    elif level.room:
        _enter_room(level)
    elif level.door and level.door.opened == numbers.locks(level.number):
        level.phase = "won"
    elif level.door:
        level.door = door.next_lock(level, level.door.opened if level.door.bar.left else 0)


def _leave_map(level: Level) -> None:
    level.wait = 0
    if level.stop == level.rooms:
        level.phase, level.door = "door", door.next_lock(level, 0)
        return
    share = -(-len(level.unmet) // max(level.rooms - 1 - level.stop, 1))
    while level.unmet and (len(level.cards) < share or not _enough_met(level)):
        level.cards.append(level.unmet.pop(0))
    level.phase = "card"
    if not level.cards:
        _enter_room(level)


def _enough_met(level: Level) -> bool:
    dealt = [card for card in met(level) if card.weight]
    return len(dealt) >= FIRST_POOL and len(most_apart(dealt, numbers.CHOICES)) == numbers.CHOICES


def _enter_room(level: Level) -> None:
    level.phase, level.cards, level.room = "room", [], furnish(level)
    deal(level, level.room)


GAME = Nichimoto()
