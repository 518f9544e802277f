"""A case file in play: what each key and click does, and the clock."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Offset

from games.engine.game import GIVE_UP, Action
from games.espionage import HINT
from games.espionage.cases.explaining import hint
from games.espionage.cases.rules import accusation_of, marking_of
from games.espionage.cases.state import CaseView, ClueMark, Mark
from games.espionage.cases.suspects import SUSPECTS
from games.espionage.cases.wording import NUMBERS, named
from maps.grid import Point
from tui.games.espionage.cases.closing import CaseClosed
from tui.games.espionage.cases.lessons import CASE_KEYS, CASE_LESSONS
from tui.games.espionage.cases.player_view import CasePlayerView
from tui.games.espionage.cases.renderer import CaseRenderer
from tui.games.espionage.cases.stopwatch import Stopwatch
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls, steering
from tui.kit.widgets.footer import Hint
from tui.screens.base import HELP_HINT
from tui.screens.dialogs import Confirm
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.pause import PauseOptions
from tui.screens.play.turns import TurnScreen
from tui.screens.spoilers import ask_before_hint

NEXT_MARK: dict[Mark, Mark] = {
    "none": "cleared",
    "cleared": "spy",
    "spy": "none",
    "maybe": "cleared",
}
NEXT_CLUE_MARK: dict[ClueMark, ClueMark] = {
    "none": "true",
    "maybe": "true",
    "true": "lie",
    "lie": "done",
    "done": "none",
}
LAST_HINTS = Hint("unmark", "Undo"), Hint("hint", "Hint"), HELP_HINT, Hint("pause", "Pause")
MARK, PIN = Hint("select", "Mark"), Hint("pin", "Pin")
CLEARING = Hint("clear_lit", "Clear lit"), Hint("clear_unlit", "Clear rest")
AIMING = (
    Hint("left up down right", "Aim"),
    Hint("flip", "Row or column"),
    Hint("select", "Search"),
    Hint("back", "Cancel"),
)


class CasePlay(TurnScreen[CaseView]):
    renderer: CaseRenderer
    TYPING_EXAMPLE = "row 3, mark ada spy, clue 2 lie, accuse ada pip"

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(
            ui._replace(lessons=CASE_LESSONS, key_help=CASE_KEYS, more_lessons={}), match
        )
        self.player = self.renderer.player = CasePlayerView(self.arcade.keymap, self.view.seconds)
        self.ticker = Stopwatch(self, self.player)
        self._undoing: list[Action] = []
        """For each mark made, the action that takes it back."""

    @property
    def view(self) -> CaseView:
        return self.run.view()

    def new_canvas(self) -> Canvas:
        return Canvas(self.renderer.draw, point=self.point, zoom=self.zoom, hover=self.hover)

    def hints(self) -> Sequence[Hint]:
        player = self.player
        if player.aiming:
            return AIMING
        if player.lit(self.view):
            return MARK, *CLEARING, *([] if player.hint or player.heard else [PIN]), *LAST_HINTS
        if player.focus == "dossier":
            return Hint("up down", "Choose a clue"), Hint("next", "Crowd"), *LAST_HINTS
        return MARK, Hint("stop", "Maybe"), Hint("next", "Dossier"), *LAST_HINTS

    def controls(self) -> Controls:
        own: Controls = {
            "select": self._confirm,
            "stop": partial(self._mark_selected, is_maybe=True),
            "next": self._change_focus,
            "previous": self._change_focus,
            "clear_lit": partial(self._clear, lit=True),
            "clear_unlit": partial(self._clear, lit=False),
            "pin": self._pin,
            "unmark": self._undo,
            "search": self._take_up_search,
            "flip": self._flip,
            "accuse": self._ask_to_accuse,
            "hint": self._ask_for_hint,
            "back": self._put_down,
        }
        return steering(self._step) | super().controls() | own

    def perform(self, control: str) -> None:
        super().perform(control)
        self.redraw()

    # The clock is in the log, as an action, so that a recording holds the time that it ranks by.

    def _log_the_time(self) -> None:
        if not self.run.over and self.player.seconds > self.view.seconds:
            self.run.act(f"clock {self.player.seconds}")

    def play(self, action: Action, seat: int = 0) -> bool:
        self._log_the_time()
        searches = len(self.view.searches)
        if not super().play(action, seat):
            return False
        if len(self.view.searches) > searches:
            self._move_on()
            self.player.aiming, self.player.heard = None, self.view.searches[-1]
            self.redraw()
        return True

    def save(self, *, trust_state: bool = True) -> None:
        if trust_state:
            self._log_the_time()
        super().save(trust_state=trust_state)

    def on_screen_suspend(self) -> None:
        self.player.is_shut = True
        self.canvas.restyle()

    def on_screen_resume(self) -> None:
        self.player.is_shut = False
        self.canvas.restyle()

    def take_typed(self, line: str) -> None:
        action = " ".join(line.lower().split())
        if action == HINT:
            self._ask_for_hint()
        elif action != GIVE_UP:
            self.play(action)

    def _move_on(self) -> None:
        self.player.hint = self.player.heard = None

    def _step(self, way: Point) -> None:
        if self.player.focus == "dossier":
            self._move_on()
        self.player.step(way, len(self.view.case.clues))

    def zoom(self, steps: int) -> None:
        """Answer the wheel, which turns a search and otherwise goes through the clues."""
        if self.player.aiming:
            self._flip()
        else:
            self.player.focus = "dossier"
            self._step((0, -steps))
        self.redraw()

    def _change_focus(self) -> None:
        if self.player.aiming:
            self._flip()
            return
        self.player.change_focus()
        if self.player.focus == "dossier":
            self._move_on()

    def _confirm(self) -> None:
        if self.player.aiming:
            self.play(f"{self.player.search.line} {self.player.search.number}")
        else:
            self._mark_selected()

    def _mark_selected(self, *, is_maybe: bool = False) -> None:
        player, view = self.player, self.view
        if player.aiming:
            return
        if player.focus == "crowd":
            old = view.marks[player.cursor]
            new: Mark = ("none" if old == "maybe" else "maybe") if is_maybe else NEXT_MARK[old]
            self._mark(marking_of([player.cursor], new), marking_of([player.cursor], old))
        elif player.clue is None or player.hint or player.heard:
            self._move_on()
            player.clue = player.clue or 0
        else:
            was, clue = view.clue_marks[player.clue], f"clue {player.clue + 1}"
            if is_maybe or not view.case.lies:
                toggled = "maybe" if is_maybe else "done"
                self._mark(f"{clue} {'none' if was == toggled else toggled}", f"{clue} {was}")
            else:
                self._mark(f"{clue} {NEXT_CLUE_MARK[was]}", f"{clue} {was}")

    def _mark(self, action: Action, undoing: Action) -> None:
        if self.play(action):
            self._undoing.append(undoing)

    def _clear(self, *, lit: bool) -> None:
        """Clear everyone who is lit, or everyone who is not, unless they have a mark already."""
        player, view = self.player, self.view
        if player.aiming or not (shown := player.lit(view)):
            self.refuse("choose a clue first")
            return
        is_relation = player.clue is not None and view.case.clues[player.clue].is_relation
        spared = player.cursor if is_relation and not (player.hint or player.heard) else None
        chosen = [it for it in SUSPECTS if (it in shown) == lit and it != spared]
        if unmarked := [who for who in chosen if view.marks[who] == "none"]:
            self._mark(marking_of(unmarked, "cleared"), marking_of(unmarked, "none"))

    def _pin(self) -> None:
        clue = self.player.clue
        if clue is None or self.view.case.clues[clue].is_relation:
            self.refuse("choose a clue that describes people")
        else:
            self.play(f"pin {clue + 1}")

    def _undo(self) -> None:
        if self._undoing:
            self.play(self._undoing.pop())
        else:
            self.refuse("there is no mark to take back")

    def _take_up_search(self) -> None:
        if self.player.aiming:
            self._flip()
        elif self.view.searches_left:
            self._move_on()
            self.player.aiming, self.player.focus = "row", "crowd"
        else:
            self.refuse("you have no search left")

    def _flip(self) -> None:
        if self.player.aiming:
            self.player.aiming = "column" if self.player.aiming == "row" else "row"

    def _ask_to_accuse(self) -> None:
        accused, spies = self.view.marked("spy"), self.view.case.spies
        if len(accused) != spies:
            self.refuse(f"first mark just {NUMBERS[spies]} people ★ as spies")
        elif not self.run.over:
            empty = (it for it in self.view.searches if not it.notice)
            cleared = sorted({who for it in empty for who in it.area} & {*accused})
            warning = f", though a search has cleared {named(cleared)}" if cleared else ""
            words = f"You accuse {named(accused)}{warning}. There is no second chance."
            self.open_aside(
                Confirm("Accuse them?", words, "Accuse", partial(self._accuse, accused))
            )

    def _accuse(self, accused: Sequence[int]) -> None:
        self.play(accusation_of(accused))

    def _ask_for_hint(self) -> None:
        ask_before_hint(self, self.run, 0, self._show_hint)

    def _show_hint(self) -> None:
        if self.play(HINT):
            self._move_on()
            self.player.aiming, self.player.hint = None, hint(self.view)
            self.refresh_note()
            self.redraw()

    def _put_down(self) -> None:
        player = self.player
        if self.run.over or not (
            player.aiming or player.hint or player.heard or player.clue is not None
        ):
            self.back()
        elif player.aiming or player.hint or player.heard:
            self._move_on()
            player.aiming = None
        else:
            player.clue = None

    def hover(self, cell: Offset | None) -> None:
        who = None if cell is None else self.renderer.layout.suspect_under(cell)
        if who is not None and (who, "crowd") != (self.player.cursor, self.player.focus):
            self.player.cursor, self.player.focus = who, "crowd"
            self.redraw()

    def point(self, cell: Offset) -> None:
        self.tell("")
        self.hover(cell)
        player, layout = self.player, self.renderer.layout
        if control := layout.button_under(cell):
            self.perform(control)
        elif layout.suspect_under(cell) is not None:
            self.perform("select")
        elif (clue := layout.clue_under(cell)) is not None:
            was_chosen = player.clue == clue and not (player.hint or player.heard or player.aiming)
            self._move_on()
            player.clue, player.focus, player.aiming = clue, "dossier", None
            if was_chosen:
                self._mark_selected()
            self.redraw()

    def pause_options(self) -> PauseOptions:
        cost = "The case is unsolved, and you are shown the answer."
        return super().pause_options()._replace(cost_of_giving_up=cost)

    def show_ending(self) -> None:
        self.open_aside(CaseClosed(self.ui, self.match))
