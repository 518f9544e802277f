"""How alike two chunks are once mirroring, stretching and dressing are taken away."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations, groupby

from chunks import chunk as marks
from chunks.chunk import Chunk

TOO_ALIKE = 0.7

_BLOCKED = marks.SOLID + marks.HOLE
_BARE = str.maketrans(dict.fromkeys(marks.MARKS, ".") | dict.fromkeys(_BLOCKED, "#"))


def skeleton(chunk: Chunk) -> list[str]:
    """Reduce a chunk to blocked and open tiles, without repeated rows or the usual empty ones."""
    rows = (row[1:-1].translate(_BARE) for row in chunk.rows[1:-1])
    return [row for row, _ in groupby(row for row in rows if "#" in row)]


def likeness(one: Sequence[str], other: Sequence[str]) -> float:
    """Score two skeletons' similarity from 0 to 1, taking the best of their reflections."""
    mirrored = [row[::-1] for row in other]
    ways = other, other[::-1], mirrored, mirrored[::-1]
    return max(SequenceMatcher(None, one, way, autojunk=False).ratio() for way in ways)


def pairs_too_alike(
    chunks: Sequence[Chunk], others: Sequence[Chunk] = ()
) -> Iterator[tuple[Chunk, Chunk, float]]:
    """Yield the pairs that are too alike, among `chunks` and between them and `others`."""
    skeletons = {chunk: skeleton(chunk) for chunk in (*chunks, *others)}
    for one, other in (*combinations(chunks, 2), *((a, b) for a in chunks for b in others)):
        if (score := likeness(skeletons[one], skeletons[other])) >= TOO_ALIKE:
            yield one, other, score
