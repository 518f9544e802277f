"""Sneak Ops: real-time stealth, with a new level every day."""

from games.engine.game import GameInfo

INFO = GameInfo(
    id="sneak-ops",
    title="Sneak Ops",
    rules_version=1,
    generator_version=1,
    has_daily=True,
    score_words="{} disks",
)
