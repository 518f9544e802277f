"""A symbol's card: how it is written and read, what it means, and the notes on it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from textual.geometry import Region

from games.nichimoto.items import Item
from games.nichimoto.notes import NOTE_COLUMNS, NOTE_LINES, notes_for
from tui.games.nichimoto import figures
from tui.games.nichimoto.brush import columns_for
from tui.games.nichimoto.inks import inks
from tui.games.nichimoto.poster import nightscape
from tui.games.nichimoto.slips import lines_of
from tui.games.nichimoto.stroke_order import MARGIN, can_be_drawn, draw_strokes
from tui.kit.canvas.frame import Cells, Frame
from tui.kit.canvas.pixels import Sprite, show_pixels
from tui.kit.look.clusters import shortened, text_width
from tui.kit.look.depth import Look
from tui.kit.look.picture import enlarged

PROMPT_ROWS = 3
CAT_COLUMNS, CAT_ROWS = 16, 8
GAP = 3
MOST_OTHERS = 2
"""How many of the other accepted spellings a card names."""
Line = tuple[str, str]
"""Some text, and the name of its ink."""


def draw_new_card(frame: Frame, cards: Sequence[Item], typed: str, ticks: int, look: Look) -> None:
    """Draw the first of the cards that wait before a room, and ask for its reading."""
    palette, card = inks(look), cards[0]
    draw_card(frame, card, "New", ticks, look)
    prompt = f" {typed}_ " if typed else f"Type “{card.reading}”, or press Enter."
    ink = palette["gold" if typed else "paper"]
    frame.centred(frame.height - 2, shortened(prompt, frame.width), ink, verbatim=True)
    waiting = [each.symbol for each in cards[1:]]
    while waiting and text_width(line := "Next:  " + "   ".join(waiting)) > frame.width:
        waiting.pop()
    if waiting:
        frame.centred(frame.height - 1, line, palette["muted"], verbatim=True)


def draw_card(frame: Frame, item: Item, label: str, ticks: int, look: Look) -> None:
    """Draw a card that has shown for so many ticks. The last two rows are left for a prompt."""
    frame.cells[:], strokes = _card(item, label, frame.width, frame.height, look)
    if strokes:
        draw_strokes(frame.window(*strokes), item.symbol, ticks, look)


@lru_cache(maxsize=2)
def _card(item: Item, label: str, width: int, height: int, look: Look) -> tuple[Cells, Region]:
    """Draw all that stays still, and say where the strokes go."""
    frame, palette, notes = Frame.blank(width, height, look.ascii), inks(look), _notes(item)
    scale = max(min(width // 68, height // 20), 1)
    beside = max(CAT_COLUMNS * scale, NOTE_COLUMNS + 2 if notes else 0) + GAP
    drawn = (columns_for(item.symbol) or 0) * (2 + scale) // 2 + 2 * MARGIN
    words = (text_width(it) + 4 for it in (item.symbol, item.reading, item.meaning))
    columns = min(max(8 + 26 * scale, drawn, *words), width - beside - 2)
    rows = min(4 + 14 * scale, height - PROMPT_ROWS - 1)
    left, top = (width - columns - beside) // 2, (height - PROMPT_ROWS - rows + 1) // 2
    x = left + columns + GAP
    if scale > 1:
        notes = _spaced(notes)

    pixels = np.array(nightscape(look, width, height).pixels, np.uint8)
    size = scale if len(notes) + CAT_ROWS * scale <= rows + 1 else 1
    cat = Sprite(enlarged(figures.SITTING_CAT, size), figures.LEGEND, palette)
    cat.stamp(pixels, x, 2 * (top + rows + 1) - cat.height)
    show_pixels(frame, pixels, palette)
    for y, (text, ink) in enumerate(notes, top):
        frame.text(x, y, " " * (NOTE_COLUMNS + 2), palette[ink], palette["card"])
        frame.text(x + 1, y, text, palette[ink], verbatim=True)

    paper = frame.window(left, top, columns, rows)
    paper.fill(palette["paper"])
    lines = _caption(item, columns - 2)
    strokes = Region(left, top + 1, columns, rows - len(lines) - 2)
    is_drawn = can_be_drawn(item.symbol, *strokes.size, look)
    first = rows - len(lines) if is_drawn else (rows - len(lines)) // 2
    paper.text(1, 0, label, palette["print-soft"])
    for y, (text, ink) in enumerate(lines, first):
        paper.centred(y, text, palette[ink], verbatim=True)
    return frame.cells, strokes if is_drawn else Region()


def _caption(item: Item, width: int) -> list[Line]:
    others = ", ".join(item.also[:MOST_OTHERS])
    reading = f"{item.reading} (or {others})" if others else item.reading
    return [
        *((line, "print") for line in lines_of(item.symbol, width, 3)),
        *((line, "print-red") for line in lines_of(reading, width, 3)),
        *((line, "print-teal") for line in lines_of(item.meaning, width, 3)),
    ]


def _spaced(notes: list[Line]) -> list[Line]:
    """Put an empty line above each heading, and one at the end."""
    lines: list[Line] = []
    for text, ink in notes:
        lines += [("", ink), (text, ink)] if ink == "gold" else [(text, ink)]
    return [*lines, ("", "paper")] if lines else []


def _notes(item: Item) -> list[Line]:
    notes = notes_for(item)
    word = notes.example
    texts = {
        "Remember": notes.mnemonic,
        "Sound": notes.sound,
        "In a word": f"{word.symbol} {word.reading}: {word.meaning}" if word else "",
    }
    lines: list[Line] = []
    for heading, text in texts.items():
        if text:
            lines.append((heading, "gold"))
            lines += [(it, "paper") for it in lines_of(text, NOTE_COLUMNS, NOTE_LINES)]
    return lines
