"""Espionage in play: what each key and click does."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.geometry import Offset

from games.engine.game import GIVE_UP, TICKS_PER_SECOND, Event
from games.engine.run import Run
from games.espionage import options
from games.espionage.actions import END
from games.espionage.bots import BOTS, chance_for
from games.espionage.legality import hand_of, why_not_card
from games.espionage.numbers import PLAYS
from games.espionage.state import Deed, Done, group_of
from games.espionage.view import View
from maps.grid import Point
from saves.suspended import Slot
from tui.cabinet import Cabinet
from tui.canvas.frame import Frame
from tui.espionage import words
from tui.espionage.attention import UNAIMED, Attention
from tui.espionage.curtain import on_button
from tui.espionage.debrief import Debrief
from tui.espionage.desk import Desk
from tui.espionage.hints import hints_for
from tui.espionage.seating import Seating
from tui.screens.base import Controls, steering
from tui.screens.game_over import Ending
from tui.screens.turns import TurnScreen
from tui.thinker import Thought
from tui.widgets.footer import Hint
from tui.widgets.menu import Item

DEED_TICKS = TICKS_PER_SECOND * 8 // 5
DISCARD_TICKS = TICKS_PER_SECOND * 2 // 3
NEXT_NOTE = {None: "suspect", "suspect": "innocent", "innocent": "none"}


class Play(TurnScreen[View]):
    TYPING_EXAMPLE = "row 3, block 15, diagonal 8 up, assassinate 12, end"

    def __init__(self, cabinet: Cabinet, slot: Slot) -> None:
        super().__init__(cabinet, slot)
        chosen = self.run.setup.options
        people = options.people(chosen) if self.seat is None else [self.seat]
        self.seating, self.attention = Seating(self.run, people, self.names), Attention()
        self.desk = Desk(self.visit, self.seating, self.attention, chosen["guide"] == "on")
        self._ticks_left = 0
        self._skipping = False

    def draw(self, frame: Frame) -> None:
        self.desk.draw(frame)

    def hints(self) -> Sequence[Hint]:
        return hints_for(self.seating, self.attention)

    def _draw_curtain(self) -> None:
        self.seating.draw_curtain(for_a_moment_at_least=not self.visit.scripted)
        self.redraw()

    def open_pause(self) -> None:
        if self.seating.is_contested:
            self._draw_curtain()
        super().open_pause()

    def controls(self) -> Controls:
        own: Controls = {
            "select": self._confirm,
            "stop": self._confirm,
            "next": partial(self._change_focus, +1),
            "previous": partial(self._change_focus, -1),
            "flip": self._flip,
            "end_turn": partial(self._do, END),
            "odds": self._toggle_odds,
            "back": self._put_down,
        }
        if self.seating.is_hidden:
            own["type"] = lambda: None
        return steering(self._step) | super().controls() | own

    def is_bot(self, seat: int) -> bool:
        return seat not in self.seating.people

    def bot_thought(self, run: Run[Any, View], seat: int) -> Thought[str]:
        view, bot = run.view(seat), BOTS[run.setup.options["level"]]
        return lambda _: bot(view, chance_for(view, run.setup.seed))

    def show(self, happened: Sequence[Event]) -> None:
        seating, first_new = self.seating, len(self.seating.view.record)
        seating.look_again()
        self.attention.slot = min(self.attention.slot, max(len(seating.hand) - 1, 0))
        if deeds := [each.deed for each in happened if isinstance(each, Done)]:
            self._show_deed(deeds[0], first_new)
            if deeds[-1].kind == "begin" and seating.may_act:
                self.attention.slot = 0

    def _show_deed(self, deed: Deed, place: int) -> None:
        seating, people = self.seating, self.seating.people
        is_own_death = deed.kind == "assassinate" and deed.other in people
        self._skipping &= not is_own_death and self.run.status.to_act not in people
        if deed.seat in people:
            self.attention.put_down()
        if deed.kind != "begin":
            ticks = DISCARD_TICKS if deed.kind == "discard" else DEED_TICKS * (1 + is_own_death)
            self.desk.latest, self._ticks_left = place, 0 if self._skipping else ticks
        if seating.may_act and (seating.view.phase != "play" or not self._ticks_left):
            self.desk.latest = None
        # After an answer to study, the player says when to hand over.
        if seating.awaits_other_group and deed.kind in ("begin", "discard"):
            self._draw_curtain()

    def is_animating(self) -> bool:
        return self._ticks_left > 0

    def animate_one_tick(self) -> None:
        self._ticks_left -= 1
        if not self._ticks_left and self.seating.may_act and self.seating.view.plays_left == PLAYS:
            self.desk.latest = None

    def finish_animating(self) -> None:
        self._ticks_left = min(self._ticks_left, 1)
        if self._ticks_left:
            self.animate_one_tick()

    def take_typed(self, line: str) -> None:
        self._do(" ".join(line.lower().split()))

    def _do(self, action: str) -> None:
        if not self.seating.is_hidden and action != GIVE_UP:
            self.play(action, self.seating.viewer)

    def _lift_curtain(self) -> None:
        if self.seating.lift_curtain():
            self.attention.clear()
            self.desk.latest, self._skipping = None, False
            self.changed()

    def _attend(self) -> bool:
        """The player has turned to something, so the last deed need not be shown any longer."""
        if self.seating.may_act:
            self.desk.latest, self._ticks_left = None, 0
        return not self.seating.is_hidden

    def _step(self, way: Point) -> None:
        if self._attend():
            self.attention.step(
                way, self.seating.view, len(self.desk.stocks()) * self.seating.may_act
            )
            self.redraw()

    def _change_focus(self, steps: int) -> None:
        if self.attention.held == "diagonal":
            self._flip()
        elif self._attend():
            self.attention.change_focus(steps, self.seating.view)
            self.redraw()

    def _confirm(self) -> None:
        attention = self.attention
        if self.seating.is_hidden:
            self._lift_curtain()
        elif attention.held:
            self._do(attention.action())
        elif attention.focus == "crowd":
            note = self.seating.view.notes.get(attention.cursor)
            self._do(f"mark {attention.cursor} {NEXT_NOTE[note]}")
        elif self.seating.awaits_other_group:
            self._draw_curtain()
        elif not self.seating.may_act:
            self._skipping = True
            self.finish_animating()
            self.changed()
        elif attention.focus == "hand":
            self._choose_slot()

    def _choose_slot(self) -> None:
        view, hand = self.seating.view, hand_of(self.seating.view)
        self._attend()
        if self.attention.slot >= len(hand):
            self._do(END)
        elif view.phase != "play":
            self._do(f"discard {hand[self.attention.slot]}")
        elif objection := why_not_card(view, hand[self.attention.slot]):
            self.refuse(objection)
        else:
            self.attention.take_up(hand[self.attention.slot], view)
        self.redraw()

    def _flip(self) -> None:
        self.attention.rising = not self.attention.rising
        self.redraw()

    def _toggle_odds(self) -> None:
        self.desk.shows_odds = not self.desk.shows_odds
        self.redraw()

    def _put_down(self) -> None:
        if self.attention.held or self.attention.focus != "hand":
            self.attention.put_down()
            self.redraw()
        else:
            self.back()

    def hover(self, cell: Offset | None) -> None:
        if cell is None or self.seating.is_hidden:
            return
        before = vars(self.attention).copy()
        self.desk.follow_pointer(cell)
        if vars(self.attention) != before:
            if not self._ticks_left:
                self._attend()
            self.redraw()

    def point(self, cell: Offset) -> None:
        self.tell("")
        self.hover(cell)
        attention, slot = self.attention, self.desk.slot_under(cell)
        if self.seating.is_hidden:
            if on_button(cell, self.canvas.size.height):
                self._confirm()
        elif not self.seating.may_act:
            attention.put_down()
            self._confirm()
        elif slot is not None and attention.held and slot == attention.slot:
            if attention.held in UNAIMED:
                self._confirm()
            elif attention.held == "diagonal":
                self._flip()
            else:
                self._put_down()
        elif slot is not None:
            attention.put_down()
            attention.slot = slot
            self._choose_slot()
        elif attention.held == "interfere":
            if self.desk.spy_under(cell) == attention.victim:
                self._confirm()
        elif self.desk.layout.person_under(cell):
            self._confirm()

    def zoom(self, steps: int) -> None:
        """The wheel turns a diagonal, and otherwise scrolls the log."""
        if self.attention.held:
            self._flip()
        elif self._attend():
            self.attention.focus = "log"
            self.attention.scroll_log(-steps, self.seating.view)
            self.redraw()

    def cost_of_giving_up(self) -> str:
        group = words.group_name(self.seating.view, group_of(self.seating.at_keyboard))
        return f"The {group} group loses{'' if self.run.unranked else ', and your streak ends'}."

    def acting_seat(self) -> int:
        return self.seating.at_keyboard

    def ending(self) -> Ending:
        view = self.seating.view
        items = [Item("Debrief", self._open_debrief)]
        if view.loser is None:
            return Ending("Stalemate", "Draw", f"Nobody won in {view.turn} turns.", items)
        winner = words.group_name(view, 1 - view.loser)
        banner = winner if self.seating.is_contested else ("Lost", "Won")[view.loser != view.group]
        if (seat := self.run.given_up_by) is not None:
            how = f"{self.names.get(seat) or words.spy_name(seat)} gave up."
        else:
            kill = next(deed for deed in reversed(view.record) if deed.kind == "assassinate")
            how = words.in_full(kill, self.seating.people)
        summary = f"{how}\nThe {winner} group wins on turn {view.turn}."
        return Ending(f"{winner} wins", banner, summary, items)

    def _open_debrief(self) -> None:
        self.app.push_screen(Debrief(self.seating, self.run.setup.seed))
