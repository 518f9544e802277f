"""Vision cones as light, from the very functions that detect the player."""

from functools import cache, lru_cache

import numpy as np

from chunks import chunk as marks
from chunks.grids import mask_of
from games.sneak_ops.devices import camera_poses
from games.sneak_ops.guards import cone_of
from games.sneak_ops.stage import Stage
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles, to_mask
from maps.grid import Mask, Point
from tui.games.sneak_ops.inks import CONE_STRENGTHS, number_of
from tui.games.sneak_ops.sheets import InkNumbers

FADE_DISTANCES = 3.7, 2.9, 2.1, 1.5
"""A cone grows a strength brighter within each of these distances of its watcher."""


def cone_light(stage: Stage, room: Room) -> InkNumbers | None:
    """Return the ink of each tile that is watched, and 0 for the others; or `None` for all."""
    guard_ink, camera_ink = ("alert-cone",) * 2 if room.alerted else ("guard-cone", "camera-cone")
    cones = [(cone_of(guard, stage), guard.at, guard_ink) for guard in room.guards]
    for at, facing in camera_poses(stage, room):
        cones.append((stage.cone(at, facing, has_blind_spot=True), at, camera_ink))
    return _together(stage, tuple(cones)) if cones else None


@lru_cache(maxsize=8)
def _together(stage: Stage, cones: tuple[tuple[Tiles, Point, str], ...]) -> InkNumbers:
    light = _one(stage, *cones[0]).copy()
    for cone in cones[1:]:
        np.maximum(light, _one(stage, *cone), out=light)
    return light


@lru_cache(maxsize=512)
def _one(stage: Stage, tiles: Tiles, at: Point, ink: str) -> InkNumbers:
    light: InkNumbers = _fading(stage, at, ink) * to_mask(tiles, stage.chunk.height)
    return light


@lru_cache(maxsize=128)
def _fading(stage: Stage, at: Point, ink: str) -> InkNumbers:
    """Return the ink that each tile would have if a watcher here saw it."""
    holes = _holes(stage)
    y, x = np.indices(holes.shape)
    strengths = 1 + np.digitize(np.hypot(x - at[0], y - at[1]), FADE_DISTANCES)
    strengths[at[1], at[0]] = 1  # A guard stands out better on dim ground.
    strengths[holes] = 0
    return _ramp(ink)[strengths]


@lru_cache(maxsize=8)
def _holes(stage: Stage) -> Mask:
    return mask_of(stage.chunk, marks.HOLE)


@cache
def _ramp(ink: str) -> InkNumbers:
    return np.array([number_of(f"{ink}-{it}") for it in range(len(CONE_STRENGTHS))], np.uint8)
