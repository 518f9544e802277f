"""Checks that games share for the options that they are started with."""

from games.engine.game import BadOption, Options
from textfiles.text import quoted


def with_defaults(options: Options, defaults: Options) -> Options:
    for name in options:
        if name not in defaults:
            known = ", ".join(defaults)
            raise BadOption(f"there is no option {quoted(name)}; this game has: {known}")
    return {**defaults, **options}


def whole_number(options: Options, name: str, least: int, most: int) -> int:
    text = str(options[name]).strip()
    if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
        raise BadOption(f"{name} must be a whole number from {least} to {most}, not {quoted(text)}")
    return int(text)


def one_of(options: Options, name: str, choices: tuple[str, ...]) -> str:
    text = str(options[name]).strip().lower()
    if text not in choices:
        raise BadOption(f"{name} must be one of {', '.join(choices)}, not {quoted(text)}")
    return text
