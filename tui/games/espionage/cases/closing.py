"""The end of a case: the result, the debrief, and a summary to share."""

from collections.abc import Sequence
from functools import partial

from games.engine.log import Setup
from games.engine.run import AnyRun
from games.espionage import INFO
from games.espionage.cases.rules import searches_words, time_words
from games.espionage.cases.state import CaseView
from games.espionage.cases.wording import named, terms_of, title_of
from tui.games.espionage.cases.debrief import CaseDebrief
from tui.kit.widgets.menu import Item
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending, GameOver
from tui.screens.summary import summary_item


def name_of(setup: Setup) -> str:
    return f"Case of {setup.date}" if setup.daily else f"Seed {setup.seed}"


def summary_of(run: AnyRun) -> list[str]:
    """Write a summary that gives nothing away: no name, and no search's place or answer."""
    view: CaseView = run.view()
    outcome = "Solved" if run.status.outcome == "won" else "Unsolved"
    facts = [outcome, searches_words(len(view.searches)), time_words(view.seconds)]
    facts += [run.unranked] if run.unranked else []
    return [
        f"{title_of(view.case)} ({view.case.grade}: {terms_of(view.case)})",
        f"{'■' * len(view.searches)}{'□' * view.searches_left} {', '.join(facts)}",
    ]


class CaseClosed(GameOver):
    def __init__(self, ui: GameUi, match: Match) -> None:
        run = match.run
        view: CaseView = run.view()
        if run.status.outcome == "won":
            words = (
                f"Solved in {time_words(view.seconds)}, with {searches_words(len(view.searches))}."
            )
            ending = Ending("Case closed", "Won", words)
        else:
            ending = Ending("They got away", "Lost", f"The spies were {named(view.answer or ())}.")
        debrief = Item(
            "Debrief", lambda: self.app.push_screen(CaseDebrief(view, name_of(run.setup)))
        )
        super().__init__(ui, match, ending._replace(items=[debrief]))

    def next_steps(self) -> Sequence[Item]:
        return [Item("Another case", self._play_another)]

    def summary_items(self) -> list[Item]:
        run = self.match.run
        return [summary_item(self, self.slot, name_of(run.setup).lower(), partial(summary_of, run))]

    def _play_another(self) -> None:
        grade = self.match.run.setup.options["case"]
        self.arcade.play(self.context.fresh_game(INFO.id, {"case": grade}))
