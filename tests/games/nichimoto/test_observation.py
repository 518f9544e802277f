import json

import pytest
from msgspec.structs import replace

from games.nichimoto import SCRIPTS
from games.nichimoto.charsets import shipped_set
from games.nichimoto.door import next_lock
from tests.support.observing import observed
from tests.support.playing import new_run

STEPS = (0, -1), (1, 0), (0, 1), (-1, 0)


def in_room(seed=1, **options):
    """No symbol is new, so none shows its reading."""
    deck = [{"symbol": it.symbol, "reading": it.reading} for it in shipped_set("hiragana").items]
    return new_run("nichimoto", seed, deck=deck[:20], **options)


def at_door(seed=1, **options):
    run = in_room(seed, **options)
    level = run.state
    level.phase, level.stop, level.room = "door", level.rooms, None
    level.door = next_lock(level, 0)
    return run


def wait_for(run, pause):
    while run.observe()["pause"] != pause:
        run.advance()
    return observed(run)


def test_a_course_opens_on_its_map_and_then_teaches_by_cards():
    run = new_run("nichimoto", course="on")
    assert observed(run) == {
        "phase": "map",
        "mode": "level",
        "level": 1,
        "difficulty": "normal",
        "rooms": 3,
        "rooms_cleared": 0,
        **dict.fromkeys(["ticks_left", "pause", "card", "room", "door"]),
    }
    run.act("go on")
    card = observed(run)["card"]
    assert (card["symbol"], card["reading"], card["next"][:2]) == ("あ", "a", ["い", "う"])
    assert run.legal_actions() == ["go on"]


def test_a_room_shows_its_floor_jewels_and_symbols():
    run = next(run for level in range(2, 9) if (run := in_room(level=level)).state.room.teleports)
    room, seen = run.state.room, observed(run)["room"]
    marks = {(x, y): mark for y, row in enumerate(seen["map"]) for x, mark in enumerate(row)}
    assert {at for at, mark in marks.items() if mark == "T"} == set(room.teleports)
    assert all(room.floor[y, x] == (mark == ".") for (x, y), mark in marks.items() if mark != "T")
    assert {tuple(it["at"]): it["kind"] for it in seen["jewels"]} == dict(room.jewels)
    assert (seen["cat"], seen["collar"], seen["needed"]) == ([*room.cat], [], room.needed)
    assert [(it["way"], it["symbol"]) for it in seen["tiles"]] == [
        (offer.way.value, offer.card.symbol) for offer in room.offers
    ]


def test_the_time_left_is_the_ticks_until_the_bar_is_empty():
    run = in_room(lap=3)
    ticks = run.observe()["ticks_left"]
    assert wait_for(run, "out of time")["ticks_left"] == 0
    assert (run.tick, run.legal_actions()) == (ticks, [])
    assert in_room(difficulty="practice").observe()["ticks_left"] is None


def test_a_reading_shows_as_a_hint_or_after_a_miss_and_not_otherwise():
    assert all(tile["reading"] for tile in new_run("nichimoto").observe()["room"]["tiles"])
    run = in_room()
    assert not any(tile["reading"] for tile in run.observe()["room"]["tiles"])
    run.act("type q")
    seen = observed(run)
    assert (seen["pause"], seen["room"]["choices"], run.legal_actions()) == ("missed", [], [])
    readings = [offer.card.reading for offer in run.state.room.offers]
    assert [tile["reading"] for tile in seen["room"]["tiles"]] == readings
    assert not any(tile["reading"] for tile in wait_for(run, None)["room"]["tiles"])


@pytest.mark.parametrize("seed", range(5))
def test_a_room_looks_the_same_whichever_choice_is_right(seed):
    run = in_room(seed)
    for offer in run.state.room.offers:
        run.act(f"pick {offer.way.value}")
        assert observed(run)["room"]["choices"] == [card.reading for card in offer.choices]
        for right in range(4):
            other = run.copy()
            swap_readings(other.state, offer.card, offer.choices[right])
            assert (other.observe(), other.legal_actions()) == (run.observe(), run.legal_actions())
            assert other.act(f"choose {right + 1}")[0].cue == "Stepped"


def swap_readings(level, one, other):
    """Make two symbols mean each other, with every word and symbol left where it is on screen."""
    swapped = {
        one.symbol: replace(other, symbol=one.symbol),
        other.symbol: replace(one, symbol=other.symbol),
    }
    by_reading = {card.reading: card for card in swapped.values()}
    level.deck = [swapped.get(card.symbol, card) for card in level.deck]
    for offer in level.room.offers:
        offer.card = swapped.get(offer.card.symbol, offer.card)
        offer.choices = [by_reading.get(card.reading, card) for card in offer.choices]


def test_the_door_looks_the_same_whichever_symbol_is_right():
    run = at_door()
    seen = observed(run)
    assert seen["door"]["reading"] == run.state.door.item.reading
    for card in run.state.door.cells:
        other = run.copy()
        door = other.state.door
        readings = {card.symbol: door.item.reading, door.item.symbol: card.reading}
        door.cells = [replace(it, reading=readings.get(it.symbol, it.reading)) for it in door.cells]
        door.item = replace(card, reading=door.item.reading)
        assert (other.observe(), other.legal_actions()) == (seen, run.legal_actions())


def test_the_door_marks_what_was_chosen_and_the_matches_when_time_is_up():
    run = at_door()
    door = run.state.door
    right = [cell for cell in range(24) if door.matches(cell)]
    wrong = next(cell for cell in range(24) if cell not in right)

    def marks(seen):
        return {it["number"] - 1: it["mark"] for it in seen["door"]["cells"] if it["mark"]}

    run.act(f"choose {right[0] + 1}")
    run.act(f"choose {wrong + 1}")
    seen = observed(run)
    assert (seen["pause"], marks(seen)) == ("jammed", {right[0]: "right", wrong: "wrong"})
    assert seen["door"]["cells"][wrong]["reading"] == door.cells[wrong].reading
    wait_for(run, None)
    assert len(run.legal_actions()) == 22
    assert marks(wait_for(run, "out of time")) == dict.fromkeys(right, "right") | {wrong: "wrong"}


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_letters_listed_do_not_depend_on_what_is_dealt(name):
    lists = [new_run("nichimoto", seed, set=name, level=9).legal_actions() for seed in range(4)]
    assert len({json.dumps([it for it in each if it.startswith("type")]) for each in lists}) == 1


def test_the_letters_of_an_own_set_are_listed():
    deck = [{"symbol": str(at), "reading": word} for at, word in enumerate(["Я", "ñ", "7", "b c"])]
    listed = new_run("nichimoto", deck=deck).legal_actions()
    assert {"type я", "type ñ", "type 7", "type z"} <= set(listed)
    assert not {"type Я", "type  "} & set(listed)


class Pupil:
    """Begins knowing nothing, and remembers each reading that an observation shows."""

    def __init__(self):
        self.known = {}

    def choose(self, seen, legal):
        room, door = seen["room"], seen["door"]
        shown = [seen["card"]] if seen["card"] else room["tiles"] if room else []
        self.known |= {it["symbol"]: it["reading"] for it in shown if it["reading"]}
        if not legal or legal == ["go on"]:
            return legal[0] if legal else None
        if door:
            cells = [it for it in door["cells"] if not it["mark"]]
            cell = next(it for it in cells if self.known.get(it["symbol"]) == door["reading"])
            return f"choose {cell['number']}"
        if not room["picked"]:
            return f"pick {min(room['tiles'], key=lambda it: steps(room, it['at']))['way']}"
        tile = next(it for it in room["tiles"] if it["way"] == room["picked"])
        return f"choose {room['choices'].index(self.known[tile['symbol']]) + 1}"


def steps(room, start):
    floor = {(x, y) for y, row in enumerate(room["map"]) for x, it in enumerate(row) if it == "."}
    reached, count = {tuple(start)}, 0
    while not any(tuple(jewel["at"]) in reached for jewel in room["jewels"]):
        reached |= {(x + dx, y + dy) for x, y in reached for dx, dy in STEPS} & floor
        count += 1
    return count


def test_a_bot_learns_and_wins_a_level_by_the_observation_alone():
    run, pupil, met = new_run("nichimoto", course="on"), Pupil(), set()
    while not run.over and run.tick < 2000:
        seen = run.observe()
        if (seen["phase"], seen["pause"]) not in met:
            met.add((observed(run)["phase"], seen["pause"]))
        if action := pupil.choose(seen, run.legal_actions()):
            run.act(action)
        run.advance()
    assert observed(run)["phase"] == "won"
    assert met >= {("room", "cleared"), ("door", None), ("door", "unlocked")}
