"""Parasites: eat a cave while antibodies hunt you, in Classic or in Infection."""

from games.engine.game import GameInfo, Options
from games.engine.spec import GameSpec

CLASSIC, INFECTION = "classic", "infection"


def is_infection(options: Options) -> bool:
    return options.get("mode") == INFECTION


INFO = GameInfo(
    id="parasites", title="Parasites", rules_version=1, generator_version=1, has_daily=True
)
SPEC = GameSpec(
    INFO,
    rules="games.parasites.rules:GAME",
    bot="games.parasites.bot:strategy",
    progress="games.parasites.infection.codex:CodexStore",
    daily_modes={INFECTION: is_infection},
    daily_names={"": "Cave", INFECTION: "Infection"},
    leaderboard_titles={"": "Classic", INFECTION: "Infection"},
)
