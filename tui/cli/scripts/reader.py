"""The key script format."""

import re
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple, TypeAlias

from games.engine.log import MAX_HOURS
from maps.grid import Point
from textfiles.text import MEGABYTE, BadFile, quoted, read_text
from tui.kit.keys import is_key_name, key_typing

SIZE_LIMIT = 2 * MEGABYTE
LARGEST_WINDOW = 1000, 500
BUTTONS = {"left": 1, "middle": 2, "right": 3}
OTHER_KEY_NAMES = {"esc": "escape", "return": "enter"}


class Press(NamedTuple):
    keys: list[str]


class Drag(NamedTuple):
    """A click is a drag that ends where it starts."""

    start: Point
    end: Point
    button: int


class Hover(NamedTuple):
    at: Point


class Scroll(NamedTuple):
    at: Point
    up: bool


class Wait(NamedTuple):
    seconds: Decimal


class Resize(NamedTuple):
    size: Point


class Paste(NamedTuple):
    text: str


class Expect(NamedTuple):
    text: str


class Choose(NamedTuple):
    label: str


Step: TypeAlias = Choose | Press | Drag | Hover | Scroll | Wait | Resize | Paste | Expect


class Script(NamedTuple):
    path: Path | str
    steps: list[tuple[int, Step]]
    """Each with its line number."""


class BadStep(Exception):
    pass


def read_script(path: Path) -> Script:
    return parse_script(path, read_text(path, SIZE_LIMIT))


def parse_script(path: Path | str, text: str) -> Script:
    steps: list[tuple[int, Step]] = []
    waited = Decimal()
    for number, line in enumerate(text.split("\n"), 1):
        try:
            step = _parse_line(line.strip())
        except BadStep as error:
            raise BadFile(path, str(error), number) from None
        waited += step.seconds if isinstance(step, Wait) else 0
        if waited > MAX_HOURS * 60 * 60:
            raise BadFile(path, f"the waits add up to more than {MAX_HOURS} hours", number)
        if step:
            steps.append((number, step))
    return Script(path, steps)


def _parse_line(line: str) -> Step | None:
    if not line or line.startswith("#"):
        return None
    first_word = re.split(r"[\s#]", line, maxsplit=1)[0]
    command, rest = first_word.lower(), line[len(first_word) :].strip()
    if command in _TEXT_READERS:
        if not rest:
            raise BadStep(f"{command} needs some text after it")
        return _TEXT_READERS[command](rest)
    if command not in _READERS:
        known = ", ".join(sorted([*_READERS, *_TEXT_READERS]))
        raise BadStep(f"there is no command {quoted(first_word)}; the commands are {known}")
    usage, reader = _READERS[command]
    try:
        return reader(*rest.partition("#")[0].split())
    except TypeError:
        raise BadStep(f"write this as: {command} {usage}") from None


def _key(name: str) -> str:
    key = key_typing(name) if len(name) == 1 else OTHER_KEY_NAMES.get(name.lower(), name.lower())
    if not is_key_name(key):
        raise BadStep(f"there is no key {quoted(name)}; try up, enter, escape, space, a or ctrl+q")
    return key


def _number(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", word := word.rstrip(",")):
        raise BadStep(f"{quoted(word)} is not a whole number of 0 or more")
    return int(word)


def _choice(word: str, choices: list[str]) -> str:
    if word.lower() not in choices:
        raise BadStep(f"{quoted(word)} should be one of: {', '.join(choices)}")
    return word.lower()


def _press(first: str, *others: str) -> Press:
    return Press([_key(name) for name in (first, *others)])


def _drag(x: str, y: str, to_x: str, to_y: str, button: str = "left") -> Drag:
    start, end = (_number(x), _number(y)), (_number(to_x), _number(to_y))
    return Drag(start, end, BUTTONS[_choice(button, list(BUTTONS))])


def _wait(seconds: str) -> Wait:
    if re.fullmatch(r"[0-9]+,[0-9]{3}", seconds):
        raise BadStep(f"the comma in {quoted(seconds)} could mean two things; use a point or none")
    if not re.fullmatch(r"[0-9]+[.,]?[0-9]*|\.[0-9]+", seconds):
        raise BadStep(f"{quoted(seconds)} is not a number of seconds, such as 1.5")
    return Wait(Decimal(seconds.replace(",", ".")).min(Decimal(10**9)))


def window_size(columns: str, rows: str) -> Point:
    size = _number(columns), _number(rows)
    if not all(1 <= side <= most for side, most in zip(size, LARGEST_WINDOW, strict=True)):
        raise BadStep("a window is from 1x1 to {}x{}".format(*LARGEST_WINDOW))
    return size


_TEXT_READERS: dict[str, Callable[[str], Step]] = {
    "type": lambda text: Press([_key(letter) for letter in text]),
    "paste": Paste,
    "expect": Expect,
    "choose": Choose,
}
_READERS: dict[str, tuple[str, Callable[..., Step]]] = {
    "press": ("KEY...", _press),
    "click": ("COLUMN ROW [right|middle]", lambda x, y, button="left": _drag(x, y, x, y, button)),
    "drag": ("COLUMN ROW COLUMN ROW [right|middle]", _drag),
    "hover": ("COLUMN ROW", lambda x, y: Hover((_number(x), _number(y)))),
    "scroll": (
        "COLUMN ROW up|down",
        lambda x, y, way: Scroll((_number(x), _number(y)), _choice(way, ["up", "down"]) == "up"),
    ),
    "wait": ("SECONDS", _wait),
    "resize": ("COLUMNS ROWS", lambda columns, rows: Resize(window_size(columns, rows))),
}
