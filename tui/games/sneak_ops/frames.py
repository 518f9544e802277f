"""The frames that the calendar can be given."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

from textual.content import Content
from textual.widget import Widget

from games.sneak_ops.extras import CalendarFrame
from tui.kit.widgets.base import ArcadeWidget


class FrameLook(NamedTuple):
    name: str
    motto: str
    corners: str
    """Top left, top right, bottom left and bottom right."""
    across: str
    down: str
    inks: tuple[str, ...]
    """Chrome inks. Like the glyphs of `across` and `down`, they repeat along each side."""


NEON = ("logo-4",) * 3 + ("sky",) * 3 + ("mint",) * 3
BLOSSOM = "mint", "mint", "logo-4"
GILT = "logo-2", "gold", "logo-0", "gold"
FRAMES: dict[CalendarFrame, FrameLook] = {
    "plain": FrameLook("Plain", "It keeps the days in.", "╭╮╰╯", "─", "│", ("rule",)),
    "blueprint": FrameLook("Blueprint", "Drawn to scale.", "┼┼┼┼", "───┼", "│┼", ("sky",)),
    "dossier": FrameLook("Dossier", "Tear along the line.", "┌┐└┘", "╌", "┆", ("logo-0",)),
    "barbed": FrameLook("Barbed Wire", "Keep out.", "××××", "──×", "│×", ("muted",)),
    "hazard": FrameLook("Hazard", "Mind the edge.", "████", "◢◤", "◢◤", ("gold",)),
    "ivy": FrameLook("Ivy", "The base was long ago.", "****", "~~*", "()*", BLOSSOM),
    "circuit": FrameLook("Circuit", "Every day is wired.", "○○○○", "──┬─○─┴─", "│├○┤", ("mint",)),
    "laser": FrameLook("Laser", "Do not touch.", "■■■■", "━", "┃", ("alarm",)),
    "vault": FrameLook("Vault", "Riveted shut.", "╬╬╬╬", "═══•", "┃•", ("paper", "muted")),
    "neon": FrameLook("Neon", "Open all night.", "┏┓┗┛", "━", "┃", NEON),
    "gilded": FrameLook("Gilded", "Fit for the gallery.", "★★★★", "═◆═·", "┃◆", GILT),
}


def frame_lines(look: FrameLook, width: int, height: int, title: str = "") -> list[Content]:
    """Draw an empty frame, with a title where a panel has its own."""
    inks = [f"${ink}" for ink in look.inks]

    def edge(corners: Sequence[str]) -> Content:
        glyphs = corners[0], *islice(cycle(look.across), max(width - 2, 0)), corners[1]
        return Content.assemble(*zip(glyphs, cycle(inks), strict=False))

    top = edge(look.corners[:2])
    if title:
        top = Content.assemble(top[:2], (f" {title} ", "bold $paper"), top[len(title) + 4 :])
    sides = islice(zip(cycle(look.down), cycle(inks), strict=False), max(height - 2, 0))
    middle = (Content.assemble(side, " " * (width - 2), side) for side in sides)
    return [top, *middle, edge(look.corners[2:])]


class FramedPanel(ArcadeWidget):
    """A panel that draws its own border, round a child whose margin leaves room for it."""

    def __init__(self, title: str, child: Widget) -> None:
        super().__init__(child)
        self.heading = title
        self.frame: CalendarFrame = "plain"

    def render(self) -> Content:
        return Content("\n").join(frame_lines(FRAMES[self.frame], *self.size, self.heading))
