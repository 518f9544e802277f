"""Nichimoto as a Game."""

from statistics import fmean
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
from games.nichimoto import INFO, door, flow, judging, literal, numbers, options, rooms
from games.nichimoto.deck import Card
from games.nichimoto.digests import DIGESTED
from games.nichimoto.events import TimeRanOut
from games.nichimoto.observation import observation_of
from games.nichimoto.state import Answer, Level, Room
from maps.grid import Direction
from textfiles.text import quoted

GO_ON, UNPICK, ERASE, ENTER = "go on", "unpick", "erase", "enter"
WAYS = {way.value: way for way in Direction}


class Nichimoto(VersionedGame[Level, Level]):
    info = INFO
    state_type = Level
    digested = DIGESTED

    def check_options(self, chosen: Options) -> dict[str, Any]:
        return options.checked(chosen)

    def why_unranked(self, chosen: Options) -> str | None:
        return options.why_unranked(chosen)

    def version_for(self, chosen: Options) -> int:
        """Use rules 1 only for a deck in which fair spellings leave too few answers apart."""
        return 2 if chosen["mode"] != "level" or options.fair_deck(chosen) else 1

    def oldest_version_for(self, chosen: Options) -> int:
        return 1 if chosen["mode"] == "level" else 2

    def first_state(self, version: int, seed: int, chosen: Options) -> Level:
        fair_deck = options.fair_deck(chosen) if version > 1 else None
        deck = fair_deck or options.cards_in(chosen["deck"])
        number, lap = chosen["level"], chosen["lap"]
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
        if version > 1:
            level.mode, level.most_rooms = chosen["mode"], numbers.MOST_ROOMS[chosen["length"]]
            level.owed = {card.symbol: card.owed or 1 for card in deck if card.owed or card.new}
            level.pace = _pace_of(deck)
        flow.begin(level, on_the_map=chosen["course"] == "on")
        return level

    def apply(self, state: Level, seat: int, action: Action) -> list[Event]:
        if seat != 0:
            raise IllegalAction("Nichimoto has one seat")
        if action == GIVE_UP:
            state.phase = "lost"
        elif action == GO_ON and state.phase == "map":
            flow.leave_map(state)
        elif action == GO_ON and state.phase == "card":
            flow.leave_card(state)
        elif action.startswith(f"{GO_ON} ") and state.phase == "card" and state.rules > 1:
            _copy_card(state, action.removeprefix(f"{GO_ON} "))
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
                flow.after_waiting(state)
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
            flow.after_reveal(state, state.room)
        elif state.room and state.room.reveal:
            state.room.reveal -= 1
        elif state.room and state.rules > 1:
            return judging.wait(state, state.room)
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
        if state.mode != "level":
            return Status(0, outcome, flow.progress_words(state), None)
        if outcome == "won":
            accuracy = state.accuracy
            return Status(
                state.overall,
                outcome,
                f"{accuracy // 10}% right",
                state.leaderboard,
                1000 - accuracy,
            )
        return Status(state.overall, outcome, flow.progress_words(state), None)


def _pace_of(deck: list[Card]) -> int:
    dealt = [card for card in deck if card.weight]
    symbols = fmean(len(card.symbol) for card in dealt)
    return numbers.pace(symbols, fmean(min(map(len, card.spellings)) for card in dealt))


def _copy_card(level: Level, typed: str) -> None:
    spellings = level.cards[0].spellings
    if typed not in spellings:
        raise IllegalAction("that is not the card's reading")
    flow.leave_card(level, judging.tails_after(typed, spellings))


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
        *([ENTER] if level.rules > 1 else []),
    ]


def _act_in_room(level: Level, room: Room, action: Action) -> list[Event]:
    verb, _, rest = action.partition(" ")
    if verb == "type" and len(rest) == 1 and rest.isprintable() and not rest.isspace():
        type_letter = judging.type_letter if level.rules > 1 else literal.type_letter
        return type_letter(level, room, rest)
    if action == ENTER and level.rules > 1:
        return judging.enter(level, room)
    if verb == "pick" and rest in WAYS:
        rooms.pick(room, WAYS[rest])
    elif action == UNPICK:
        room.picked = None
    elif action == ERASE:
        room.typed, room.idle = room.typed[:-1], 0
    else:
        return rooms.choose(level, room, _number_in(action))
    return []


def _number_in(action: Action) -> int:
    verb, _, number = action.partition(" ")
    if verb != "choose" or not number.isdecimal() or len(number) > 2:
        raise MalformedAction(f"{quoted(action)} is not an action here")
    return int(number) - 1


GAME = Nichimoto()
