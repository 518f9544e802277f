"""Nim: take one to three matches, and try to take the last."""

from games.engine.game import GameInfo

INFO = GameInfo(id="nim", title="Nim", turn_based=True, counts_wins=True, score_words="{} won")
