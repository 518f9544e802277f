"""Noticing text that is cut off, in whatever a test draws on a canvas or plays through a script."""

import re
import sys
from unittest.mock import patch

import pytest
from rich.cells import cell_len
from textual.content import Content
from textual.errors import NoWidget

from tui.cli.scripts import player
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import Canvas
from tui.kit.look import clusters
from tui.kit.look.clusters import text_width
from tui.kit.terminal.internals import is_running
from tui.kit.widgets.art import Art
from tui.kit.widgets.base import ArcadeWidget
from tui.kit.window import is_too_small

HAS_A_WORD = re.compile(r"[^\W\d_]{3}").search
"""Shorter labels, such as a board's coordinates, may slide off the edge of a map."""
TITLE_MARGINS = 6
OWN_WORDS = "Wilhelmina Fairfield", "Wilhelmina-Fairfield"
"""What a player has typed may be shortened. These are the long names that tests type."""


def is_outside(frame, x, y, text):
    shown = text.rstrip()
    start, end = x + len(shown) - len(shown.lstrip()), x + text_width(shown)
    return start < 0 or end > frame.width or not 0 <= y < frame.height


def rendered(widget, note_cut):
    """Render a widget, and note whatever it shortens on the way."""
    truncate = Content.truncate

    def checked_truncate(content, width, *flags, **options):
        if cell_len(content.plain.rstrip()) > width:
            note_cut(content.plain)
        return truncate(content, width, *flags, **options)

    with patch.object(Content, "truncate", checked_truncate):
        return widget.render()


def check_widgets(screen, note_cut):
    """Note the text of each widget, or of its border, that is shown only in part."""
    for widget in screen.query("*"):
        try:
            place = screen.find_widget(widget)
        except NoWidget:
            continue
        for title in filter(None, (widget.border_title, widget.border_subtitle)):
            if Content.from_markup(title).cell_length + TITLE_MARGINS > place.region.width:
                note_cut(title)
        draws_text = isinstance(widget, ArcadeWidget) and not isinstance(widget, Art | Canvas)
        if not (draws_text and isinstance(content := rendered(widget, note_cut), Content)):
            continue
        room = place.region.shrink(widget.styles.gutter).intersection(place.clip)
        lines = [line.rstrip() for line in content.plain.rstrip().split("\n")]
        if widget.styles.text_wrap == "nowrap":
            fits = len(lines) <= room.height and max(map(cell_len, lines)) <= room.width
        else:
            fits = (
                Content("\n".join(lines)).get_height(widget.styles, max(room.width, 1))
                <= room.height
            )
        if not fits:
            note_cut(content.plain)


def watch_for_cuts(monkeypatch):
    """Return a set, which gains each text that is cut off from now on."""
    cut, write, fitting, settle = set(), Frame.text, clusters._fitting, player.settle

    def note_cut(text):
        if HAS_A_WORD(text) and not any(it in text for it in OWN_WORDS):
            cut.add(text)

    def checked_write(frame, x, y, text, *colors, **options):
        if is_outside(frame, x, y, text):
            note_cut(text)
        return write(frame, x, y, text, *colors, **options)

    def checked_fitting(text, width):
        # Modules have imported `shortened` itself, so it is caught by what it calls.
        if sys._getframe(1).f_code is clusters.shortened.__code__:
            note_cut(text)
        return fitting(text, width)

    async def checked_settle(arcade):
        await settle(arcade)
        if is_running(arcade) and not is_too_small(*arcade.size):
            check_widgets(arcade.screen, note_cut)

    monkeypatch.setattr(Frame, "text", checked_write)
    monkeypatch.setattr(clusters, "_fitting", checked_fitting)
    monkeypatch.setattr(player, "settle", checked_settle)
    return cut


@pytest.fixture(autouse=True)
def no_text_is_cut_off(monkeypatch):
    """Importing this into a test module, or a conftest, holds each of its tests to it."""
    cut = watch_for_cuts(monkeypatch)
    yield cut
    assert not cut, f"this text is cut off: {sorted(cut)}"
