"""The game as the person at the keyboard sees it, and what lies under their pointer."""

from textual.geometry import Offset

from games.engine.game import Action
from games.espionage.actions import Play, parse
from games.espionage.crowd import Area, around
from games.espionage.legality import why_not_card, why_not_discard
from games.espionage.seats import Seat
from tui.games.espionage import log, prompts, roster, words
from tui.games.espionage.cast import called
from tui.games.espionage.coach import guidance
from tui.games.espionage.exposure import IN_DANGER
from tui.games.espionage.layout import Layout
from tui.games.espionage.scene import Message, Scene, danger_faces, notebook_faces
from tui.games.espionage.seating import Seating
from tui.games.espionage.selection import Selection, victims
from tui.kit.keys import Keymap


class PlayerView:
    """What the person at the keyboard is shown: their secrets, selection and last deed."""

    def __init__(
        self, seating: Seating, selection: Selection, keymap: Keymap, guided: bool
    ) -> None:
        self.seating, self.selection, self.keymap, self.guided = seating, selection, keymap, guided
        self.shows_odds = self.shows_danger = False
        self.advice: Action | None = None
        """What a hint has suggested, until something is played."""
        self.is_catching_up = True
        """Whether the player has yet to press a key this turn, so the news may take all room."""
        self.latest: int | None = None
        """The place in the record of the deed that is being shown."""
        self.ticks_left = 0
        """How much longer the next action must wait for that deed to be shown."""
        self.layout = Layout(80, 22, len(seating.view.spies))
        self._log: list[log.LogRow] = []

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
        if self.shows_danger and not view.over:
            faces = danger_faces(view, seating.exposure, seating.people)
        else:
            faces = notebook_faces(view, seating.notebook, seating.people, self.shows_odds)
        message, news = self._message(), self._news()
        self.layout.make_room(len(message.lines(self.layout.text_width)))
        is_recap = not self.guided and len(news) > self.layout.log_rows
        if is_recap:
            self.layout.make_room(None)
        self._log = log.log_window(view, self.layout.log_rows, selection.scroll, news)
        if is_recap:
            self._log = [row for row in self._log if row[0] in news]
        return Scene(
            view=view,
            faces=faces,
            message=message,
            names=seating.names,
            log=self._log,
            lit=deed.touched if deed else selection.area(view) or self._advised_area(),
            is_hostile=deed is not None and not words.is_ally(view, deed.seat),
            pointed=selection.pointed,
            clues=seating.notebook.clues,
            chosen=selection.line,
            aimed_at=selection.victim if selection.held == "interfere" else None,
            hand=seating.hand,
            stocks=self.stocks(),
            banner="You have been killed. Your group fights on." if is_dead else "",
            viewer="their view" if self.shows_danger and not view.over else "",
            people=seating.people,
            holder=seating.viewer,
            exposure=None if view.over else seating.exposure,
            log_title="Since your turn" if is_recap else "Log",
        )

    def _news(self) -> list[int]:
        """List what the player has missed, from the start of their turn until they move on."""
        seating, selection = self.seating, self.selection
        is_fresh = seating.view.record[-1].kind == "begin" and self._deed_shown() is None
        is_busy = selection.focus != "hand" or selection.held or self.advice or self.shows_danger
        if seating.may_act and self.is_catching_up and is_fresh and not is_busy:
            return log.missed(seating.view, seating.own_group)
        return []

    def _advised_area(self) -> Area:
        view, play = self.seating.view, self.advice and parse(self.advice)
        if not isinstance(play, Play) or play.card == "interfere":
            return ()
        me = view.spies[view.seat].identity or 1
        return around(me) if play.card == "around" else play.area or (play.target or me,)

    def _deed_shown(self) -> int | None:
        return self.latest if self.selection.line is None else self.selection.line

    def _message(self) -> Message:
        view, selection, keymap = self.seating.view, self.selection, self.keymap
        notebook, exposure = self.seating.notebook, self.seating.exposure
        if (index := self._deed_shown()) is not None:
            message = prompts.about_deed(view, notebook, exposure, index, self.seating.people)
            if self.guided and self.seating.may_act and message.gen is not None:
                lesson = guidance(view, notebook, exposure, keymap)
                return message._replace(after=f"{message.after} {lesson}")
            return message
        if self.shows_danger and not (view.over or selection.held):
            return prompts.about_danger(view, exposure, self.seating.viewer, selection.pointed)
        if self.advice and selection.focus == "hand":
            return prompts.about_advice(view, notebook, exposure, self.advice)
        if selection.focus == "crowd" and not selection.held:
            return prompts.about_person(view, notebook, selection.cursor)
        if not self.seating.may_act:
            if self.seating.awaits_other_group:
                return Message("Informer", "Hand over when you are done.")
            return Message(
                "Informer",
                "The game is over." if view.over else f"{words.spy_name(view.seat)} is thinking.",
            )
        message = prompts.about_turn(view, selection, notebook, keymap)
        if self.guided and view.phase == "play" and not selection.held:
            return Message("Guide", guidance(view, notebook, exposure, keymap), after=message.text)
        is_first_look = all(it.seat != view.seat or it.kind == "begin" for it in view.record)
        me, group = view.spies[view.seat].identity or 1, words.group_name(view, view.group or 0)
        is_exposed = view.phase == "play" and exposure.level(me) >= IN_DANGER
        if is_exposed and self.is_catching_up and not selection.held:
            see = f"{keymap.label('danger')} shows what they know."
            return Message(message.title, "They are closing in on you!", after=see)
        if is_first_look and not (selection.held or selection.slot):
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
        rows = roster.rows_of(self.seating.view, inside.height, self.seating.viewer)
        x, y = cell - inside.offset
        return rows[y].seat_at(x) if y < len(rows) else None

    def follow_pointer(self, cell: Offset) -> None:
        selection, layout, spies = self.selection, self.layout, self.seating.view.spies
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
            rows = self._log[cell.y - layout.log.y - 1 :]
            selection.focus, selection.line = "log", rows[0][0] if rows else None
        elif (seat := self.spy_under(cell)) is not None and (who := spies[seat].identity):
            selection.focus, selection.cursor, selection.line = "crowd", who, None
        elif layout.informer.contains(*cell):
            selection.put_down()
