"""Vision cones as light, from the very functions that detect the player."""

from functools import lru_cache
from typing import TypeAlias

import numpy as np

from chunks import chunk as marks
from chunks.chunk import WIDTH
from games.sneak_ops.devices import camera_poses
from games.sneak_ops.guards import cone_of
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles, points_of
from maps.grid import Point, distance_squared
from tui.games.sneak_ops.inks import number_of
from tui.games.sneak_ops.sheets import InkNumbers

Cone: TypeAlias = tuple[Tiles, Point, int, str]
"""The tiles that are watched, from where, how far the cone reaches, and the name of its inks."""

STRENGTHS = 1, 5, 5, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1
"""By the square of the distance from the watcher, who stands out better on dim ground."""
USUAL_REACH = 4
"""The reach that `STRENGTHS` is for. Any other cone fades likewise over its own length."""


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
    rows, lit = stage.chunk.rows, []
    for x, y in points_of(tiles):
        far = -(-distance_squared(at, (x, y)) * USUAL_REACH**2 // reach**2)
        strength = 0 if rows[y][x] == marks.HOLE else STRENGTHS[min(far, len(STRENGTHS) - 1)]
        lit.append((y * WIDTH + x, number_of(f"{inks}-{strength}")))
    return lit
