"""The game as the person at the keyboard sees it, and what lies under their pointer."""

from textual.geometry import Offset

from games.espionage.legality import why_not_card, why_not_discard
from games.espionage.seats import Seat
from tui.games.espionage import panels, prompts, words
from tui.games.espionage.cast import called
from tui.games.espionage.coach import guidance
from tui.games.espionage.layout import Layout
from tui.games.espionage.scene import Message, Scene, notebook_faces
from tui.games.espionage.seating import Seating
from tui.games.espionage.selection import Selection, victims
from tui.kit.keys import Keymap


class PlayerView:
    """What the person at the keyboard is shown: their secrets, selection and last deed."""

    def __init__(
        self, seating: Seating, selection: Selection, keymap: Keymap, guided: bool
    ) -> None:
        self.seating, self.selection, self.keymap, self.guided = seating, selection, keymap, guided
        self.shows_odds = False
        self.latest: int | None = None
        """The place in the record of the deed that is being shown."""
        self.ticks_left = 0
        """How much longer the next action must wait for that deed to be shown."""
        self.layout = Layout(80, 22, len(seating.view.spies), guided)

    def animate_one_tick(self) -> None:
        view = self.seating.view
        self.ticks_left -= 1
        if not self.ticks_left and self.seating.may_act and view.plays_left == view.numbers.plays:
            self.latest = None

    def scene(self) -> Scene:
        seating, selection, view = self.seating, self.selection, self.seating.view
        shown = self._deed_shown()
        deed = None if shown is None else view.record[shown]
        is_dead = not (view.over or view.spies[seating.viewer].alive)
        return Scene(
            view=view,
            faces=notebook_faces(view, seating.notebook, seating.people, self.shows_odds),
            message=self._message(),
            names=seating.names,
            log=self._log_window(),
            lit=deed.touched if deed else selection.area(view),
            is_hostile=deed is not None and not words.is_ally(view, deed.seat),
            pointed=selection.pointed,
            clues=seating.notebook.clues,
            chosen=selection.line,
            aimed_at=selection.victim if selection.held == "interfere" else None,
            hand=seating.hand,
            stocks=self.stocks(),
            epitaph="You have been killed. Your group fights on." if is_dead else "",
        )

    def _log_window(self) -> list[int]:
        return panels.log_window(
            self.seating.view, self.layout.log.height - 2, self.selection.scroll
        )

    def _deed_shown(self) -> int | None:
        return self.latest if self.selection.line is None else self.selection.line

    def _message(self) -> Message:
        view, selection, keymap = self.seating.view, self.selection, self.keymap
        if (index := self._deed_shown()) is not None:
            message = prompts.about_deed(view, self.seating.notebook, index, self.seating.people)
            if self.guided and self.seating.may_act and message.gen is not None:
                return message._replace(after=guidance(view, self.seating.notebook, keymap))
            return message
        if selection.focus == "crowd" and not selection.held:
            return prompts.about_person(view, self.seating.notebook, selection.cursor)
        if not self.seating.may_act:
            if self.seating.awaits_other_group:
                return Message("Informer", "Hand over when you are done.")
            return Message(
                "Informer",
                "The game is over." if view.over else f"{words.spy_name(view.seat)} is thinking.",
            )
        message = prompts.about_turn(view, selection, self.seating.notebook, keymap)
        if self.guided and view.phase == "play" and not selection.held:
            return Message(
                "Guide", guidance(view, self.seating.notebook, keymap), after=message.text
            )
        is_first_look = all(it.seat != view.seat or it.kind == "begin" for it in view.record)
        if is_first_look and not (selection.held or selection.slot):
            me, group = view.spies[view.seat].identity or 1, words.group_name(view, view.group or 0)
            return Message(
                message.title, f"You are {called(me)}, of the {group} group.", after=message.text
            )
        return message

    def stocks(self) -> list[str]:
        view, selection = self.seating.view, self.selection
        if not self.seating.may_act:
            return ["stock-dull"] * len(self.seating.hand)
        objection = why_not_card if view.phase == "play" else why_not_discard
        stocks = ["stock-dull" if objection(view, card) else "stock" for card in self.seating.hand]
        if view.phase == "play":
            stocks.append("muted")
        if selection.focus == "hand" or selection.held:
            stocks[selection.slot] = "gold"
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
        selection, layout = self.selection, self.layout
        if person := layout.person_under(cell):
            selection.cursor, selection.line = person, None
            selection.focus = selection.focus if selection.held else "crowd"
        elif selection.held:
            seat = self.spy_under(cell)
            if seat is not None and seat in victims(self.seating.view):
                selection.victim = seat
        elif (slot := self.slot_under(cell)) is not None:
            selection.put_down()
            selection.slot = slot
        elif layout.log.shrink((1, 1, 1, 1)).contains(*cell):
            lines = self._log_window()[cell.y - layout.log.y - 1 :]
            selection.focus, selection.line = "log", next(iter(lines), None)
