"""How many colours a terminal has, and what an RGB colour becomes in it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct
from rich.color import Color
from rich.style import Style

Depth: TypeAlias = Literal["true", "256", "16", "none"]
Rgb: TypeAlias = int
"""A colour as 0xRRGGBB."""

TRUE_COLOR_TERMS = {"alacritty", "foot", "wezterm", "xterm-ghostty", "xterm-kitty"}
"""Terminals known by name to have true colour, since OpenSSH passes on TERM but not COLORTERM."""
NO_COLOR_TERM = re.compile(r"dumb|vt[1-5][0-9][0-9]?(-(?!.*color).*)?|.*-(mono|m|m[12b]|nc)")
SIXTEEN_COLOR_TERM = re.compile(
    r"ansi|cons25|cygwin|linux|putty|rxvt|screen|screen\.(linux|rxvt)|tmux|xterm|.*-(8|16|88)?color"
)

ANSI: dict[str, Rgb] = {
    "black": 0x000000,
    "red": 0xAA0000,
    "green": 0x00AA00,
    "yellow": 0xAA5500,
    "blue": 0x0000AA,
    "magenta": 0xAA00AA,
    "cyan": 0x00AAAA,
    "white": 0xAAAAAA,
    "grey": 0x555555,
    "RED": 0xFF5555,
    "GREEN": 0x55FF55,
    "YELLOW": 0xFFFF55,
    "BLUE": 0x5555FF,
    "MAGENTA": 0xFF55FF,
    "CYAN": 0x55FFFF,
    "WHITE": 0xFFFFFF,
}
"""The sixteen ANSI colours in order; capitals are the bright ones."""

_CUBE = (0, 95, 135, 175, 215, 255)
XTERM: dict[int, Rgb] = dict(
    enumerate(
        [r << 16 | g << 8 | b for r in _CUBE for g in _CUBE for b in _CUBE]
        + [0x010101 * grey for grey in range(8, 239, 10)],
        start=16,
    )
)
"""The colours of the 256 that no terminal theme changes."""

_NUMBERED: dict[str, dict[Rgb, int]] = {
    "256": {rgb: number for number, rgb in XTERM.items()},
    "16": {rgb: number for number, rgb in enumerate(ANSI.values())},
}


class Look(Struct, frozen=True):
    """The terminal's colour depth, and the player's settings that change how things are drawn."""

    depth: Depth = "true"
    ascii: bool = False
    color_blind: bool = False
    reduced_motion: bool = False
    glyphs_overflow: bool = False
    """Whether a large glyph may spill into a blank after it. Many terminals cut it in half."""

    @property
    def plain(self) -> bool:
        """Whether pictures must be made of patterns, for want of colours or of half blocks."""
        return self.ascii or self.depth == "none"


def detect_depth(environment: Mapping[str, str]) -> Depth:
    """Work out a terminal's colours. COLORTERM is inherited, so it may speak of an outer one."""
    term = environment.get("TERM", "")
    if environment.get("NO_COLOR") or NO_COLOR_TERM.fullmatch(term):
        return "none"
    is_claimed = (
        environment.get("COLORTERM") in ("truecolor", "24bit") or "WT_SESSION" in environment
    )
    is_known = term in TRUE_COLOR_TERMS or term.endswith("-direct")
    if (is_known or is_claimed) and not is_gnu_screen(environment) and term != "linux":
        return "true"
    return "16" if SIXTEEN_COLOR_TERM.fullmatch(term) else "256"


def is_gnu_screen(environment: Mapping[str, str]) -> bool:
    """Tell whether output may go to GNU screen, which scrambles true colour. tmux converts it."""
    has_signs = "STY" in environment or environment.get("TERM", "").startswith("screen")
    return has_signs and "TMUX" not in environment


def channels(rgb: Rgb) -> tuple[int, int, int]:
    return rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF


def blend(under: Rgb, over: Rgb, share: float) -> Rgb:
    pairs = zip(channels(under), channels(over), strict=True)
    return int.from_bytes(bytes(round(old + (new - old) * share) for old, new in pairs))


def brightness(rgb: Rgb) -> float:
    """Return a colour's brightness, from 0 to just under 1."""
    red, green, blue = channels(rgb)
    return (3 * red + 6 * green + blue) / 2560


def is_bright(rgb: Rgb) -> bool:
    return brightness(rgb) > 1400 / 2560


@lru_cache(maxsize=4096)
def terminal_color(rgb: Rgb, depth: Depth) -> Color:
    """Find the nearest colour at a depth.

    Palettes pick from each depth's own, so most are exact.
    """
    if depth == "true":
        return Color.from_rgb(*channels(rgb))
    numbered = _NUMBERED[depth]
    if rgb not in numbered:
        rgb = min(numbered, key=lambda candidate: _distance(candidate, rgb))
    return Color.from_ansi(numbered[rgb])


def _distance(one: Rgb, other: Rgb) -> int:
    return sum((a - b) ** 2 for a, b in zip(channels(one), channels(other), strict=True))


@lru_cache(maxsize=4096)
def cell_style(foreground: Rgb, background: Rgb, depth: Depth) -> Style:
    """Return a cell's style. With no colour, a bright background becomes reverse video."""
    if depth == "none":
        return Style(reverse=is_bright(background))
    return Style.from_color(terminal_color(foreground, depth), terminal_color(background, depth))
