"""A run as plain data, for programs. It leaves out when the next wave or dose is due."""

from typing import Any

import numpy as np

from games.engine.game import Observation
from games.parasites.infection import heart, numbers
from games.parasites.infection.hazards import pulses_at, rightward_currents, wind
from games.parasites.infection.organs import HEART
from games.parasites.infection.state import NEVER, Cave, Defender, Patch, View
from games.parasites.infection.tiles import WAYS, each, mask_of, point_of
from games.parasites.observation import parasite_of

FEATURE_MARKS = {"throat": "m", "liver": ",", "nerves": "-"}


def observation_of(view: View) -> Observation:
    journey, cave, body = view.journey, view.cave, view.body
    gust, is_blowing = wind(cave)
    to_grow = numbers.TILES_TO_GROW[body.size]
    return {
        "phase": view.phase,
        "offers": list(journey.offers),
        "strain": journey.strain,
        "cave": journey.depth,
        "organ": cave.organ,
        "score": journey.score,
        "multiple": body.multiple,
        "percent_eaten": cave.percent_eaten,
        "temperature": numbers.NORMAL_TEMPERATURE + cave.fever,
        "map": cave_rows(cave),
        "parasite": parasite_of(body)
        | {
            "tiles_to_grow": max(to_grow - body.growth, 0) if to_grow else None,
            "mutations": list(body.mutations),
            "active": body.active,
            "active_in": max(body.ready_at - cave.tick, 0),
            "shell": body.has_shell,
            "bud": None if body.bud is None else list(point_of(body.bud)),
        },
        "defenders": [_defender(it) for it in cave.defenders],
        "patches": [_patch(it, cave.tick) for it in (*cave.threats, *cave.secretions)],
        "gust": {"way": WAYS[gust].value, "blowing": is_blowing} if gust else None,
        "heart_phase": cave.heart_phase + 1 if cave.organ == HEART else None,
    }


def cave_rows(cave: Cave) -> list[str]:
    marks = np.full(cave.size[::-1], "X")
    layers: list[tuple[str, int]] = [(".", cave.inside), ("#", cave.flesh), ("B", cave.bone)]
    if mark := FEATURE_MARKS.get(cave.organ):
        layers.append((mark, cave.feature & ~cave.flesh))
    for mark, tiles in (*layers, *_moving_marks(cave), ("E", cave.exit)):
        marks[mask_of(tiles, cave.size)] = mark
    return ["".join(row) for row in marks.tolist()]


def _moving_marks(cave: Cave) -> list[tuple[str, int]]:
    if cave.organ == "nerves":
        return [("=", cave.feature & cave.flesh), ("*", pulses_at(cave, cave.tick))]
    if cave.organ == "veins":
        return [("<", cave.feature), (">", rightward_currents(cave))]
    if cave.organ == HEART:
        core = heart.core(cave.heart_phase)
        return [("H", core & ~cave.inside), ("h", core & cave.flesh)]
    return []


def _points(tiles: int) -> list[list[int]]:
    return [list(point_of(tile)) for tile in each(tiles)]


def _defender(defender: Defender) -> dict[str, Any]:
    return {
        "kind": defender.kind,
        "at": list(point_of(defender.at)),
        "size": defender.side,
        "doing": defender.doing,
        "line": _points(defender.lane),
    }


def _patch(patch: Patch, now: int) -> dict[str, Any]:
    return {
        "kind": patch.kind,
        "tiles": _points(patch.tiles),
        "begins_in": max(patch.begins - now, 0),
        "ends_in": None if patch.ends == NEVER else patch.ends - now,
    }
