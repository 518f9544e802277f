"""Sneak Ops: real-time stealth, with a new level every day."""

from typing import Literal

from msgspec import Struct

from games.engine.game import GameInfo
from games.engine.spec import GameSpec
from games.sneak_ops.versions import generator_of, rules_of_leaderboard

INFO = GameInfo(
    id="sneak-ops",
    title="Sneak Ops",
    rules_version=2,
    generator_version=2,
    has_daily=True,
    score_words="{} disks",
)


class SneakOpsSettings(Struct, frozen=True):
    pace: Literal["real", "turns"] = "real"
    tips: bool = True
    free_checkpoints: bool = False
    stop_when_spotted: bool = True
    always_sprites: bool = False
    """Set by zooming in on a small screen."""


SPEC = GameSpec(
    INFO,
    rules="games.sneak_ops.rules:GAME",
    settings=SneakOpsSettings,
    progress="games.sneak_ops.progress:CareerStore",
    daily_names={"": "Mission"},
    habit="games.sneak_ops.progress:habit_of",
    generator_on=generator_of,
    rules_of_leaderboard=rules_of_leaderboard,
    leaderboard_titles={
        "daily real": "Daily level",
        "daily turns": "Daily level, turns",
        "gauntlet real": "Gauntlet",
        "gauntlet turns": "Gauntlet, turns",
    },
)
