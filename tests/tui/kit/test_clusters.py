import re
import unicodedata
from random import Random

import pyte
import pytest
from rich.cells import cell_len
from rich.console import Console
from textual.geometry import Offset

from scripts.pictures import svg_of
from tests.support.marks import WORDS, NarrowScreen, OldScreen, WideScreen, cells_of
from tui.kit.canvas import frame as frames
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.painting import changes, line_of
from tui.kit.look.clusters import shortened, split_clusters, text_width, wrapped
from tui.kit.look.glyphs import printable, to_ascii
from tui.kit.terminal.anchoring import anchored

WHITE = 0xFFFFFF
CONSOLE = Console(color_system="truecolor", force_terminal=True)
PIECES = [*WORDS, *"ab  │かि\u0301\u200d\ufe0f"]


def drawn(text, width=12, x=0, ascii_only=False, verbatim=True):
    frame = Frame.blank(width, 1, ascii_only)
    frame.text(x, 0, text, WHITE, verbatim=verbatim)
    frame.mend_wide_glyphs()
    return frame


def text_of(frame):
    return line_of(frame, 0, "true").text.strip()


def painted_whole(frame, kind, depth="true"):
    screen = kind(frame.width + 2, frame.height + 1)
    lines = (line_of(frame, y, depth).render(CONSOLE) for y in range(frame.height))
    output = "".join(f"\x1b[{y};3H{line}" for y, line in enumerate(lines, 2))
    pyte.Stream(screen).feed(anchored(output))
    return screen


@pytest.mark.parametrize("word", WORDS)
@pytest.mark.parametrize("ascii_only", [False, True])
def test_a_word_keeps_every_mark_and_what_follows_keeps_its_column(word, ascii_only):
    frame = drawn(f"{word}|", ascii_only=ascii_only)
    assert word in text_of(frame)
    assert cell_len(line_of(frame, 0, "true").text) == frame.width
    frame = drawn(word, ascii_only=ascii_only)
    frame.text(text_width(word), 0, "|", 0xFF0000)
    for kind in (NarrowScreen, WideScreen):
        row = painted_whole(frame, kind).buffer[1]
        assert word in "".join(row[x].data for x in range(14))
        assert row[2 + text_width(word)].data == "|"


@pytest.mark.parametrize("word", WORDS)
def test_in_ascii_a_word_keeps_its_width(word):
    assert text_of(drawn(word, ascii_only=True, verbatim=False)) == "?" * text_width(word)
    assert to_ascii(word).isascii()
    assert len(to_ascii(word)) == cell_len(word)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (unicodedata.normalize("NFD", "Việt 한글"), "Việt 한글"),
        ("ि \u0e31", "◌ि  ◌\u0e31"),
        ("\u200d\ufe0fa", "a"),
        ("a\u202eb\x9b", "a?b?"),
        ("कि\u2067\x1b[2J\u200d\x07", "कि ??[2J\u200d?"),
        ("a\xa0b\u3000c", "a b c"),
        ("x" + "\u0301" * 40, "?"),
    ],
)
def test_odd_text_is_drawn_plainly(text, shown):
    assert text_of(drawn(text)) == shown


def test_joiners_are_printable():
    assert [printable(word) for word in WORDS] == WORDS


def test_clusters_are_what_a_reader_takes_for_one_letter():
    clusters = ["क्ष", "त्रि", "य", "น้ำ", "🇮🇳", "🇯🇵", "ｶﾞ", "ന്\u200d", " ", "a"]
    assert split_clusters("".join(clusters)) == clusters


def test_text_is_clipped_and_overwritten_by_whole_clusters():
    from_the_right = ["", "क्ष", "क्ष", "क्ष", "क्षत्रि", "क्षत्रिय"]
    assert [text_of(drawn("क्षत्रिय", width)) for width in range(1, 7)] == from_the_right
    assert [text_of(drawn("क्षत्रिय", x=-x)) for x in range(1, 6)] == ["त्रिय"] * 2 + ["य"] * 3
    frame = drawn("क्षत्रिय")
    frame.text(3, 0, "x", WHITE)
    frame.mend_wide_glyphs()
    assert text_of(frame) == "क्ष x य"


def test_a_word_is_centred_by_its_cells():
    frame = Frame.blank(9, 1)
    frame.centred(0, "किताब", WHITE, verbatim=True)
    assert line_of(frame, 0, "true").text == "  किताब    "


def test_shortening_and_wrapping_break_between_clusters():
    expected = ["", "…", "…", "कि…", "कि…", "किताब"]
    assert [shortened("किताब", width) for width in range(6)] == expected
    assert wrapped("a b क्षत्रिय नहीं", 4) == ["a b", "क्ष", "त्रिय", "नहीं"]
    assert wrapped("かな", 1) == ["か", "な"]


@pytest.mark.parametrize("kind", [NarrowScreen, WideScreen, OldScreen])
@pytest.mark.parametrize("depth", ["true", "none"])
@pytest.mark.slow
def test_both_paint_paths_agree_however_the_terminal_measures(kind, depth):
    chance, old = Random(1), Frame.blank(14, 2)
    screen = painted_whole(old, kind, depth)
    for _ in range(250):
        new = Frame(old.cells.copy())
        for _ in range(chance.randint(1, 3)):
            text = "".join(chance.choices(PIECES, k=chance.randint(1, 3)))
            colors = chance.choice([WHITE, 0xFF5555]), chance.choice([None, 0, WHITE])
            new.text(chance.randint(-3, 13), chance.randint(0, 1), text, *colors)
        wide = new.mend_wide_glyphs()
        pyte.Stream(screen).feed(changes(old, new, Offset(2, 1), depth, wide))
        assert cells_of(screen) == cells_of(painted_whole(new, kind, depth))
        assert {cell_len(line_of(new, y, depth).text) for y in (0, 1)} == {14}
        old = new


def test_a_word_is_not_written_again_when_its_neighbour_changes():
    old, new = drawn("नहीं a"), drawn("नहीं b")
    assert changes(old, new, Offset(), "256", False) == "\x1b[1;5H\x1b[38;5;231;48;5;16mb\x1b[0m"


@pytest.mark.parametrize(
    "line", ["\x1b[1m▀é かな\x1b[0m\n", "\x1b]0;नहीं  \x07", "किताब, book", "ठीक ठाक."]
)
def test_output_with_no_padded_word_is_left_alone(line):
    assert anchored(f"\x1b[1;1H{line}") == f"\x1b[1;1H{line}"


@pytest.mark.parametrize("kind", [NarrowScreen, WideScreen, OldScreen])
@pytest.mark.parametrize("cut", range(1, 9))
def test_a_dialog_that_cuts_a_word_keeps_its_border_in_line(kind, cut):
    behind = line_of(drawn("किताबें नहीं"), 0, "true").crop(0, cut).render(CONSOLE)
    screen = kind(20, 1)
    pyte.Stream(screen).feed(anchored(f"\x1b[1;3H{behind}\x1b[1m│ Paused"))
    assert "".join(screen.buffer[0][2 + cut + x].data for x in range(8)) == "│ Paused"


def test_a_full_table_keeps_its_clusters_and_takes_no_more(monkeypatch):
    drawn("कि")
    size = len(frames._code_of_cluster)
    monkeypatch.setattr(frames, "MOST_CLUSTERS", size)
    assert text_of(drawn("ঘৌ कि")) == "?? कि"
    assert len(frames._code_of_cluster) == size


def test_the_first_frame_of_a_cast_holds_whole_words():
    unknown = Frame.blank(12, 1)
    unknown.cells[:] = -1
    assert "किताब" in changes(unknown, drawn("किताब"), Offset(), "true", False)


def test_a_picture_holds_whole_clusters():
    svg = svg_of(drawn("किताब"))
    assert [piece.rpartition(">")[2] for piece in svg.split("</text>")[:-1]] == ["कि", "ता", "ब"]
    assert re.findall('<rect [^>]*fill="(.*?)"', svg) == ["#000000"] * 2
