"""Vision cones as light, from the very functions that detect the player."""

from functools import cache, lru_cache
from typing import TypeAlias

import numpy as np

from chunks import chunk as marks
from chunks.chunk import WIDTH
from games.sneak_ops.devices import camera_poses
from games.sneak_ops.guards import BLIND, cone_of
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles, points_of
from maps.grid import Point
from tui.games.sneak_ops.inks import number_of
from tui.games.sneak_ops.sheets import InkNumbers

Cone: TypeAlias = tuple[Tiles, Point, int, str]
"""The tiles that are watched, from where, how far the cone reaches, and the name of its inks."""

STRENGTHS = 1, 5, 5, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1
"""By the square of the distance from the watcher, who stands out better on dim ground."""
USUAL_REACH = 4
"""The reach that `STRENGTHS` is for. Any other cone fades likewise over its own length."""


def what_cones_show(stage: Stage, room: Room) -> object:
    """Return a cache key for a room's cones, far quicker to find than to draw them."""
    guards = [(guard.at, guard.facing, guard.doing in BLIND) for guard in room.guards]
    return room.alerted, guards, stage.sweeps and camera_poses(stage, room)


def cone_light(stage: Stage, room: Room) -> InkNumbers | None:
    """Return the ink of each tile that is watched, and 0 for the others; or `None` for all."""
    guard_ink, camera_ink = ("alert-cone",) * 2 if room.alerted else ("guard-cone", "camera-cone")
    cones = [
        (cone_of(guard, stage), guard.at, stage.sights[guard.number][1], guard_ink)
        for guard in room.guards
    ]
    for at, facing in camera_poses(stage, room):
        cones.append((stage.cone(at, facing, has_blind_spot=True), at, stage.sight[1], camera_ink))
    return _together(stage, tuple(cones)) if cones else None


@lru_cache(maxsize=8)
def _together(stage: Stage, cones: tuple[Cone, ...]) -> InkNumbers:
    # A cone has so few tiles that plain loops are quicker than arrays.
    light = bytearray(stage.chunk.height * WIDTH)
    for cone in cones:
        for place, ink in _lit_by(stage, cone):
            if ink > light[place]:
                light[place] = ink
    return np.ndarray((stage.chunk.height, WIDTH), np.uint8, light)


@lru_cache(maxsize=512)
def _lit_by(stage: Stage, cone: Cone) -> list[tuple[int, int]]:
    tiles, at, reach, inks = cone
    rows, (from_x, from_y), fading = stage.chunk.rows, at, _fading(inks, reach)
    lit = []
    for x, y in points_of(tiles):
        if rows[y][x] == marks.HOLE:
            lit.append((y * WIDTH + x, number_of(f"{inks}-0")))
        else:
            lit.append((y * WIDTH + x, fading[(x - from_x) ** 2 + (y - from_y) ** 2]))
    return lit


@cache
def _fading(inks: str, reach: int) -> list[int]:
    """List a cone's inks by the square of the distance from its watcher."""
    usual = (-(-far * USUAL_REACH**2 // reach**2) for far in range((reach + 1) ** 2))
    return [number_of(f"{inks}-{STRENGTHS[min(far, len(STRENGTHS) - 1)]}") for far in usual]
