"""The cave as plain data, for programs. It leaves out the plans and timers of the defences."""

from typing import Any

from games.engine.game import Observation
from games.parasites.body import points_to_growth
from games.parasites.levels import cave_rows
from games.parasites.state import Parasite, View
from games.parasites.steering import intended_heading


def observation_of(view: View) -> Observation:
    can_grow = view.parasite.size < view.numbers.largest_size
    return {
        "phase": "lost" if not view.parasite.alive else "cleared" if view.cleared else "playing",
        "level": view.level,
        "score": view.score,
        "points_to_grow": points_to_growth(view.score, view.numbers) if can_grow else None,
        "flesh_left": view.cave.flesh_left,
        "map": cave_rows(view.cave),
        "parasite": parasite_of(view.parasite),
        "antibodies": [{"at": [it.x, it.y], "awake": not it.warning} for it in view.antibodies],
        "pills": [{"at": [pill.x, pill.y]} for pill in view.pills],
    }


def parasite_of(parasite: Parasite) -> dict[str, Any]:
    heading = intended_heading(parasite)
    return {
        "at": [parasite.x, parasite.y],
        "size": parasite.size,
        "heading": heading.value if heading else None,
        "goal": list(parasite.goal) if parasite.goal else None,
        "ready": parasite.rest <= 1,
        "blinking": parasite.blink > 0,
    }
