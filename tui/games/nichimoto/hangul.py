"""Where each letter of a Hangul syllable goes in its block, on the grid of the strokes."""

from typing import NamedTuple

UPRIGHT_VOWELS, LEVEL_VOWELS = "ㅏㅑㅓㅕㅣㅐㅒㅔㅖ", "ㅗㅛㅜㅠㅡ"
DOUBLED = "ㄲㄸㅃㅆㅉ"
LEAST_SIZES = {"ㅎ": (0, 7), "ㅊ": (0, 6), "ㅆ": (10, 0), "ㅉ": (10, 0)}
"""The steps across and down that some letters need. In fewer, their strokes run together."""


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


def boxes_for(first: str, vowel: str, final: str = "") -> list[Box]:
    """Place a block's letters, or none if they would not all be legible."""
    if vowel in UPRIGHT_VOWELS:
        right = 8 if first in DOUBLED else 7
        if final:
            boxes = [Box(0, 0, right, 7), Box(right + 2, 0, right + 6, 8), Box(3, 10, 13, 14)]
        else:
            boxes = [Box(0, 2, right, 12), Box(right + 2, 0, right + 6, 14)]
    elif vowel in LEVEL_VOWELS:
        if final:
            boxes = [Box(3, 0, 11, 4), Box(0, 6, 14, 8), Box(3, 10, 11, 14)]
        else:
            boxes = [Box(2, 0, 12, 7), Box(0, 9, 14, 14 if vowel in "ㅜㅠ" else 13)]
    elif final:
        boxes = []
    else:
        boxes = [Box(0, 0, 7, 4 if vowel in "ㅘㅙㅚ" else 5), Box(0, 0, 14, 14)]
    consonants = zip((first, final), boxes[::2], strict=False)
    return boxes if all(_fits(letter, box) for letter, box in consonants) else []


def _fits(letter: str, box: Box) -> bool:
    across, down = LEAST_SIZES.get(letter, (0, 0))
    return box.right - box.left >= across and box.bottom - box.top >= down
