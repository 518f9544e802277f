"""The table as the person at the keyboard sees it, and what lies under their pointer."""

from textual.geometry import Offset

from games.espionage.legality import why_not_card, why_not_discard
from games.espionage.state import Seat, group_of
from tui.canvas.frame import Frame
from tui.espionage import panels, prompts, scene, words
from tui.espionage.attention import Attention, victims
from tui.espionage.cast import called
from tui.espionage.coach import guidance
from tui.espionage.curtain import draw_curtain
from tui.espionage.layout import Layout
from tui.espionage.scene import Message
from tui.espionage.seating import Seating
from tui.look.chrome import chrome
from tui.visit import Visit


class Desk:
    def __init__(self, visit: Visit, seating: Seating, attention: Attention, guided: bool) -> None:
        self.visit, self.seating, self.attention, self.guided = visit, seating, attention, guided
        self.shows_odds = False
        self.latest: int | None = None
        """The place in the record of the deed that is being shown."""
        self.layout = Layout(80, 22, len(seating.view.spies), guided)

    def draw(self, frame: Frame) -> None:
        view, attention, look = self.seating.view, self.attention, self.visit.look
        layout = self.layout = Layout(frame.width, frame.height, len(view.spies), self.guided)
        if self.seating.is_hidden:
            seat = self.seating.at_keyboard
            names = words.group_name(view, group_of(seat)), words.spy_name(seat)
            draw_curtain(frame, *names, self.visit.keymap.label("select"), look)
            return
        scene.clear(frame, look)
        faces = scene.notebook_faces(
            view, self.seating.notebook, self.seating.people, self.shows_odds
        )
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
            self.seating.names,
            self.seating.notebook.clues,
            look,
            aimed_at=attention.victim if attention.held == "interfere" else None,
            chosen=attention.line,
            shown=self._log_window(),
        )
        scene.draw_hand(frame, layout, self.seating.hand, self.stocks(), look)
        if not (view.over or view.spies[self.seating.viewer].alive):
            hand, ink = frame.window(*layout.hand), chrome(look)["alarm"]
            hand.centred(hand.height // 2, "You have been killed. Your group fights on.", ink)

    def _log_window(self) -> list[int]:
        return panels.log_window(
            self.seating.view, self.layout.log.height - 2, self.attention.scroll
        )

    def _deed_shown(self) -> int | None:
        return self.latest if self.attention.line is None else self.attention.line

    def _message(self) -> Message:
        view, attention, keymap = self.seating.view, self.attention, self.visit.keymap
        if (index := self._deed_shown()) is not None:
            message = prompts.about_deed(view, self.seating.notebook, index, self.seating.people)
            if self.guided and self.seating.may_act and message.gen is not None:
                return message._replace(after=guidance(view, self.seating.notebook, keymap))
            return message
        if attention.focus == "crowd" and not attention.held:
            return prompts.about_person(view, self.seating.notebook, attention.cursor)
        if not self.seating.may_act:
            if self.seating.awaits_other_group:
                return Message("Informer", "Hand over when you are done.")
            return Message(
                "Informer",
                "The game is over." if view.over else f"{words.spy_name(view.seat)} is thinking.",
            )
        message = prompts.about_turn(view, attention, self.seating.notebook, keymap)
        if self.guided and view.phase == "play" and not attention.held:
            return Message(
                "Guide", guidance(view, self.seating.notebook, keymap), after=message.text
            )
        is_first_look = all(it.seat != view.seat or it.kind == "begin" for it in view.record)
        if is_first_look and not (attention.held or attention.slot):
            me, group = view.spies[view.seat].identity or 1, words.group_name(view, view.group or 0)
            return Message(
                message.title, f"You are {called(me)}, of the {group} group.", after=message.text
            )
        return message

    def stocks(self) -> list[str]:
        view, attention = self.seating.view, self.attention
        if not self.seating.may_act:
            return ["stock-dull"] * len(self.seating.hand)
        objection = why_not_card if view.phase == "play" else why_not_discard
        stocks = ["stock-dull" if objection(view, card) else "stock" for card in self.seating.hand]
        stocks += ["muted"] * (view.phase == "play")
        if attention.focus == "hand" or attention.held:
            stocks[attention.slot] = "gold"
        return stocks

    def slot_under(self, cell: Offset) -> int | None:
        slots = self.layout.slots(len(self.seating.hand))[: len(self.stocks())]
        return next((index for index, slot in enumerate(slots) if slot.contains(*cell)), None)

    def spy_under(self, cell: Offset) -> Seat | None:
        inside = self.layout.spies.shrink((1, 2, 1, 2))
        if not inside.contains(*cell):
            return None
        seats = panels.seats_by_row(self.seating.view, inside.height)[cell.y - inside.y]
        return seats[min((cell.x - inside.x) // panels.SHARED_ROW_COLUMNS, len(seats) - 1)]

    def follow_pointer(self, cell: Offset) -> None:
        attention, layout = self.attention, self.layout
        if person := layout.person_under(cell):
            attention.cursor, attention.line = person, None
            attention.focus = attention.focus if attention.held else "crowd"
        elif attention.held:
            seat = self.spy_under(cell)
            if seat is not None and seat in victims(self.seating.view):
                attention.victim = seat
        elif (slot := self.slot_under(cell)) is not None:
            attention.put_down()
            attention.slot = slot
        elif layout.log.shrink((1, 1, 1, 1)).contains(*cell):
            lines = self._log_window()[cell.y - layout.log.y - 1 :]
            attention.focus, attention.line = "log", next(iter(lines), None)
