import msgspec
import pytest

from chunks.likeness import likeness, pairs_too_alike, skeleton
from chunks.reader import chunk_from, read_source
from chunks.review import faults_in_design, faults_in_play
from chunks.source import ChunkSource
from tests.support.missions import chunk_text, shipped_rooms
from textfiles.text import BadFile

TUTORIAL = 'type = "tutorial"'


def first_fault(text):
    try:
        source = ChunkSource("room", text)
        chunk = chunk_from(source)
    except BadFile as fault:
        return str(fault)
    return str([*faults_in_play(chunk, source), *faults_in_design(chunk, source), ""][0])


# The picture's first row is line 5, and its first tile is column 2.
@pytest.mark.parametrize(
    ("picture", "tables", "fault"),
    [
        (". ..?", "", "line 6, column 4: '?' is not a mark"),
        ("..........", "", "line 5, column 12: this row is 12 tiles wide"),
        (". ..........#", "", "line 6, column 1: the outer wall has a gap"),
        (". .+. .", "", "line 6, column 3: a door needs a wall"),
        ("# A #", "", "line 6, column 2: a one-way door needs"),
        ("..C", "", "line 5, column 4: C belongs only in a checkpoint chunk"),
        ("a", '[[guard]]; route = "a b"', "line 9: the map has no point 'b'"),
        ("a.a", '[[guard]]; route = "a"', "line 5, column 4: point a is on the map twice"),
        ("a#b ##", '[[guard]]; route = "a b"', "line 5, column 4: a guard cannot walk from a to b"),
        ("ab", '[[guard]]; route = "a"; wait = "b"', "line 10: a guard can only wait at points"),
        ("a", '[[guard]]; rout = "a"', "line 9: there is no key 'rout'"),
        ("a", '[[camera]]; at = "a"; facing = "sideways"', "line 10: facing must be one of"),
        (
            "a .b",
            '[[camera]]; at = "a"; facing = "up"; rail_to = "b"',
            "line 12: a rail runs along",
        ),
        ("a#b", '[[camera]]; at = "a"; facing = "up"; rail_to = "b"', "column 3: a camera's rail"),
        ("1--.<", "", "line 5, column 2: a laser is a digit"),
        ("1---<", "", "line 5, column 2: red laser 1 needs a [laser.1]"),
        ("1---<", "[laser.1]; on = 1; off = 0.5", "line 10: times go in steps of 0.2"),
        ("1===<", "", "line 5, column 3: no switch opens 1"),
        ("..S", "", "line 5, column 4: switch S needs a [switch.S]"),
        (
            "S",
            '[switch.S]; seconds = 3; opens = "P"',
            "line 5, column 2: this switch opens P, which",
        ),
        ("W.........#", "", "line 5, column 1: vents come in pairs, but there are 1"),
        ("W...W.....#", "", "line 5, column 5: a vent must be set in a wall"),
        ("~~.", "", "line 5, column 4: gas leaks out here"),
        ("W.........W", "", "line 5, column 1: this is of the vent mechanic"),
    ],
)
def test_a_fault_is_named_with_its_line_column_and_cause(picture, tables, fault):
    assert fault in first_fault(chunk_text(picture, tables, TUTORIAL))


def test_size_doorways_and_disks_are_held_to_the_tier():
    assert "has 21 to 42 rows, and this has 3" in first_fault(chunk_text("."))
    assert "has 63 to 84 rows" in first_fault(chunk_text(". " * 30, head='type = "final"'))
    room = "$$$$$$ " + ". " * 20
    assert "tier 1 has 8 disks, and this has 6" in first_fault(chunk_text(room, head="tier = 1"))
    assert first_fault(chunk_text(room, head="tier = 2")) == ""
    assert "needs a tier" in first_fault(chunk_text(room))
    assert "line 4, column 6: the exit goes here" in first_fault(
        chunk_text(room).replace(".", "#", 1)
    )


def test_pink_lasers_may_go_with_switches_and_red_may_not():
    head, switch = TUTORIAL + '\nmechanic = "switch"', '[switch.S]; seconds = 3; opens = "1"'
    assert first_fault(chunk_text("1===< S", switch, head)) == ""
    with_red = chunk_text("1===< 2---< S", switch + "; [laser.2]; on = 1; off = 1", head)
    assert "this is of the laser mechanic" in first_fault(with_red)


def test_a_chunk_reads_the_same_however_it_is_typed_or_saved(write):
    clean = chunk_text(
        "a.b c", '[[guard]]; route = "a b"; [[camera]]; at = "c"; facing = "up-left"'
    )
    messy = (
        clean.replace('"a b"', '["A", "b"]')
        .replace("up-left", "Up Left")
        .replace("\n#", "  \n\n    #")
    ).replace('"Test"', '"Test"\ntype = "Normal"')
    files = (
        write("room", clean),
        write("room.toml", b"\xef\xbb\xbf" + messy.replace("\n", "\r\n").encode()),
    )
    assert len({msgspec.structs.astuple(chunk_from(read_source(path))) for path in files}) == 1


def test_a_mirrored_stretched_or_redressed_copy_is_too_alike():
    original = chunk_from(read_source(shipped_rooms()[0]))
    stretched = tuple(row[::-1].replace("%", "&") for row in original.rows for _ in range(2))
    copy = msgspec.structs.replace(original, rows=stretched[1:-1])
    assert likeness(skeleton(original), skeleton(copy)) == 1
    assert len(list(pairs_too_alike([original, copy]))) == 1
