"""Nim: take one to three matches, and try to take the last."""

from games.engine.game import GameInfo
from games.engine.spec import GameSpec

INFO = GameInfo(id="nim", title="Nim", turn_based=True, counts_wins=True, score_words="{} won")
SPEC = GameSpec(INFO, rules="games.nim.rules:GAME", bot="games.nim.rules:choose")
