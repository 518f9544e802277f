"""The fields that each rules version digests. A released version's list never changes."""

from games.engine.versions import DigestedFields
from games.parasites.infection import digests as infection
from games.parasites.state import Antibody, Cave, Parasite, Pill, State

DIGESTED: dict[int, DigestedFields] = {
    1: {
        State: "seed level cave parasite antibodies pills score tick level_tick intermission",
        Cave: "tiles rooms flesh_at_first flesh_left",
        Parasite: "x y size alive heading turns goal last_step stride rest blink",
        Antibody: "x y came_from warning replan_in rest route",
        Pill: "x y life",
        **infection.DIGESTED,
    }
}
