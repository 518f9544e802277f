"""Choosing a ghost to race."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from games.engine.log import Setup
from games.sneak_ops.career import leaderboard_of
from games.sneak_ops.progress import CareerStore
from saves.database import Refused
from saves.recordings import Recording, read_recording
from saves.scores import Leaderboard, Ranked
from saves.suspended import SaveSlot
from textfiles.text import BadFile
from tui.games.sneak_ops.ghost import ask_before_showing, solvers_run
from tui.games.sneak_ops.rivals import best_replay, on_level_of, rival_from
from tui.games.sneak_ops.starting import expanded
from tui.games.sneak_ops.ui import PACES
from tui.games.sneak_ops.working import Working
from tui.kit.look.glyphs import printable
from tui.kit.widgets.menu import Item
from tui.screens.base import ArcadeScreen
from tui.screens.dialogs import FetchedDialog
from tui.screens.match import LocalMatch
from tui.screens.spoilers import question_before_beginning
from tui.screens.standing import result_words

ABOUT = "You start the level afresh. A faint second agent runs beside you, and no guard sees it."
SOLVING = "The solver is finding its route…"
MOST_PLAYERS = 5
LONGEST_PATH = 1000


def start_race(screen: ArcadeScreen, setup: Setup, recording: Recording) -> None:
    """Start the level as `Arcade.play` does, but with its ghost stored before its screen opens."""

    def begin() -> None:
        screen.arcade.wait_for(partial(screen.context.begin, setup), play)

    def play(slot: SaveSlot) -> None:
        CareerStore(screen.context.profile).note_race(slot.uid, rival_from(recording))
        screen.arcade.play_match(LocalMatch(slot))

    if question := question_before_beginning(screen.context, setup, begin):
        screen.app.push_screen(question)
    else:
        begin()


class RaceMenu(FetchedDialog):
    def __init__(self, setup: Setup) -> None:
        super().__init__("Race a ghost", ABOUT)
        self.setup = setup

    def items(self) -> Sequence[Item]:
        items = []
        if best := best_replay(self.context.profile, self.setup):
            result = f"{best.score} disks, {best.progress}"
            items.append(Item("Your best run", partial(self._race_replay, best.uid), result))
        items += [
            Item(
                printable(row.player),
                partial(self._race_replay, row.result.uid),
                result_words(row.result),
            )
            for row in self._leaders()
        ]
        items.append(Item("The solver", self._race_solver, "every disk, unseen"))
        if not self.context.online:
            items.append(Item("A recording", self._ask_for_file, "from a file"))
        return [*items, Item("Back", self.back, after_gap=True)]

    def _leaders(self) -> list[Ranked]:
        """List the best run of each of the other players who lead the day, at either pace."""
        setup, scores = self.setup, self.context.profile.scores
        if not setup.daily:
            return []
        own = {result.uid for result in scores.history(setup.game)}
        names = (leaderboard_of(setup.date, pace) for pace in PACES)
        boards = (Leaderboard(setup.game, name, rules=setup.rules) for name in names)
        rows = [row for it in boards for row in scores.leaders(it) if row.result.uid not in own]
        leaders: dict[str, Ranked] = {}
        for row in sorted(rows, key=lambda it: (-it.result.score, it.result.tiebreak)):
            leaders.setdefault(row.player, row)
        return list(leaders.values())[:MOST_PLAYERS]

    def _race_replay(self, uid: str) -> None:
        replays = self.context.profile.replays

        def read() -> tuple[Recording, bool]:
            try:
                recording = replays.recording_of(uid)
            except BadFile as error:
                raise Refused(f"It cannot be raced: {error.cause}") from None
            if not recording:
                raise Refused("That run's replay is no longer kept.")
            return recording, replays.has(uid)

        self.wait_for(read, lambda found: self._race(found[0], is_own=found[1]))

    def _race_solver(self) -> None:
        solve, start = partial(solvers_run, self.setup), partial(start_race, self, self.setup)
        solving = partial(Working, "Race the solver", SOLVING, solve, start)
        ask_before_showing(self, self.setup, lambda: self.app.push_screen(solving()))

    def _ask_for_file(self) -> None:
        from tui.screens.prompt import Prompt  # It loads Textual's Input.

        words = "Type or paste the path of a recording of this level."
        self.app.push_screen(Prompt("Race a recording", words, LONGEST_PATH, self._race_file))

    def _race_file(self, name: str) -> None:
        self.app.pop_screen()
        if not name.strip():
            return
        try:
            recording = read_recording(expanded(Path(name.strip())))
        except BadFile as error:
            self.tell(f"It cannot be raced: {error.cause}")
        else:
            self._race(recording, is_own=self.context.profile.has_played(recording))

    def _race(self, recording: Recording, is_own: bool) -> None:
        start = partial(self.attempt, partial(start_race, self, self.setup, recording))
        if not on_level_of(self.setup, rival_from(recording)):
            self.tell("That is not a recording of this level.")
        elif is_own:
            start()
        else:
            ask_before_showing(self, self.setup, start)
