"""The finished matches, to choose one for Review."""

from collections.abc import Sequence
from functools import cache, partial

from games import open_run
from games.engine.game import BadOption
from games.engine.run import AnyRun, Drift
from games.once_a_pawn import INFO
from maps.chessboard.position import Position
from saves.database import StoreError
from saves.profile import Profile
from saves.replays import Replay
from textfiles.text import BadFile
from tui.games.once_a_pawn.preview import BoardList
from tui.games.once_a_pawn.review_screen import open_review
from tui.kit.look.glyphs import printable
from tui.kit.widgets.menu import Item

LEAST_ACTIONS = 10
"""Anything shorter is a puzzle, or was given up at once."""


def reviewable(profile: Profile) -> list[Replay]:
    return [it for it in profile.replays.all() if it.game == INFO.id and it.ticks >= LEAST_ACTIONS]


class PastGames(BoardList):
    def __init__(self) -> None:
        super().__init__("Finished matches", "Review")
        self._replays = reviewable(self.context.profile)
        self._run_of = cache(self._open)

    def items(self) -> Sequence[Item]:
        return [
            Item(
                f"{it.date.day} {it.date:%b}  {printable(it.progress)}",
                partial(self._review, it),
                it.outcome,
                f"It ended on turn {it.score}. Review shows who was ahead, and each mistake.",
            )
            for it in self._replays
        ]

    def position_of(self, index: int) -> Position | None:
        run = self._run_of(self._replays[index])
        return run.view().position if run else None

    def _open(self, replay: Replay) -> AnyRun | None:
        try:
            recording = self.context.profile.replays.recording_of(replay.uid)
            return open_run(recording.setup, recording.log) if recording else None
        except (BadFile, BadOption, Drift, StoreError):
            return None

    def _review(self, replay: Replay) -> None:
        if run := self._run_of(replay):
            open_review(self, run, run.view().person)
        else:
            self.tell("That recording cannot be read.")
