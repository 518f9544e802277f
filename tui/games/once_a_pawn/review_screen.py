"""Review: who was ahead, and which moves threw something away."""

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.geometry import Offset

from games import daily_of
from games.engine.run import AnyRun
from games.engine.setups import free_game
from games.once_a_pawn import INFO, RULES_OF_START
from games.once_a_pawn.actions import Ply, squares_of
from games.once_a_pawn.review import SIGNS, Review
from games.once_a_pawn.rules import GAME
from games.once_a_pawn.state import State
from maps.chessboard.position import RED, SIDE_NAMES, Position, Side
from maps.chessboard.squares import Square
from maps.chessboard.writer import board_text
from textfiles.text import counted
from tui.games.once_a_pawn import lead_graph, remarks
from tui.games.once_a_pawn.board_controls import BoardControls
from tui.games.once_a_pawn.explanations import about_fault, about_lead, explained
from tui.games.once_a_pawn.hud import Card
from tui.games.once_a_pawn.scene import Overlay, Remark, Scene
from tui.games.once_a_pawn.ui import uses_letters
from tui.kit.background import BackgroundTask
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.widget import LEFT, Canvas, Drag
from tui.kit.keys import Controls
from tui.kit.today import today
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.base import BACK_HINT, HELP_HINT, TALL, ArcadeScreen, Page
from tui.screens.copying import save_file
from tui.screens.dialogs import MenuDialog
from tui.screens.game_ui import ZOOM_KEYS
from tui.screens.spoilers import ask_before_spoiling

REDRAW_SECONDS = 0.2
MOVES_A_LEAP = 10


def open_review(screen: ArcadeScreen, run: AnyRun, side: Side) -> None:
    """Review a game over `screen`. The better moves would spoil its daily, so that asks first."""
    review = partial(ReviewScreen, run.view(), side)
    ask_before_spoiling(
        screen, daily_of(run.setup), lambda: screen.app.push_screen(review()), "Review"
    )


class ReviewScreen(Page):
    HINTS = (
        Hint("left right", "Step"),
        Hint("next", "Next mistake"),
        Hint("select", "Play on or save"),
        ZOOM_KEYS,
        HELP_HINT,
        BACK_HINT,
    )
    may_act = False

    def __init__(self, state: State, side: Side) -> None:
        super().__init__(INFO.title, "Review")
        self.state, self.side, self.review = state, side, Review(state)
        self.scene = Scene(state.opening.realms[side].king or 0)
        self.scene.past, self.scene.shows_prices = self.review.moments[0], False
        self.scene.viewport.turn(2 if side == RED else 0)
        self.scene.open_on(state.opening, side)
        self.board = BoardControls(self, self.scene)
        self.canvas = Canvas(
            self._draw,
            point=self._point,
            zoom=self.board.wheel,
            hover=self.board.hover,
            drag=self._drag,
        )
        self.moves = 0
        """How many moves have been played in the moment that shows."""

    def body(self) -> ComposeResult:
        yield self.canvas

    def note(self) -> str:
        review = self.review
        if not review.is_done:
            return f"Reviewing: {len(review.ratings) * 100 // len(self.state.history)}%"
        return self._faults_of(self.side)

    def _faults_of(self, side: Side) -> str:
        counts = (counted(self.review.count(side, fault), fault) for fault in SIGNS)
        return f"{SIDE_NAMES[side].title()}: {', '.join(counts)}"

    def on_mount(self) -> None:
        self._task_of_rating = BackgroundTask(self.review.rate_all)
        self._progress_timer = self.set_interval(REDRAW_SECONDS, self._show_progress)

    def on_unmount(self) -> None:
        self._task_of_rating.future.cancel()

    async def catch_up(self) -> None:
        await asyncio.wait([self._task_of_rating.future])
        self._show_progress()

    def _show_progress(self) -> None:
        if self._task_of_rating.future.done():
            self._task_of_rating.future.result()
            self._progress_timer.stop()
        self.refresh_note()
        self.redraw()

    def redraw(self) -> None:
        self.canvas.redraw()

    # Drawing

    def _draw(self, frame: Frame) -> None:
        scene, review, look = self.scene, self.review, self.context.look
        rating = review.rating_of(self.moves - 1)
        scene.hint = rating.advice.best if rating and rating.fault else None
        scene.moves.signs, scene.strip_rows = review.signs(), 7 if frame.height >= TALL else 5
        overlay = Overlay(self._remark(), [self._card()])
        scene.draw(frame, self.state, self.side, overlay, look, uses_letters(self.context))
        lead_graph.draw(frame.window(*scene.layout.strip), review, self.moves, look)

    def _remark(self) -> Remark:
        if self.scene.selection.inspected is not None:
            return self.board.remark("")
        if self.moves == len(self.state.history) and self.state.loser is not None:
            return Remark(f"{SIDE_NAMES[1 - self.state.loser].title()} has won.")
        lead = self.review.lead_at(self.moves)
        return (
            Remark("Not reviewed yet.", "muted") if lead is None else Remark(f"{about_lead(lead)}.")
        )

    def _card(self) -> Card:
        if not self.moves:
            label = self.arcade.keymap.label
            words = f"{label('right')} steps through the game, and {label('next')} finds a mistake."
            tallies = ((self._faults_of(side), ink) for side, ink in enumerate(("sky", "alarm")))
            return Card("The start", (*tallies, (words, "muted")))
        played, rating = self.state.history[self.moves - 1], self.review.rating_of(self.moves - 1)
        said = remarks.about_turn(played), "paper"
        if not (rating and rating.fault):
            is_best = rating and rating.loss == 0 and not rating.punishment
            return Card(
                f"Turn {played.turn}",
                (said, ("Nothing better was found.", "mint"))[: 2 if is_best else 1],
            )
        column = self.scene.layout.column
        for brief_fault, brief_advice in ((False, False), (False, True), (True, True)):
            fault = about_fault(rating, brief_fault), "alarm"
            better = f"Better: ★ {explained(rating.advice, brief_advice)}", "mint"
            card = Card(f"Turn {played.turn}: a {rating.fault}", (said, fault, better), "gold")
            if len(card.lines(column.width - 4)) <= column.height - 2:
                break
        return card

    # Keys and clicks

    def controls(self) -> Controls:
        steps = {"left": -1, "right": 1, "move_back": -1, "move_forward": 1}
        steps |= {"up": -MOVES_A_LEAP, "down": MOVES_A_LEAP}
        own: Controls = {name: partial(self._step, by) for name, by in steps.items()}
        own |= {
            "up_left": partial(self.show_moment, 0),
            "down_left": partial(self.show_moment, len(self.state.history)),
            "next": partial(self._find_fault, +1),
            "previous": partial(self._find_fault, -1),
            "select": self._offer_position,
        }
        return super().controls() | self.board.looking_controls() | own

    def controls_to_explain(self) -> Sequence[str | Hint]:
        return [
            Hint("left right", "A move back, or on"),
            Hint("up down", "Ten moves"),
            Hint("Home End", "The start, or the end"),
            Hint("next previous", "The next mistake, or the last"),
            Hint("select", "Play on from here, or save"),
            Hint("Shift+arrow", "Pan"),
            ZOOM_KEYS,
            "threats",
            "mute",
            "quit",
        ]

    def show_moment(self, moves: int) -> None:
        self.moves, scene = min(max(moves, 0), len(self.state.history)), self.scene
        scene.past, rating = self.review.moments[self.moves], self.review.rating_of(self.moves - 1)
        scene.selection.let_go()
        if squares := remarks.squares_of_last_turn(scene.past):
            scene.selection.cursor = squares[-1]
            better = rating.advice.best if rating and rating.fault else None
            if better:
                scene.viewport.hold(*squares_of(better), *squares)
            else:
                scene.viewport.release(squares[-1])
                scene.viewport.reveal(*squares)
        self.redraw()

    def _step(self, moves: int) -> None:
        self.show_moment(self.moves + moves)

    def _find_fault(self, way: int) -> None:
        if faults := [index + 1 for index in self.review.signs()][::way]:
            self.show_moment(next((it for it in faults if (it - self.moves) * way > 0), faults[0]))
        else:
            self.tell("No mistake was found." if self.review.is_done else "None so far.", good=True)

    def _point(self, cell: Offset) -> None:
        self.tell("")
        strip = self.scene.layout.strip
        if strip.contains(*cell):
            self.show_moment(lead_graph.moves_at(cell.x - strip.x, strip.width, self.review))
        else:
            self.board.point(cell)

    def _drag(self, drag: Drag) -> None:
        strip = self.scene.layout.strip
        if drag.button == LEFT and strip.contains(*drag.start):
            self._point(Offset(min(drag.now.x, strip.right - 1), drag.start.y))
        else:
            self.board.drag(drag)

    def make(self, ply: Ply) -> None:
        """Do nothing, since nobody moves in a review."""

    def send(self, unit: Square, goal: Square) -> None:
        """Do nothing, since nobody moves in a review."""

    def refuse(self, reason: str) -> None:
        self.tell(reason)

    def _offer_position(self) -> None:
        here, before = self.review.moments[self.moves], self.review.moments[max(self.moves - 1, 0)]
        self.app.push_screen(PositionMenu(here, before if self.moves else None))


class PositionMenu(MenuDialog):
    """What can be done with a moment of a reviewed game."""

    def __init__(self, here: State, before: State | None) -> None:
        super().__init__("This position", "A match from here is unranked.")
        self._here, self._before = here, before

    def items(self) -> Sequence[Item]:
        here, items = self._here, []
        can_go_on = here.loser is None and not here.drawn
        if can_go_on:
            items += [
                Item(f"Play on as {SIDE_NAMES[side]}", partial(self._play, here.position, side))
                for side in (here.person, 1 - here.person)
            ]
        if self._before:
            earlier = self._before.position
            items.append(Item("Try that move again", partial(self._play, earlier, earlier.to_move)))
        if can_go_on and not self.context.online:
            items.append(Item("Save as a board file", self._save))
        return [*items, Item("Back", self.back, after_gap=True)]

    def _play(self, position: Position, side: Side) -> None:
        options = {
            "board": board_text(position),
            "level": self._here.level or "normal",
            "side": SIDE_NAMES[side],
            "start": _start_of(position),
        }
        self.arcade.play(free_game(GAME, self.context.fresh_seed(), options, today(), chosen=False))

    def _save(self) -> None:
        position = self._here.position
        name = Path("boards", f"{today()}-turn-{position.turn}.toml")
        flags = f"--option start={_start_of(position)} --option board=FILE"
        words = f"Play it with:\nglyphcade play once-a-pawn {flags}\n\n"
        save_file(self, name, board_text(position), "The board is saved", words)


def _start_of(position: Position) -> str:
    """Name the start whose prices a position is played by."""
    return next(start for start, rules in RULES_OF_START.items() if rules == position.rules)
