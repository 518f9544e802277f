"""What bytes from a terminal are read as, whenever they come."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from tui.games.registry import control_groups
from tui.kit.keys import COMMON_CONTROLS, Keymap
from tui.kit.terminal.backlog import Backlog
from tui.kit.terminal.parser import InputParser, ProbeAnswered
from tui.kit.terminal.probe import TextSupport


def describe(event):
    if isinstance(event, events.Key):
        return event.key
    if isinstance(event, events.Paste):
        return ("paste", event.text)
    if isinstance(event, ProbeAnswered):
        return event.support
    if isinstance(event, events.MouseEvent):
        return (type(event).__name__, event.x, event.y, event.button)
    return type(event).__name__


def read(*pieces, term=""):
    """Numbers among the pieces are pauses, in seconds. A long silence follows."""
    parser, now, heard = InputParser(term), 0.0, []
    for piece in (*pieces, 60):
        if isinstance(piece, str | bytes):
            heard += parser.feed(piece.encode() if isinstance(piece, str) else piece, now)
            continue
        now += piece
        while (deadline := parser.tokenizer.deadline) is not None and deadline <= now:
            heard += parser.feed(b"", deadline)
    return [describe(event) for event in heard]


KEYS = "up down right left home end pageup pagedown delete shift+tab f1 f9 shift+left shift+right"
TERMINFO = {
    "xterm": "OA OB OC OD OH OF [5~ [6~ [3~ [Z OP [20~ [1;2D [1;2C",
    "putty": "OA OB OC OD [1~ [4~ [5~ [6~ [3~ [Z [11~ [20~",
    "rxvt": "[A [B [C [D [7~ [8~ [5~ [6~ [3~ [Z [11~ [20~ [d [c",
    "screen": "OA OB OC OD [1~ [4~ [5~ [6~ [3~ [Z OP [20~",
    "tmux": "OA OB OC OD [1~ [4~ [5~ [6~ [3~ [Z OP [20~ [1;2D [1;2C",
    "linux": "[A [B [C [D [1~ [4~ [5~ [6~ [3~ \t [[A [20~",
}
"""What follows ESC for each of those keys. Some entries have no arrows with Shift."""


@pytest.mark.parametrize("term", TERMINFO)
def test_keys_are_read_as_each_terminfo_entry_sends_them(term):
    codes = [f"\x1b{code}" for code in TERMINFO[term].split(" ")]
    assert read(*codes, term=term) == KEYS.split()[: len(codes)]
    assert read("\x7f\x08\r\x1bOM\t", term=term) == [*["backspace"] * 2, *["enter"] * 2, "tab"]


@pytest.mark.parametrize(
    ("term", "sent", "keys"),
    [
        ("xterm", "\x1bOq\x1bOu\x1bOy\x1bOk\x1bOm\x1bOn", "1 5 9 plus minus full_stop"),
        ("xterm", "\x1bOE\x1b[E", "kp_begin kp_begin"),
        ("linux", "\x1b[G", "kp_begin"),
        ("putty", "\x1bOl\x1bOS", "plus minus"),
        ("rxvt", "\x1b[a\x1b[b\x1bOa\x1b[7$", "shift+up shift+down ctrl+up shift+home"),
        ("xterm", "\x1b[27;5;113~", "ctrl+q"),
        ("xterm-kitty", "\x1b[47:63;2u\x1b[97;2u\x1b[97;1:3u\x1b[57441u", "question_mark A"),
        ("xterm-kitty", "\x1b[1;129A\x1b[27u", "up escape"),
    ],
)
def test_keypads_and_other_spellings(term, sent, keys):
    assert read(sent, term=term) == keys.split()


CODES = [
    "[A",
    "OB",
    "[1;2C",
    "[<35;42;18M",
    "[<0;200;50m",
    "[M ~~",
    "[48;24;80;0;0t",
    "[?62;" + "22;" * 200 + "c",
    "]11;rgb:aaaa/dddd/aaaa\x07",
    "]52;c;" + "d2FzZA==" * 100 + "\x1b\\",
    "P>|wasd 1.2\x1b\\",
    "_Gi=1;OK\x1b\\",
    "[?2026;2$y",
    "[I",
    "[99999999999999999999u",
    "[200~wasd\x1b[201~",
]


@pytest.mark.parametrize("body", CODES, ids=lambda it: it[:16])
def test_a_code_means_the_same_wherever_a_delay_cuts_it(body):
    code, whole = f"\x1b{body}", read(f"\x1b{body}")
    assert len(whole) <= 1
    for cut in range(2, len(code)):
        assert read(code[:cut], 0.4, code[cut:], "x") == [*whole, "x"], cut


@pytest.mark.parametrize("body", CODES[:-1], ids=lambda it: it[:16])
def test_the_tail_of_a_code_that_follows_a_lone_escape_is_dropped(body):
    assert read("\x1b", 0.09, body) == read(f"\x1b{body}")
    assert read("\x1b", 0.9, body, "x") == ["escape", "x"]


def test_what_is_typed_after_the_escape_key_still_counts():
    assert read("\x1b", 0.2, "wd") == ["escape", "w", "d"]
    assert read("\x1b", 0.2, "\x1b[A") == ["escape", "up"]
    assert read("\x1b", 0.2, "P") == ["escape", "P"]
    assert read("\x1b", 1.2, "[A") == ["escape", "left_square_bracket", "A"]
    assert read("\x1b\x1b\x1b[A") == ["escape", "escape", "up"]


@pytest.mark.parametrize("start", ["\x1b[1;", "\x1b]11;rgb", "\x1bP1$r", "\x1b[200~abc"])
def test_a_code_that_never_ends_does_not_keep_anyone_from_quitting(start):
    assert read(start, 0.4, "\x11") == ["ctrl+q"]


def test_the_old_mouse_encodings_reach_past_column_95():
    press, release, hover = (b"\x1b[M" + bytes([it, 32 + 130, 32 + 9]) for it in (32, 35, 67))
    assert read(hover, press, release) == [
        ("MouseMove", 129, 8, 0),
        ("MouseDown", 129, 8, 1),
        ("MouseUp", 129, 8, 1),
    ]
    assert read("\x1b[32;230;9M\x1b[96;1;1M") == [
        ("MouseDown", 229, 8, 1),
        ("MouseScrollUp", 0, 0, 0),
    ]


def test_text_from_an_input_method_arrives_whole_however_it_is_cut():
    text = "こんにちは世界、ありがとうございます한국어"
    pieces = [it for byte in text.encode() for it in (bytes([byte]), 0.3)]
    assert read(*pieces) == read(text)
    assert "".join(it.character for it in InputParser().feed(text.encode(), 0)) == text
    assert read("\x1b[0;;12363:12394u") == ["か", "な"]


@pytest.mark.parametrize(
    ("column", "support"),
    [(4, TextSupport.UTF8), (5, TextSupport.WIDE_LINES), (7, TextSupport.NOT_UTF8)],
)
def test_the_cursors_column_tells_how_text_is_drawn(column, support):
    assert read(f"\x1b[2;{column}R") == [support]


SCRAPS = [b"\x1b", b"\x1b[", b"\x1bO", b"\x1b[<", b"\x1b[M", b";", b":", b"u", b"~", b"M", b"27"]


@given(st.lists(st.sampled_from([*SCRAPS, b"0", b"1", b"\xff", 0.5]) | st.binary(), max_size=60))
def test_no_input_raises_or_leaves_quit_unheard(pieces):
    assert read(*pieces, 2, "\x11\x11\x11", 2, "\x11")[-1] == "ctrl+q"


@pytest.mark.parametrize(
    ("sent", "controls"),
    [
        ("цфыв", "up left down right"),
        ("ЦФЫВ", "up left down right"),
        ("ςασδ", "up left down right"),
        ("ㅈㅁㄴㅇ", "up left down right"),
        ("ｗａｓｄ", "up left down right"),
        ("\x1b[1081;5u\x1b[1089;5u", "quit quit"),
    ],
)
def test_other_layouts_steer_by_the_places_of_the_keys(sent, controls):
    keymap = Keymap({}, control_groups)
    assert [keymap.control_for(key, COMMON_CONTROLS) for key in read(sent)] == controls.split()


def test_a_letter_that_the_player_has_bound_wins_over_its_place():
    assert Keymap({"pause": ["ц"]}, control_groups).control_for("ц", COMMON_CONTROLS) == "pause"


@pytest.mark.parametrize(("waiting", "handled"), [(10, 11), (2000, 1)])
def test_quit_jumps_a_backlog_only_if_nobody_could_have_typed_it(waiting, handled):
    backlog = Backlog()
    for is_quit in [False] * waiting + [True]:
        backlog.add(is_quit=is_quit)
    assert sum(backlog.take() for _ in range(waiting + 1)) == handled
