"""The fields of Infection that rules 1 digest."""

from games.engine.versions import DigestedFields
from games.parasites.infection.state import Body, Cave, Defender, Journey, Patch, State

DIGESTED: DigestedFields = {
    State: "seed journey cave body phase waited",
    Journey: "strain organs depth score offers is_gorged killed_by",
    Cave: "organ inside flesh total bone feature eaten exit tick fever next_wave next_volley "
    "volleys_left defenders threats secretions heart_phase",
    Body: "x y size alive heading turns goal last_step stride rest blink mutations active ready_at "
    "growth feast fed_at has_shell dash run_up numb_until bud",
    Defender: "kind at due leaves_at doing way lane is_bred",
    Patch: "kind tiles begins ends",
}
