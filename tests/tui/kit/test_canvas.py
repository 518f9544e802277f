import numpy as np
import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console
from textual.geometry import Offset

from tests.support.marks import cells_of
from tui.games.parasites.inks import COLOR_BLIND_INKS, INKS
from tui.kit.canvas.camera import Camera
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.painting import changes, line_of
from tui.kit.look.chrome import INKS as CHROME_INKS
from tui.kit.look.depth import Look, detect_depth, terminal_color

DEPTHS = ["true", "256", "16", "none"]
COLORS = st.sampled_from([0x000000, 0xFFFFFF, 0x203040, 0xFF5555, 0x55FF55])
WRITES = st.tuples(
    st.integers(-3, 12),
    st.integers(0, 2),
    st.text("ab ▀█かき", max_size=6),
    COLORS,
    st.none() | COLORS,
)


def painted_whole(frame, depth):
    screen, console = pyte.Screen(16, 5), Console(color_system="truecolor", force_terminal=True)
    for y in range(frame.height):
        pyte.Stream(screen).feed(f"\x1b[{y + 2};3H" + line_of(frame, y, depth).render(console))
    return screen


@pytest.mark.slow
@pytest.mark.parametrize("depth", DEPTHS)
@given(st.lists(st.lists(WRITES, max_size=8), min_size=1, max_size=6))
def test_changed_cells_give_the_same_picture_as_whole_lines(depth, frames):
    old = Frame.blank(12, 3)
    screen = painted_whole(old, depth)
    for writes in frames:
        new = Frame(old.cells.copy())
        for write in writes:
            new.text(*write)
        wide = new.mend_wide_glyphs()
        pyte.Stream(screen).feed(changes(old, new, Offset(2, 1), depth, wide))
        assert cells_of(screen) == cells_of(painted_whole(new, depth))
        old = new


def test_only_what_changed_is_written():
    old, new = Frame.blank(80, 24), Frame.blank(80, 24)
    assert changes(old, new, Offset(), "256", False) == ""
    new.text(9, 4, "@", 0xFF0000)
    assert changes(old, new, Offset(), "256", False) == "\x1b[5;10H\x1b[38;5;196;48;5;16m@\x1b[0m"


@pytest.mark.parametrize(
    ("writes", "line"),
    [
        ([(0, "かき")], "かき "),
        ([(0, "かき"), (1, "x")], " xき "),
        ([(0, "かき"), (2, "x")], "かx  "),
        ([(-1, "かき"), (4, "く")], " き  "),
        ([(0, "e\u0301\x1b[")], "é?[  "),
    ],
)
def test_text_keeps_the_grid_aligned(writes, line):
    frame = Frame.blank(5, 1)
    for x, text in writes:
        frame.text(x, 0, text, 0xFFFFFF)
    frame.mend_wide_glyphs()
    assert line_of(frame, 0, "true").text == line


@pytest.mark.parametrize(
    ("columns", "rows", "zoom"), [(80, 21, 2), (120, 37, 2), (140, 42, 4), (200, 60, 6)]
)
def test_a_larger_terminal_gets_larger_tiles(columns, rows, zoom):
    camera = Camera((32, 19))
    camera.aim(columns, rows, (50, 35), (0, 0))
    assert camera.zoom == zoom


@given(st.integers(0, 49), st.integers(0, 34), st.integers(0, 3), st.integers(80, 240))
def test_the_camera_keeps_its_focus_in_view_and_finds_the_tile_under_a_cell(x, y, steps, columns):
    camera = Camera((99, 99))
    camera.change_zoom(steps)
    for focus in ((25, 17), (x + 0.5, y + 0.5)):
        camera.aim(columns, 21, (50, 35), focus)
    column, row = camera.cell_of(x, y)
    assert 0 <= column < columns
    assert 0 <= row < 21
    assert camera.tile_at(column, row) == (x, y)


def test_zoomed_right_out_the_largest_cave_fits_80_by_24():
    camera = Camera((32, 19))
    camera.change_zoom(-1)
    camera.aim(80, 21, (50, 35), (49, 34))
    assert np.all(np.array(camera.cell_of(0, 0)) >= 0)
    assert np.all(np.array(camera.cell_of(49, 34)) < (80, 21))


@pytest.mark.parametrize("inks", [CHROME_INKS, INKS, COLOR_BLIND_INKS])
def test_each_ink_reaches_a_256_colour_terminal_as_the_number_chosen(inks):
    for ink in inks.values():
        assert terminal_color(ink.rgb(Look("256")), "256").number == ink.xterm


@pytest.mark.parametrize(
    ("environment", "depth"),
    [
        ({"COLORTERM": "truecolor", "TERM": "xterm"}, "true"),
        ({"TERM": "xterm-256color"}, "256"),
        ({"TERM": "never-heard-of-it"}, "256"),
        ({"TERM": "linux"}, "16"),
        ({"TERM": "linux", "COLORTERM": "truecolor"}, "16"),
        ({"TERM": "screen.xterm-256color", "COLORTERM": "truecolor"}, "256"),
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor", "STY": "1.pts"}, "256"),
        ({"TERM": "screen-256color", "COLORTERM": "truecolor", "TMUX": "socket"}, "true"),
        ({"TERM": "vt102", "COLORTERM": "truecolor"}, "none"),
        ({"TERM": "vt220"}, "none"),
        ({"TERM": "xterm-mono"}, "none"),
        ({"TERM": "linux-m"}, "none"),
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, "none"),
        ({"TERM": "xterm", "NO_COLOR": ""}, "16"),
    ],
)
def test_the_depth_is_read_from_the_environment(environment, depth):
    assert detect_depth(environment) == depth
