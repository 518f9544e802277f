"""The finished matches, to choose one for Review."""

from collections.abc import Sequence
from functools import cache, partial

from games import open_run
from games.engine.game import BadOption
from games.engine.run import AnyRun, Drift
from games.once_a_pawn import INFO
from maps.chessboard.position import Position
from saves.database import StoreError, Unavailable
from saves.profile import Profile
from saves.replays import Replay
from textfiles.text import BadFile
from tui.games.once_a_pawn.board_list import BoardList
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
        """Only the store's worker calls it."""
        self._positions: dict[int, Position | None] = {}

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

    def show_current(self) -> None:
        super().show_current()
        if (index := self.pictured) >= 0 and index not in self._positions:
            read = partial(self._run_of, self._replays[index])
            self.fetch(read, partial(self._picture, index), key=self)

    def position_of(self, index: int) -> Position | None:
        return self._positions.get(index)

    def _picture(self, index: int, run: AnyRun | None) -> None:
        self._positions[index] = run.view().position if run else None
        super().show_current()

    def _open(self, replay: Replay) -> AnyRun | None:
        try:
            recording = self.context.profile.replays.recording_of(replay.uid)
            return open_run(recording.setup, recording.log) if recording else None
        except Unavailable:
            raise  # The worker tries again.
        except (BadFile, BadOption, Drift, StoreError):
            return None

    def _review(self, replay: Replay) -> None:
        self.wait_for(partial(self._run_of, replay), self._open_review)

    def _open_review(self, run: AnyRun | None) -> None:
        if run:
            open_review(self, run, run.view().person)
        else:
            self.tell("That recording cannot be read.")
