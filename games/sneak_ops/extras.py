"""Trails and calendar frames, which duplicates buy once every skin has been won."""

from typing import Literal, TypeAlias, get_args

Trail: TypeAlias = Literal[
    "dots", "bubbles", "crumbs", "petals", "frost", "ripples", "embers", "notes", "binary",
    "snooze", "hearts", "rainbow", "stardust", "comet",
]  # fmt: skip
CalendarFrame: TypeAlias = Literal[
    "plain", "blueprint", "dossier", "barbed", "hazard", "ivy", "circuit", "laser", "vault",
    "neon", "gilded",
]  # fmt: skip
Extra: TypeAlias = Trail | CalendarFrame

TRAIL_NAMES: tuple[Trail, ...] = get_args(Trail)
FRAME_NAMES: tuple[CalendarFrame, ...] = get_args(CalendarFrame)

PRICES: dict[Extra, int] = {
    name: place and 3 + place
    for names in (TRAIL_NAMES, FRAME_NAMES)
    for place, name in enumerate(names)
}
"""What each costs in duplicates. The first of each kind is free, and the rest take a year."""
