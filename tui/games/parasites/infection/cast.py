"""Drawing all that moves in Infection."""

from collections.abc import Iterator, Mapping
from math import isqrt

from games.parasites.infection import numbers
from games.parasites.infection.contact import can_swallow
from games.parasites.infection.state import Defender, View
from games.parasites.infection.tiles import WAYS, each, point_of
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
    (x, y), (from_x, from_y) = point_of(defender.at), point_of(defender.came_from)
    stride = 1 if defender.lane else numbers.BREEDS[defender.kind].step
    behind = max(1 - (now + 1 - defender.moved_at) / stride, 0)
    return x + (from_x - x) * behind, y + (from_y - y) * behind


def looks_edible(defender: Defender, view: View) -> bool:
    is_waking = defender.due - view.cave.tick <= WAKING_TICKS
    doing = "hunting" if is_waking else defender.doing
    return defender.kind != "breeder" and can_swallow(view.body, defender.kind, doing)


class Cast(Creatures):
    def stamp_sprites(self, pixels: Pixels, view: View, body_place: Place) -> None:
        cave, body, pixel_of = view.cave, view.body, self.camera.pixel_of
        for sprite, corner in self._props(view):
            sprite.stamp(pixels, *pixel_of(*corner))
        skin = shapes.SHELL_LEGEND if body.has_shell else shapes.LEGEND
        self.stamp_parasite(pixels, body, body_place, cave.tick, skin)
        # Defenders go on top, or a blinking body could hide one until it wounded.
        for defender in cave.defenders:
            place, legend = place_of(defender, cave.tick), self._legend_of(defender, view)
            if defender.kind != "antibody":
                self._sprite_of(defender, cave.tick, legend).stamp(pixels, *pixel_of(*place))
            elif legend is shapes.FAINT_LEGEND:
                self.stamp_ball(pixels, place, True, shapes.LEGEND)
            else:
                self.stamp_ball(pixels, place, False, legend)

    def write_glyphs(self, frame: Frame, view: View, body_place: Place) -> None:
        now = view.cave.tick
        for defender in view.cave.defenders:
            if defender.kind == "antibody":
                legend = self._legend_of(defender, view)
                ink = "dazed-1" if legend is shapes.DAZED_LEGEND else "antibody-1"
                self.write_ball(frame, place_of(defender, now), legend is shapes.FAINT_LEGEND, ink)
        self.write_parasite(frame, view.body, body_place, now)

    def mark_edges(self, frame: Frame, view: View) -> None:
        """Point at each defender, pill and goal that is out of view or could be under a banner."""
        cave, palette = view.cave, self.palette
        marks = [
            (corner_of(it.tiles), 3, "=", "pill-0") for it in cave.threats if it.kind == "pill"
        ]
        # The most dangerous come last, to be on top.
        for defender in sorted(cave.defenders, key=lambda it: (bool(it.lane), it.side)):
            sign, ink = EDGE_SIGNS[defender.kind]
            ink = "dazed-1" if looks_edible(defender, view) else ink
            marks.append((point_of(defender.at), defender.side, sign, ink))
        if cave.exit:
            marks.insert(0, (corner_of(cave.exit), numbers.EXIT_SIDE, "◆", "exit-1"))
        for (x, y), side, sign, ink in marks:
            cell = self.camera.cell_of(x + side / 2, y + side / 2)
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

    def _legend_of(self, defender: Defender, view: View) -> Mapping[str, str]:
        if defender.doing == "coming" and self.is_faint(defender.due - view.cave.tick):
            return shapes.FAINT_LEGEND
        return shapes.DAZED_LEGEND if looks_edible(defender, view) else shapes.LEGEND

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
