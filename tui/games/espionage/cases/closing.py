"""The end of a case: the result, the debrief, and a summary to share."""

from collections.abc import Sequence
from pathlib import Path

from games.engine.log import Setup
from games.engine.run import AnyRun
from games.espionage import INFO
from games.espionage.cases.rules import searches_words, time_words
from games.espionage.cases.state import CaseView
from games.espionage.cases.wording import named, terms_of, title_of
from tui.games.espionage.cases.debrief import CaseDebrief
from tui.games.espionage.cases.streak import streak_of
from tui.kit.widgets.menu import Item
from tui.screens.copying import copy_text
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending, GameOver


def name_of(setup: Setup) -> str:
    return f"Case of {setup.date}" if setup.daily else f"Seed {setup.seed}"


def summary_of(run: AnyRun, streak: int) -> str:
    """Write a summary that gives nothing away: no name, and no search's place or answer."""
    view: CaseView = run.view()
    outcome = "Solved" if run.status.outcome == "won" else "Unsolved"
    facts = [outcome, searches_words(len(view.searches)), time_words(view.seconds)]
    facts += [run.unranked] if run.unranked else [f"streak {streak}"] if streak else []
    return "\n".join(
        (
            f"Glyphcade {INFO.title}: {name_of(run.setup).lower()}",
            f"{title_of(view.case)} ({view.case.grade}: {terms_of(view.case)})",
            f"{'■' * len(view.searches)}{'□' * view.searches_left} {', '.join(facts)}",
        )
    )


class CaseClosed(GameOver):
    def __init__(self, ui: GameUi, match: Match) -> None:
        run = match.run
        view: CaseView = run.view()
        is_counted = run.setup.daily and not run.unranked
        self.streak = streak_of(self.context.profile, run.setup.date) if is_counted else 0
        if run.status.outcome == "won":
            words = (
                f"Solved in {time_words(view.seconds)}, with {searches_words(len(view.searches))}."
            )
            words += f"\nYour streak is {self.streak}." if self.streak else ""
            ending = Ending("Case closed", "Won", words)
        else:
            ending = Ending("They got away", "Lost", f"The spies were {named(view.answer or ())}.")
        super().__init__(ui, match, ending)

    def items(self) -> Sequence[Item]:
        run = self.match.run
        return [
            Item(
                "Debrief", lambda: self.app.push_screen(CaseDebrief(run.view(), name_of(run.setup)))
            ),
            Item("Copy a summary", self._copy_summary),
            Item("Another case", self._play_another),
            *(item for item in super().items() if item.label != "Play again"),
        ]

    def _play_another(self) -> None:
        grade = self.match.run.setup.options["case"]
        self.arcade.play(self.context.fresh_game(INFO.id, {"case": grade}))

    def _copy_summary(self) -> None:
        run = self.match.run
        summary = self.context.with_address(summary_of(run, self.streak), self.match.slot)
        name = "-".join([INFO.id, *name_of(run.setup).lower().split()])
        copy_text(self, summary, f"It is:\n\n{summary}", Path("summaries", f"{name}.txt"))
