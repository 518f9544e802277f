"""Parasites: eat a cave while antibodies hunt you."""

from games.engine.game import GameInfo
from games.engine.spec import GameSpec

INFO = GameInfo(
    id="parasites", title="Parasites", rules_version=1, generator_version=1, has_daily=True
)
SPEC = GameSpec(INFO, rules="games.parasites.rules:GAME", bot="games.parasites.bot:strategy")
