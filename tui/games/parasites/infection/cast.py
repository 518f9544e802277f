"""Drawing all that moves in Infection."""

from collections.abc import Iterator, Mapping
from math import isqrt
from typing import NamedTuple

from games.parasites.infection import numbers
from games.parasites.infection.contact import can_swallow
from games.parasites.infection.state import Defender, View
from games.parasites.infection.tiles import ROW, WAYS, each, point_of
from maps.grid import Direction, Point
from tui.games.parasites import shapes as classic
from tui.games.parasites.creatures import CHEW_TICKS, Creatures, Place
from tui.games.parasites.edges import mark_edge
from tui.games.parasites.infection import shapes
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.pixels import Pixels, Sprite

EDGE_SIGNS = {
    "antibody": ("●", "antibody-1"),
    "macrophage": ("M", "macrophage-1"),
    "killer": ("K", "killer-0"),
    "breeder": ("B", "breeder-0"),
}
WAKING_TICKS = 15
"""A dazed defender looks itself again for this long before it can wound."""
FALLING_TICKS = 16


def corner_of(tiles: int) -> Point:
    return point_of(next(each(tiles)))


def place_of(defender: Defender, now: int) -> Place:
    """Interpolate a defender's top left corner, part of the way through its last step."""
    y, x = divmod(defender.at, ROW)
    stride = 1 if defender.lane else numbers.BREEDS[defender.kind].step
    if (behind := 1 - (now + 1 - defender.moved_at) / stride) <= 0:
        return x, y
    from_y, from_x = divmod(defender.came_from, ROW)
    return x + (from_x - x) * behind, y + (from_y - y) * behind


class Pose(NamedTuple):
    """How a defender looks in one frame."""

    defender: Defender
    place: Place
    is_faint: bool
    is_edible: bool


def _danger_of(pose: Pose) -> tuple[bool, int]:
    return bool(pose.defender.lane), pose.defender.side


class Cast(Creatures):
    def poses(self, view: View) -> list[Pose]:
        now, body, poses = view.cave.tick, view.body, []
        for defender in view.cave.defenders:
            kind, wait = defender.kind, defender.due - now
            doing = "hunting" if wait <= WAKING_TICKS else defender.doing
            is_faint = defender.doing == "coming" and self.is_faint(wait)
            is_edible = kind != "breeder" and can_swallow(body, kind, doing)
            poses.append(Pose(defender, place_of(defender, now), is_faint, is_edible))
        return poses

    def stamp_sprites(
        self, pixels: Pixels, view: View, body_place: Place, poses: list[Pose]
    ) -> None:
        now, body, pixel_of = view.cave.tick, view.body, self.camera.pixel_of
        for sprite, corner in self._props(view):
            sprite.stamp(pixels, *pixel_of(*corner))
        skin = shapes.SHELL_LEGEND if body.has_shell else shapes.LEGEND
        self.stamp_parasite(pixels, body, body_place, now, skin)
        # Defenders go on top, or a blinking body could hide one until it wounded.
        for defender, place, is_faint, is_edible in poses:
            legend = shapes.DAZED_LEGEND if is_edible and not is_faint else shapes.LEGEND
            if defender.kind != "antibody":
                sprite = self._sprite_of(defender, now, shapes.FAINT_LEGEND if is_faint else legend)
                sprite.stamp(pixels, *pixel_of(*place))
            elif not self.balls_are_glyphs:
                self.stamp_ball(pixels, place, is_faint, legend)

    def write_glyphs(self, frame: Frame, view: View, body_place: Place, poses: list[Pose]) -> None:
        for defender, place, is_faint, is_edible in poses if self.balls_are_glyphs else ():
            if defender.kind == "antibody":
                self.write_ball(frame, place, is_faint, "dazed-1" if is_edible else "antibody-1")
        self.write_parasite(frame, view.body, body_place, view.cave.tick)

    def mark_edges(self, frame: Frame, view: View, poses: list[Pose]) -> None:
        """Point at each defender, pill and goal that is out of view or could be under a banner."""
        cave, palette, camera = view.cave, self.palette, self.camera
        marks = [(corner_of(cave.exit), numbers.EXIT_SIDE, "◆", "exit-1")] if cave.exit else []
        for threat in cave.threats:
            if threat.kind == "pill":
                marks.append((corner_of(threat.tiles), numbers.PILL_SIDE, "=", "pill-0"))
        # A defender wholly between these pixels is clear of the edges and of the banner's rows.
        zoom, left, top = camera.zoom, camera.left, camera.top + 2
        right, bottom = left + camera.view[0] - 1, top + camera.view[1] - 5
        outlying = []
        for pose in poses:
            (y, x), side = divmod(pose.defender.at, ROW), pose.defender.side
            if not (
                left <= x * zoom <= right - side * zoom and top <= y * zoom <= bottom - side * zoom
            ):
                outlying.append(pose)
        # The most dangerous come last, to be on top.
        for defender, _, _, is_edible in sorted(outlying, key=_danger_of):
            sign, ink = EDGE_SIGNS[defender.kind]
            ink = "dazed-1" if is_edible else ink
            marks.append((point_of(defender.at), defender.side, sign, ink))
        for (x, y), side, sign, ink in marks:
            cell = camera.cell_of(x + side / 2, y + side / 2)
            colors = palette[ink], palette["ground-0"]
            mark_edge(frame, cell, sign, *(colors[::-1] if sign == "◆" else colors), inset=1)

    def _props(self, view: View) -> Iterator[tuple[Sprite, Point]]:
        cave, zoom, now = view.cave, self.camera.zoom, view.cave.tick
        if cave.exit:
            how = numbers.EXIT_SIDE * zoom, self.phase(now, 5, 3)
            yield self.sprite(shapes.way_on, *how, legend=shapes.LEGEND), corner_of(cave.exit)
        for patch in cave.secretions:
            if patch.kind == "decoy":
                twin = max(isqrt(patch.tiles.bit_count()) * zoom, 2), Direction.RIGHT, False
                sprite = self.sprite(classic.parasite, *twin, legend=shapes.DECOY_LEGEND)
                yield sprite, corner_of(patch.tiles)
        if view.body.bud is not None:
            chewing = max(zoom, 2), Direction.RIGHT, bool(self.phase(now, 7, 2))
            sprite = self.sprite(classic.parasite, *chewing)
            yield sprite, point_of(view.body.bud)
        for pill in cave.threats:
            if pill.kind == "pill" and pill.begins - now < FALLING_TICKS:
                # It is a tile wide as it falls, and fills its mark once it has landed.
                (x, y), inset = corner_of(pill.tiles), int(now < pill.begins)
                turn = self.phase(now, CHEW_TICKS, classic.PILL_TURNS)
                sprite = self.sprite(classic.pill, (numbers.PILL_SIDE - 2 * inset) * zoom, turn)
                yield sprite, (x + inset, y + inset)

    def _sprite_of(self, defender: Defender, now: int, legend: Mapping[str, str]) -> Sprite:
        side = defender.side * self.camera.zoom
        if defender.kind == "macrophage":
            wobble = self.phase(now, 6, shapes.WOBBLES)
            return self.sprite(shapes.macrophage, side, wobble, legend=legend)
        if defender.kind == "killer":
            way = defender.way if defender.lane else defender.at - defender.came_from
            return self.sprite(shapes.killer, side, WAYS.get(way, Direction.RIGHT), legend=legend)
        is_swollen = defender.due - now < numbers.BROOD_WARNING
        return self.sprite(shapes.breeder, side, is_swollen, legend=legend)
