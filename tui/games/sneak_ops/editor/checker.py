"""Finding out about a draft in the background: its blind spots, its proof and its difficulty."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from chunks.draft import Draft
from games.sneak_ops.editor.preview import Preview, never_watched
from games.sneak_ops.editor.proof import BUDGET, Proof, Unproved, prove, rated
from games.sneak_ops.tiles import Tiles
from games.sneak_ops.work import metered
from tui.kit.background import BackgroundTask
from tui.screens.context import PlayerContext

Pause = Callable[[], object]


class Findings(NamedTuple):
    unwatched: Tiles | None = None
    verdict: Proof | Unproved | None = None
    deaths: float | None = None
    """How often reckless bots die there."""

    @property
    def proof(self) -> Proof | None:
        return self.verdict if isinstance(self.verdict, Proof) else None


def verdict_on(draft: Draft, pause: Pause) -> Proof | Unproved:
    try:
        return prove(draft, pause=pause)
    except Unproved as failure:
        return failure


def _find_unwatched(draft: Draft, known: Findings, pause: Pause) -> Findings:
    stage = Preview(draft).stage
    with metered(BUDGET, pause):
        return known._replace(unwatched=never_watched(stage))


def _find_verdict(draft: Draft, known: Findings, pause: Pause) -> Findings:
    return known._replace(verdict=verdict_on(draft, pause))


def _find_deaths(draft: Draft, known: Findings, pause: Pause) -> Findings:
    return known._replace(deaths=rated(draft, pause)) if known.proof else known


STEPS = _find_unwatched, _find_verdict, _find_deaths


class Checker:
    def __init__(self, context: PlayerContext, draft: Draft, on_news: Callable[[], object]) -> None:
        self._context = context
        self.findings = Findings()
        self.is_due = True
        """Whether the draft has changed since the work was last begun."""
        self._draft, self._on_news = draft, on_news
        self._task: BackgroundTask[Findings] | None = None

    def follow(self, draft: Draft) -> None:
        """Forget what was found, unless only the draft's words have changed."""
        old, self._draft = self._draft, draft
        if replace(draft, name=old.name, idea=old.idea, hint=old.hint, tier=old.tier) != old:
            self.stop()
            self.findings, self.is_due = Findings(), True

    def begin(self) -> None:
        """Begin the work. A key script has it done at once, so that it always sees the same."""
        self.is_due = False
        if self._context.scripted:
            for step in STEPS:
                self.findings = step(self._draft, self.findings, lambda: None)
            self._on_news()
        else:
            self._begin_step(0)

    def stop(self) -> None:
        if self._task:
            self._task.future.cancel()
        self._task = None

    def _begin_step(self, number: int) -> None:
        step, online = partial(STEPS[number], self._draft, self.findings), self._context.online
        self._task = BackgroundTask(step, online.solver_allowance if online else None)
        self._task.future.add_done_callback(partial(self._end_step, number))

    def _end_step(self, number: int, future: "asyncio.Future[Findings]") -> None:
        if self._task and future is self._task.future:
            self.findings, self._task = future.result(), None
            if number + 1 < len(STEPS):
                self._begin_step(number + 1)
            self._on_news()
