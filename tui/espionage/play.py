"""Espionage in play: what each key and click does, and whose eyes the screen is for."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.geometry import Offset

from games.engine.game import GIVE_UP, TICKS_PER_SECOND, Event
from games.engine.run import Run
from games.espionage import options
from games.espionage.actions import END
from games.espionage.bots import BOTS, chance_for
from games.espionage.legality import hand_of, why_not_card, why_not_discard
from games.espionage.numbers import PLAYS, Card
from games.espionage.state import Done, Seat, group_of
from games.espionage.view import View
from maps.grid import Direction, Point
from saves.suspended import Slot
from tui.cabinet import Cabinet
from tui.canvas.frame import Frame
from tui.espionage import panels, prompts, scene, words
from tui.espionage.attention import UNAIMED, Attention, Focus, victims
from tui.espionage.coach import guidance
from tui.espionage.curtain import draw_curtain, on_button
from tui.espionage.debrief import Debrief
from tui.espionage.layout import Layout
from tui.espionage.notebook import Notebook
from tui.espionage.scene import Message
from tui.screens.base import HELP_HINT, Controls
from tui.screens.game_over import Ending
from tui.screens.turns import TurnScreen
from tui.thinker import Thought
from tui.widgets.footer import Hint
from tui.widgets.menu import Item

DEED_TICKS = TICKS_PER_SECOND * 8 // 5
DISCARD_TICKS = TICKS_PER_SECOND * 2 // 3
CURTAIN_SECONDS = 0.8
"""So that the second half of a double click cannot lift it."""
NEXT_NOTE = {None: "suspect", "suspect": "innocent", "innocent": "none"}
FOCUSES: tuple[Focus, ...] = ("hand", "crowd", "log")

LAST_HINTS = Hint("odds", "Odds"), HELP_HINT, Hint("pause", "Pause")
CHOOSING = (
    Hint("left right", "Card"),
    Hint("select", "Take up"),
    Hint("next", "Notebook"),
    Hint("end_turn", "End turn"),
)
AIMING = Hint("left up down right", "Aim"), Hint("select", "Play"), Hint("back", "Put down")
MARKING = (
    Hint("left up down right", "Look"),
    Hint("select", "Mark"),
    Hint("next", "Log"),
    Hint("back", "Hand"),
)
READING = Hint("up down", "Read"), Hint("next", "Hand")
DISCARDING = Hint("left right", "Card"), Hint("select", "Discard")
WAITING = (Hint("select", "Skip"),)
HANDING_OVER = Hint("select", "Show my cards"), HELP_HINT, Hint("pause", "Pause")


class Play(TurnScreen[View]):
    TYPING_EXAMPLE = "row 3, block 15, diagonal 8 up, assassinate 12, end"

    def __init__(self, cabinet: Cabinet, slot: Slot) -> None:
        super().__init__(cabinet, slot)
        self.people = options.people(self.run.setup.options) if self.seat is None else [self.seat]
        self.guided = self.run.setup.options["guide"] == "on"
        self.viewer: Seat = self.people[0]
        """Whose secrets the screen shows."""
        self.is_contested = len({group_of(seat) for seat in self.people}) > 1
        """Whether people sit in both groups, and so must not see each other's screens."""
        self.curtained = self.is_contested
        self._curtain_drawn_at: float | None = None
        self.attention = Attention()
        self.shows_odds = False
        self._latest: int | None = None
        """The place in the record of the deed that is being shown."""
        self._ticks_left = 0
        self._skipping = False
        self._look_again()
        self.layout_now = Layout(80, 22, len(self.view.spies), self.guided)

    def _look_again(self) -> None:
        """Follow the turn to the next person, unless that is one of the other group."""
        seat = self.run.status.to_act
        if seat in self.people and seat is not None:
            self._skipping = False
            if group_of(seat) == group_of(self.viewer):
                self.viewer = seat
        self.view = self.run.view(self.viewer)
        self.notebook = Notebook(self.view, group_of(self.viewer))
        self.attention.slot = min(self.attention.slot, max(len(self._hand) - 1, 0))

    @property
    def _hand(self) -> tuple[Card, ...]:
        return self.view.spies[self.viewer].hand or ()

    @property
    def may_act(self) -> bool:
        return self.run.status.to_act == self.viewer and not self.is_hidden

    @property
    def is_hidden(self) -> bool:
        return self.curtained and not self.run.over

    @property
    def _awaits_other_group(self) -> bool:
        seat = self.run.status.to_act
        return seat in self.people and seat != self.viewer

    def _draw_curtain(self) -> None:
        self.curtained = True
        self._curtain_drawn_at = None if self.visit.scripted else time.monotonic()
        self.redraw()

    def open_pause(self) -> None:
        if self.is_contested:
            self._draw_curtain()
        super().open_pause()

    def controls(self) -> Controls:
        steps: Controls = {way.value: partial(self._step, (way.dx, way.dy)) for way in Direction}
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
        if self.is_hidden:
            own["type"] = lambda: None
        return steps | super().controls() | own

    def redraw(self) -> None:
        self.footer.show_hints(self._hints())
        super().redraw()

    def on_mount(self) -> None:
        self.footer.show_hints(self._hints())

    def _hints(self) -> Sequence[Hint]:
        attention = self.attention
        if self.is_hidden:
            return HANDING_OVER
        if self._awaits_other_group and attention.focus == "hand":
            return Hint("select", "Done: hand over"), Hint("next", "Notebook"), *LAST_HINTS
        if attention.held:
            return *AIMING, *[Hint("flip", "Turn")] * (attention.held == "diagonal"), *LAST_HINTS
        choosing = (
            WAITING if not self.may_act else CHOOSING if self.view.phase == "play" else DISCARDING
        )
        return *{"hand": choosing, "crowd": MARKING, "log": READING}[attention.focus], *LAST_HINTS

    def draw(self, frame: Frame) -> None:
        view, attention, look = self.view, self.attention, self.visit.look
        layout = self.layout_now = Layout(frame.width, frame.height, len(view.spies), self.guided)
        if self.is_hidden:
            seat = self._next_person()
            names = words.group_name(view, group_of(seat)), words.spy_name(seat)
            draw_curtain(frame, *names, self.visit.keymap.label("select"), look)
            return
        scene.clear(frame, look)
        faces = scene.notebook_faces(view, self.notebook, self.people, self.shows_odds)
        shown = self._deed_shown()
        deed = None if shown is None else view.record[shown]
        lit = deed.touched if deed else attention.area(view)
        hostile = deed is not None and not words.is_ally(view, deed.seat)
        scene.draw_crowd(frame, layout, faces, lit, attention.pointed, look, hostile)
        scene.draw_message(frame, layout, self._message(), look)
        scene.draw_lists(
            frame,
            layout,
            view,
            self.people,
            self.notebook.clues,
            look,
            aimed_at=attention.victim if attention.held == "interfere" else None,
            chosen=attention.line,
            shown=self._log_window(),
        )
        scene.draw_hand(frame, layout, self._hand, self._stocks(), look)

    def _log_window(self) -> list[int]:
        return panels.log_window(self.view, self.layout_now.log.height - 2, self.attention.scroll)

    def _deed_shown(self) -> int | None:
        return self._latest if self.attention.line is None else self.attention.line

    def _message(self) -> Message:
        view, attention, keymap = self.view, self.attention, self.visit.keymap
        if (index := self._deed_shown()) is not None:
            return prompts.about_deed(view, self.notebook, index, self.people)
        if attention.focus == "crowd" and not attention.held:
            return prompts.about_person(view, self.notebook, attention.cursor)
        if not self.may_act:
            if self._awaits_other_group:
                return Message("Informer", "Hand over when you are done.")
            return Message(
                "Informer",
                "The game is over." if view.over else f"{words.spy_name(view.seat)} is thinking.",
            )
        message = prompts.about_turn(view, attention, self.notebook, keymap)
        if self.guided and view.phase == "play" and not attention.held:
            return Message("Guide", guidance(view, self.notebook, keymap), after=message.text)
        return message

    def _stocks(self) -> list[str]:
        view, attention = self.view, self.attention
        if not self.may_act:
            return ["stock-dull"] * len(self._hand)
        objection = why_not_card if view.phase == "play" else why_not_discard
        stocks = ["stock-dull" if objection(view, card) else "stock" for card in self._hand]
        stocks += ["muted"] * (view.phase == "play")
        if attention.focus == "hand" or attention.held:
            stocks[attention.slot] = "gold"
        return stocks

    def thought_for(self, seat: int) -> Thought[str] | None:
        return None if seat in self.people else self.bot_thought(self.run, seat)

    def bot_thought(self, run: Run[Any, View], seat: int) -> Thought[str]:
        view, bot = run.view(seat), BOTS[run.setup.options["level"]]
        return lambda _: bot(view, chance_for(view, run.setup.seed))

    def show(self, happened: Sequence[Event]) -> None:
        first_new = len(self.view.record)
        self._look_again()
        deeds = [each.deed for each in happened if isinstance(each, Done)]
        if deeds and deeds[0].seat in self.people:
            self.attention.put_down()
        if deeds and deeds[0].kind != "begin":
            self._latest = first_new
            ticks = DISCARD_TICKS if deeds[0].kind == "discard" else DEED_TICKS
            self._ticks_left = 0 if self._skipping else ticks
        if deeds and self.may_act and (self.view.phase != "play" or not self._ticks_left):
            self._latest = None
        # After an answer to study, the player says when to hand over.
        if deeds and self._awaits_other_group and deeds[0].kind in ("begin", "discard"):
            self._draw_curtain()
        if deeds and deeds[-1].kind == "begin" and self.may_act:
            self.attention.slot = 0

    def is_animating(self) -> bool:
        return self._ticks_left > 0

    def animate_one_tick(self) -> None:
        self._ticks_left -= 1
        if not self._ticks_left and self.may_act and self.view.plays_left == PLAYS:
            self._latest = None

    def finish_animating(self) -> None:
        self._ticks_left = min(self._ticks_left, 1)
        if self._ticks_left:
            self.animate_one_tick()

    def take_typed(self, line: str) -> None:
        self._do(" ".join(line.lower().split()))

    def _do(self, action: str) -> None:
        if not self.is_hidden and action != GIVE_UP:
            self.play(action, self.viewer)

    def _next_person(self) -> Seat:
        seat = self.view.seat
        return next(
            it
            for it in (seat, *range(seat + 1, len(self.view.spies)), *range(seat))
            if it in self.people
        )

    def _lift_curtain(self) -> None:
        if self._curtain_drawn_at and time.monotonic() < self._curtain_drawn_at + CURTAIN_SECONDS:
            return
        self.viewer, self.curtained = self._next_person(), False
        self.attention, self._latest = Attention(), None
        self._look_again()
        self.changed()

    def _attend(self) -> bool:
        """The player has turned to something, so the last deed need not be shown any longer."""
        if self.may_act:
            self._latest, self._ticks_left = None, 0
        return not self.is_hidden

    def _step(self, way: Point) -> None:
        attention, steps = self.attention, sum(way)
        if not self._attend():
            return
        if attention.held == "interfere":
            seats = victims(self.view)
            attention.victim = seats[(seats.index(attention.victim) + steps) % len(seats)]
        elif attention.held or attention.focus == "crowd":
            if not attention.move_cursor(way) and not attention.held and steps > 0:
                self._focus_on("hand" if way[1] else "log")
        elif attention.focus == "log" and way[1]:
            self._scroll_log(steps)
        elif attention.focus == "log" or way[1] < 0:
            self._focus_on("crowd")
        elif way[0] and self.may_act:
            attention.slot = (attention.slot + steps) % len(self._stocks())
        self.redraw()

    def _scroll_log(self, steps: int) -> None:
        if lines := panels.logged(self.view):
            at = (
                lines.index(self.attention.line) + steps
                if self.attention.line in lines
                else len(lines)
            )
            self.attention.line = self.attention.scroll = lines[min(max(at, 0), len(lines) - 1)]

    def _focus_on(self, focus: Focus) -> None:
        self.attention.put_down()
        self.attention.focus = focus
        if focus == "log":
            self._scroll_log(0)

    def _change_focus(self, steps: int) -> None:
        if self.attention.held == "diagonal":
            self._flip()
        elif self._attend():
            self._focus_on(FOCUSES[(FOCUSES.index(self.attention.focus) + steps) % len(FOCUSES)])
            self.redraw()

    def _confirm(self) -> None:
        attention = self.attention
        if self.is_hidden:
            self._lift_curtain()
        elif attention.held:
            self._do(attention.action())
        elif attention.focus == "crowd":
            self._do(f"mark {attention.cursor} {NEXT_NOTE[self.view.notes.get(attention.cursor)]}")
        elif self._awaits_other_group:
            self._draw_curtain()
        elif not self.may_act:
            self._skipping = True
            self.finish_animating()
            self.changed()
        elif attention.focus == "hand":
            self._choose_slot()

    def _choose_slot(self) -> None:
        view, hand = self.view, hand_of(self.view)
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
        self.shows_odds = not self.shows_odds
        self.redraw()

    def _put_down(self) -> None:
        if self.attention.held or self.attention.focus != "hand":
            self.attention.put_down()
            self.redraw()
        else:
            self.back()

    def hover(self, cell: Offset | None) -> None:
        if cell is None or self.is_hidden:
            return
        attention, layout = self.attention, self.layout_now
        before = vars(attention).copy()
        if person := layout.person_under(cell):
            attention.cursor, attention.line = person, None
            attention.focus = attention.focus if attention.held else "crowd"
        elif attention.held:
            seat = self._spy_under(cell)
            attention.victim = (
                seat if seat is not None and seat in victims(self.view) else attention.victim
            )
        elif (slot := self._slot_under(cell)) is not None:
            attention.put_down()
            attention.slot = slot
        elif layout.log.shrink((1, 1, 1, 1)).contains(*cell):
            lines = self._log_window()[cell.y - layout.log.y - 1 :]
            attention.focus, attention.line = "log", next(iter(lines), None)
        if vars(attention) != before:
            if not self._ticks_left:
                self._attend()
            self.redraw()

    def point(self, cell: Offset) -> None:
        self.tell("")
        self.hover(cell)
        attention, slot = self.attention, self._slot_under(cell)
        if self.is_hidden:
            if on_button(cell, self.canvas.size.height):
                self._confirm()
        elif not self.may_act:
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
            if self._spy_under(cell) == attention.victim:
                self._confirm()
        elif self.layout_now.person_under(cell):
            self._confirm()

    def zoom(self, steps: int) -> None:
        """The wheel turns a diagonal, and otherwise scrolls the log."""
        if self.attention.held:
            self._flip()
        elif self._attend():
            self.attention.focus = "log"
            self._scroll_log(-steps)
            self.redraw()

    def _slot_under(self, cell: Offset) -> int | None:
        slots = self.layout_now.slots(len(self._hand))[: len(self._stocks())]
        return next((index for index, slot in enumerate(slots) if slot.contains(*cell)), None)

    def _spy_under(self, cell: Offset) -> Seat | None:
        inside = self.layout_now.spies.shrink((1, 2, 1, 2))
        if not inside.contains(*cell):
            return None
        seats = panels.seats_by_row(self.view, inside.height)[cell.y - inside.y]
        return seats[min((cell.x - inside.x) // panels.SHARED_ROW_COLUMNS, len(seats) - 1)]

    def giving_up(self) -> tuple[str, str]:
        group = words.group_name(self.view, group_of(self._quitter()))
        return "Give up", f"The {group} group loses, and it counts as a loss."

    def give_up(self) -> None:
        self.play(GIVE_UP, self._quitter())
        self.back()

    def _quitter(self) -> Seat:
        return self._next_person() if self.is_hidden else self.viewer

    def ending(self) -> Ending:
        view = self.view
        items = [Item("Debrief", self._open_debrief)]
        if view.loser is None:
            return Ending("Stalemate", "Draw", f"Nobody won in {view.turn} turns.", items)
        winner = words.group_name(view, 1 - view.loser)
        banner = winner if self.is_contested else ("Lost", "Won")[view.loser != view.group]
        return Ending(
            f"{winner} wins", banner, f"The {winner} group wins on turn {view.turn}.", items
        )

    def _open_debrief(self) -> None:
        self.app.push_screen(Debrief(self.view, self.people, self.run.setup.seed))
