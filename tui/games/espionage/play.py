"""Espionage in play: what each key and click does."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Offset

from games.engine.game import GIVE_UP, TICKS_PER_SECOND, Event
from games.espionage import HINT, TAKE_OVERS
from games.espionage.actions import END, Discard, parse
from games.espionage.actions import Play as CardPlay
from games.espionage.bots.advice import advice
from games.espionage.legality import hand_of, why_not_card
from games.espionage.seats import Seat, group_of, people
from games.espionage.state import Deed, Done
from games.espionage.view import View
from maps.grid import Point
from tui.games.espionage import words
from tui.games.espionage.curtain import on_button
from tui.games.espionage.debrief import Debrief
from tui.games.espionage.footers import footer_for
from tui.games.espionage.player_view import PlayerView
from tui.games.espionage.renderer import EspionageRenderer
from tui.games.espionage.seating import Seating
from tui.games.espionage.selection import UNAIMED, Selection
from tui.games.espionage.take_over import TakeOverDialog
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls, steering
from tui.kit.widgets.footer import Hint
from tui.kit.widgets.menu import Item
from tui.screens.game_ui import GameUi
from tui.screens.match import Match
from tui.screens.play.game_over import Ending
from tui.screens.play.pause import PauseOptions
from tui.screens.play.turns import TurnScreen
from tui.screens.spoilers import ask_before_hint

DEED_TICKS = TICKS_PER_SECOND * 8 // 5
DISCARD_TICKS = TICKS_PER_SECOND * 2 // 3
LINGERING = 2
"""How many times as long a player's own death shows for, and each deed of the guided game."""
NEXT_NOTE = {None: "suspect", "suspect": "innocent", "innocent": "none"}


class Play(TurnScreen[View]):
    renderer: EspionageRenderer
    TYPING_EXAMPLE = "row 3, diagonal 8 up, assassinate 12, end"

    def __init__(self, ui: GameUi, match: Match) -> None:
        super().__init__(ui, match)
        chosen = self.run.setup.options
        seats = people(chosen) if match.seat is None else [match.seat]
        self.seating, self.selection = Seating(self.run, seats, match.names), Selection()
        self.player_view = PlayerView(
            self.seating, self.selection, self.arcade.keymap, guided=chosen["guide"] == "on"
        )
        self.renderer.player = self.player_view
        self._skipping = False

    def new_canvas(self) -> Canvas:
        return Canvas(self.renderer.draw, point=self.point, zoom=self.zoom, hover=self.hover)

    def hints(self) -> Sequence[Hint]:
        return self.offered(footer_for(self.seating, self.selection))

    def _draw_curtain(self) -> None:
        self.seating.draw_curtain(for_a_moment_at_least=not self.context.scripted)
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
            "danger": self._toggle_danger,
            "hint": partial(self._do, HINT),
            "take_over": self._offer_take_over,
            "back": self._put_down,
        }
        if self.seating.is_hidden:
            own["type"] = lambda: None
        return steering(self._step) | super().controls() | own

    def show(self, happened: Sequence[Event]) -> None:
        super().show(happened)
        seating, first_new = self.seating, len(self.seating.view.record)
        seating.look_again()
        self.selection.slot = min(self.selection.slot, max(len(seating.hand) - 1, 0))
        if deeds := [each.deed for each in happened if isinstance(each, Done)]:
            self.player_view.advice, self.player_view.is_catching_up = None, True
            self._show_deed(deeds[0], first_new)
            if deeds[-1].kind == "begin" and seating.may_act:
                self.selection.slot = 0
                self.tell("")  # It may say that it is another spy's turn.
            is_own_death = deeds[0].kind == "assassinate" and deeds[0].other in seating.people
            if is_own_death and self._asks_the_dead:
                self._offer_take_over(words.in_full(deeds[0], seating.people))

    @property
    def _asks_the_dead(self) -> bool:
        """A key script with 0.1.0's options is promised that the bots play on."""
        return not self.context.scripted or "command" in self.run.setup.options

    def _offer_take_over(self, news: str = "") -> None:
        if offers := self.seating.take_overs():
            living = (it for it in self.seating.people if self.seating.view.spies[it].alive)
            skip = None if list(living) else self._skip
            self.open_aside(
                TakeOverDialog(news, self.seating.view, list(offers), self._take_over, skip)
            )

    def _take_over(self, seat: Seat) -> None:
        if (dead := self.seating.take_overs().get(seat)) is None:
            self.refuse(f"you cannot take over spy {seat + 1}")
            return
        self._skipping = False
        self.play(f"take over {seat + 1}", dead)

    def _skip(self) -> None:
        self._skipping = True
        self.renderer.finish_animating()
        self.changed()

    def _show_hint(self) -> None:
        if not self.play(HINT, self.seating.viewer):
            return
        view, selection = self.seating.view, self.selection
        self._dismiss_deed()
        selection.put_down()
        action = self.player_view.advice = advice(view)
        self.player_view.shows_danger = False
        choice, hand = parse(action), hand_of(view)
        selection.slot = (
            hand.index(choice.card) if isinstance(choice, CardPlay | Discard) else len(hand)
        )
        self.refresh_note()
        self.redraw()

    def _show_deed(self, deed: Deed, place: int) -> None:
        seating, here = self.seating, self.seating.people
        is_own_death = deed.kind == "assassinate" and deed.other in here
        self._skipping &= not is_own_death and self.run.status.to_act not in here
        if deed.seat in here:
            self.selection.put_down()
        if deed.kind != "begin":
            ticks = DISCARD_TICKS if deed.kind == "discard" else DEED_TICKS
            if is_own_death or self.player_view.guided:
                ticks *= LINGERING
            self.player_view.latest = place
            self.player_view.ticks_left = 0 if self._skipping else ticks
        if seating.may_act and (seating.view.phase != "play" or not self.player_view.ticks_left):
            self.player_view.latest = None
        # After an answer to study, the player says when to hand over.
        if seating.awaits_other_group and deed.kind in ("begin", "discard"):
            self._draw_curtain()

    def take_typed(self, line: str) -> None:
        self._do(" ".join(line.lower().split()))

    def _do(self, action: str) -> None:
        if self.seating.is_hidden or action == GIVE_UP:
            return
        if action in TAKE_OVERS:
            self._take_over(TAKE_OVERS[action])
        elif action == HINT:
            ask_before_hint(self, self.run, self.seating.viewer, self._show_hint)
        else:
            self.play(action, self.seating.viewer)

    def _lift_curtain(self) -> None:
        if self.seating.lift_curtain():
            self.selection.clear()
            self.player_view.latest, self._skipping = None, False
            self.player_view.advice, self.player_view.shows_danger = None, False
            self.changed()

    def _dismiss_deed(self) -> bool:
        """Stop showing the last deed, as the player has moved on.

        Return whether input is allowed.
        """
        if self.seating.may_act:
            self.player_view.latest, self.player_view.ticks_left = None, 0
        return not self.seating.is_hidden

    def _step(self, way: Point) -> None:
        self.player_view.is_catching_up &= not self.seating.may_act
        self.player_view.advice = self.player_view.advice if self.selection.held else None
        if self._dismiss_deed():
            slots = len(self.player_view.stocks()) if self.seating.may_act else 0
            self.selection.step(way, self.seating.view, slots)
            self.redraw()

    def _change_focus(self, steps: int) -> None:
        if self.selection.held == "diagonal":
            self._flip()
        elif self._dismiss_deed():
            self.selection.change_focus(steps, self.seating.view)
            self.redraw()

    def _confirm(self) -> None:
        selection = self.selection
        if self.seating.is_hidden:
            self._lift_curtain()
        elif selection.held:
            self._do(selection.action())
        elif selection.focus == "crowd":
            note = self.seating.view.notes.get(selection.cursor)
            self._do(f"mark {selection.cursor} {NEXT_NOTE[note]}")
        elif self.seating.awaits_other_group:
            self._draw_curtain()
        elif not self.seating.may_act:
            self._skip()
        elif selection.focus == "hand":
            self._choose_slot()

    def _choose_slot(self) -> None:
        view, hand = self.seating.view, hand_of(self.seating.view)
        self._dismiss_deed()
        if self.selection.slot >= len(hand):
            self._do(END)
        elif view.phase != "play":
            self._do(f"discard {hand[self.selection.slot]}")
        elif objection := why_not_card(view, hand[self.selection.slot]):
            self.refuse(objection)
        else:
            self.selection.take_up(hand[self.selection.slot], view)
            self.selection.aim_like(self.player_view.advice)
            self.player_view.advice, self.player_view.shows_danger = None, False
        self.redraw()

    def _flip(self) -> None:
        self.selection.rising = not self.selection.rising
        self.redraw()

    def _toggle_danger(self) -> None:
        if self._dismiss_deed():
            self.selection.held = None
            self.player_view.shows_danger = not self.player_view.shows_danger
            self.redraw()

    def _toggle_odds(self) -> None:
        self.player_view.shows_danger = False
        self.player_view.shows_odds = not self.player_view.shows_odds
        self.redraw()

    def _put_down(self) -> None:
        if self.selection.held or self.selection.focus != "hand" or self.player_view.shows_danger:
            self.selection.put_down()
            self.player_view.shows_danger = False
            self.redraw()
        else:
            self.back()

    def hover(self, cell: Offset | None) -> None:
        if cell is None or self.seating.is_hidden:
            return
        before = vars(self.selection).copy()
        self.player_view.follow_pointer(cell)
        if vars(self.selection) != before:
            if not self.player_view.ticks_left:
                self._dismiss_deed()
            self.redraw()

    def point(self, cell: Offset) -> None:
        self.tell("")
        self.hover(cell)
        selection, slot = self.selection, self.player_view.slot_under(cell)
        if self.seating.is_hidden:
            if on_button(cell, self.canvas.size.height):
                self._confirm()
        elif not self.seating.may_act:
            selection.put_down()
            self._confirm()
        elif slot is not None and selection.held and slot == selection.slot:
            if selection.held in UNAIMED:
                self._confirm()
            elif selection.held == "diagonal":
                self._flip()
            else:
                self._put_down()
        elif slot is not None:
            selection.put_down()
            selection.slot = slot
            self._choose_slot()
        elif selection.held == "interfere":
            if self.player_view.spy_under(cell) == selection.victim:
                self._confirm()
        elif self.player_view.layout.person_under(cell):
            self._confirm()

    def zoom(self, steps: int) -> None:
        """Answer the wheel, which turns a diagonal and otherwise scrolls the log."""
        if self.selection.held:
            self._flip()
        elif self._dismiss_deed():
            self.selection.focus = "log"
            self.selection.scroll_log(-steps, self.seating.view)
            self.redraw()

    def pause_options(self) -> PauseOptions:
        group = words.group_name(self.seating.view, group_of(self.seating.at_keyboard))
        cost = f"The {group} group loses{'' if self.run.unranked else ', and your streak ends'}."
        return super().pause_options()._replace(cost_of_giving_up=cost)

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
            is_own = seat in self.seating.people and not self.seating.is_contested
            who = self.match.names.get(seat) or ("You" if is_own else words.spy_name(seat))
            how = self.match.forfeit or f"{who} gave up."
        else:
            kill = next(deed for deed in reversed(view.record) if deed.kind == "assassinate")
            how = words.in_full(kill, self.seating.people)
        summary = f"{how}\nThe {winner} group wins on turn {view.turn}."
        return Ending(f"{winner} wins", banner, summary, items)

    def _open_debrief(self) -> None:
        self.app.push_screen(Debrief(self.seating, self.run.setup.seed))
