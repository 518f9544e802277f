"""A room's route as it is written: a word for each move, and a count for repeats, as in `n3 e`."""

import re
import textwrap
from collections.abc import Iterable
from itertools import groupby

from maps.grid import COMPASS
from textfiles.text import quoted

WAIT, STOP, KNOCK, PUNCH = "wait", "stop", "knock", "punch-"
TICK = "tick"
"""A wait of a thirtieth of a second, since a person's run does not keep to whole beats."""
MOVES = {WAIT, TICK, STOP, KNOCK, *COMPASS, *(PUNCH + way for way in COMPASS)}
MOST_BEATS = 3000


def read_route(text: str) -> tuple[str, ...]:
    """Return the move for each beat, or raise ValueError."""
    moves: list[str] = []
    for word in re.findall(r"[^\s,;]+", text.lower()):
        move = word.rstrip("0123456789")
        if move not in MOVES:
            examples = "n3, se, wait5, knock, punch-n or stop"
            raise ValueError(f"{quoted(word)} is not a move of a route, such as {examples}")
        moves += [move] * int(word[len(move) :][:5] or 1)
        if len(moves) > MOST_BEATS:
            raise ValueError(f"a route has at most {MOST_BEATS} moves")
    return tuple(moves)


def route_words(moves: Iterable[str]) -> str:
    runs = ((move, len(list(repeats))) for move, repeats in groupby(moves))
    return " ".join(f"{move}{count if count > 1 else ''}" for move, count in runs)


def write_route(moves: Iterable[str]) -> str:
    """Write a route as a line of TOML, or several."""
    return f"route = {route_in_toml(moves)}"


def route_in_toml(moves: Iterable[str]) -> str:
    words = route_words(moves)
    lines = textwrap.wrap(words, 88, break_on_hyphens=False)
    return f'"{words}"' if len(lines) == 1 else "\n".join(['"""', *lines, '"""'])


def mirror_of(move: str) -> str:
    if move in (WAIT, STOP, KNOCK):
        return move
    return move.translate(str.maketrans("ew", "we"))
