"""Words with marks, and screens that disagree about how wide they are, as terminals do."""

import unicodedata

import pyte
from rich.cells import cell_len

WORDS = [
    "कि",
    "नहीं",
    "क्षत्रिय",
    "น้ำ",
    "שָׁלוֹם",
    "كِتَاب",
    "می\u200cرود",
    "അവന്\u200d",
    "q\u0323\u0301",
    "\u1112\u119e\u11ab",
    "葛\U000e0100",
    "❤\ufe0f",
    "1\ufe0f\u20e3",
    "👍🏽",
    "🫠",
    "👩\u200d👩\u200d👧",
    "🇮🇳",
    "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
]


class NarrowScreen(pyte.Screen):
    """Gives marks no cell, as kitty does. pyte's own screen drops the text after some marks."""

    def width_of(self, character):
        return cell_len(character)

    def draw(self, data):
        for character in data:
            row, x, width = self.buffer[self.cursor.y], self.cursor.x, self.width_of(character)
            assert x + width <= self.columns, "the text ran off the screen"
            if not width:
                x -= 1 if row[x - 1].data else 2
                row[x] = row[x]._replace(data=row[x].data + character)
            for offset, text in enumerate([character, ""][:width]):
                row[x + offset] = self.cursor.attrs._replace(data=text)
            self.cursor.x += width


class WideScreen(NarrowScreen):
    """Gives cells to spacing marks and skin tones, as xterm does."""

    def width_of(self, character):
        if "🏻" <= character <= "🏿":
            return 2
        return 1 if unicodedata.category(character) == "Mc" else cell_len(character)


class OldScreen(NarrowScreen):
    """Gives every mark and joiner a cell, and a new emoji only one, as older consoles do."""

    def width_of(self, character):
        return 1 if character == "🫠" else max(cell_len(character), 1)

    def draw(self, data):
        for character in data:
            if self.cursor.x + self.width_of(character) <= self.columns:
                super().draw(character)


def cells_of(screen):
    """What the eye would see: a space has no foreground."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [(c.data, c.data.strip() and c.fg, c.bg, c.reverse) for c in cells]
