"""What `check` makes of a room with lockers, keycards, new guards or a route of its own."""

import pytest

from chunks.source import ChunkSource
from games.sneak_ops.inspection import inspect
from tests.support.missions import chunk_text
from tests.support.playing import TODAY
from textfiles.text import BadFile

GUARD = '[[guard]]; route = "a"; wait = "a"'
DOZER = f'{GUARD}; kind = "dozer"'


def first_fault(picture, tables="", head="rules = 2"):
    text = chunk_text(picture, tables, f'type = "tutorial"\n{head}')
    try:
        return str([*inspect(ChunkSource("room", text), TODAY).faults, ""][0])
    except BadFile as fault:
        return str(fault)


@pytest.mark.parametrize(
    ("picture", "tables", "head"),
    [
        ("%B% .", "", ""),
        ("K", "", ""),
        ("a", f"{GUARD}; card = true", ""),
        ("a", f'{GUARD}; kind = "marksman"', ""),
        (".", "", 'route = "n2"'),
    ],
)
def test_anything_new_asks_for_rules_2(picture, tables, head):
    assert "new, so put rules = 2 at the top" in first_fault(picture, tables, head)


# The picture's first row is line 6, and its first tile is column 2.
@pytest.mark.parametrize(
    ("picture", "tables", "fault"),
    [
        (". .B .", "", "line 7, column 3: a locker needs floor on exactly one side"),
        ("%B% %+% .", "", "line 6, column 3: a locker needs floor on exactly one side, and no"),
        (". B.........# .", "", "line 7, column 1: a locker must stand inside the outer wall"),
        ("%B% .a", f"{GUARD}; immune = true", "line 6, column 3: an immune sentry here would shut"),
        (". ####D#### .", "", "line 7, column 6: no keycard opens this door"),
        ("K", "", "line 6, column 2: this keycard has no card door"),
        ("a", f"{GUARD}; card = true", "line 6, column 2: this keycard has no card door"),
        ("a", f"{GUARD}; card = true; immune = true", "line 12: an immune guard's keycard"),
        ("a.b", '[[guard]]; route = "a b"; kind = "dozer"', "line 10: a dozer keeps to one point"),
        ("a", f"{DOZER}; asleep = 2", "line 12: a dozer needs some seconds both"),
        ("a", f"{DOZER}; asleep = 2; awake = 1.1", "line 14: times go in steps of 0.2"),
        ("a", f"{GUARD}; asleep = 2", 'line 12: asleep is only for a guard of kind = "dozer"'),
        ("a", f'{GUARD}; kind = "ninja"', "line 12"),
    ],
)
def test_a_fault_is_named_with_its_place(picture, tables, fault):
    assert fault in first_fault(picture, tables)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("route", "fault"),
    [
        ("n2 e w n2", ""),
        ("n2 e w jump", "'jump' is not a move of a route"),
        ("wait9999", "a route has at most 3000 moves"),
        ("n4", "the route leaves this disk behind"),
        ("n2 e w n", "the route ends here, and not at the exit"),
        ("n2 knock", "at move 3, knock, the route is refused: there is no wall beside you"),
        ("n2 punch-e", "at move 3, punch-e, the route punches nobody"),
        ("n w4", "at move 5, w, the route walks into a guard"),
        ("n2 w4", "at move 6, w, the route is seen"),
        ("s", "at move 1, s, the route leaves the room"),
    ],
)
def test_a_rooms_own_route_is_played_through_the_rules(route, fault):
    found = first_fault(". .....$ a", f'{GUARD}; facing = "up"', f'rules = 2\nroute = "{route}"')
    assert fault in found if fault else found == ""


@pytest.mark.slow
def test_a_room_that_needs_a_lure_passes_only_with_its_route():
    room = ". ####.#### ....a . . ..%%%%% ..%%%%% ."
    assert "cannot be reached unseen without noise" in first_fault(room, GUARD)
    route = "n w3 nw n wait5 knock ne3 se n4"
    assert first_fault(room, GUARD, f'rules = 2\nroute = "{route}"') == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("picture", "is_a_trap"),
    [
        (". ####D#### K", False),
        # The one-way door leads past the card, to a door that needs it.
        (". ####D#### . ####A#### K", True),
        (". ####D#### K ####A#### .", False),
        # Someone who comes back without the card drops into a cell that only a card opens.
        (". #V##D#### #.D...... ####.#### K", True),
    ],
)
def test_no_card_door_may_shut_a_player_in(picture, is_a_trap):
    fault = first_fault(picture)
    assert "shut in here for good" in fault if is_a_trap else fault == ""
