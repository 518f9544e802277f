"""Espionage in a replay: from any seat, or with everything revealed."""

from games.engine.setups import SHARED_TABLE
from games.espionage.options import people
from games.espionage.state import Seat, group_of
from games.espionage.view import View, revealed
from tui.canvas.frame import Frame
from tui.espionage import panels, scene, words
from tui.espionage.layout import Layout
from tui.espionage.notebook import Notebook
from tui.replays.watcher import Onlooker


class Watcher(Onlooker[View]):
    TICKS_A_STEP = 45
    HAS_SECRETS = True
    MARKS = {  # noqa: RUF012
        "spy": ("†", "A spy is killed"),
        "civilian": ("×", "A civilian is killed"),
        "change": ("~", "A new identity"),
    }

    seat: Seat | None = 0
    _notebook: tuple[View, Notebook] | None = None

    _is_live = False

    def keep_secrets(self) -> None:
        self.seat, self._is_live = None, True

    def next_seat(self) -> str:
        seats = [*range(len(self.run.view().spies)), None]
        self.seat = seats[(seats.index(self.seat) + 1) % len(seats)]
        return (
            "Everything revealed" if self.seat is None else f"As {words.spy_name(self.seat)} saw it"
        )

    def draw(self, frame: Frame) -> None:
        look, seat = self.visit.look, self.seat
        view = (
            revealed(self.run.state) if seat is None and not self._is_live else self.run.view(seat)
        )
        layout = Layout(frame.width, frame.height, len(view.spies))
        if seat is None:
            faces, clues = scene.known_faces(view, ()), {}
        else:
            if not self._notebook or self._notebook[0] != view:
                self._notebook = view, Notebook(view, group_of(seat))
            notebook = self._notebook[1]
            faces, clues = scene.notebook_faces(view, notebook, (), odds=False), notebook.clues
        shown = panels.log_window(view, layout.log.height - 2, None)
        deed = view.record[shown[-1] if shown else 0]
        scene.clear(frame, look)
        scene.draw_crowd(
            frame, layout, faces, deed.touched, None, look, not words.is_ally(view, deed.seat)
        )
        message = scene.Message(
            "Informer", words.in_full(deed, ()), deed.notice, words.LIES.get(deed.lie, "")
        )
        scene.draw_message(frame, layout, message, look)
        names = dict.fromkeys(people(self.run.setup.options), "player")
        if self.run.setup.unranked == SHARED_TABLE:  # A recording does not say who sat where.
            names = dict.fromkeys(range(len(view.spies)), "")
        eyes = (
            f"as {words.spy_name(seat)}"
            if seat is not None
            else "onlooker"
            if self._is_live
            else "all shown"
        )
        scene.draw_lists(frame, layout, view, names, clues, look, shown=shown, eyes=eyes)
        hand = view.spies[view.seat if seat is None else seat].hand or ()
        scene.draw_hand(frame, layout, hand, ["stock"] * len(hand), look)
