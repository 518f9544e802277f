"""The picture of Espionage: a player's, any seat's in a replay, or with everything revealed."""

from textual.geometry import Region

from games.engine.unranked import Unranked
from games.espionage.seats import Seat, group_of, people, seat_count
from games.espionage.view import View, revealed
from tui.games.espionage import log, words
from tui.games.espionage.curtain import draw_curtain
from tui.games.espionage.exposure import Exposure
from tui.games.espionage.layout import Layout
from tui.games.espionage.notebook import Notebook
from tui.games.espionage.player_view import PlayerView
from tui.games.espionage.scene import Message, Scene, draw_scene, known_faces, notebook_faces
from tui.kit.canvas.frame import Frame
from tui.screens.renderer import Renderer


class EspionageRenderer(Renderer[View]):
    TICKS_A_STEP = 45
    HAS_SECRETS = True
    MARKS = {  # noqa: RUF012
        "spy": ("†", "A spy is killed"),
        "civilian": ("×", "A civilian is killed"),
        "change": ("~", "A new identity"),
    }

    player: PlayerView | None = None
    """The view of the person at the keyboard, if the game is being played here."""
    seat: Seat | None = 0
    """The seat whose view is shown when there is no player here."""
    _notebook: tuple[View, Notebook, Exposure] | None = None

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
        player, look = self.player, self.context.look
        seats = seat_count(self.run.setup.options)
        layout = Layout(frame.width, frame.height, seats)
        if player:
            player.layout = layout
        if player and player.seating.is_hidden:
            seat = player.seating.at_keyboard
            group = words.group_name(player.seating.view, group_of(seat))
            draw_curtain(frame, group, words.spy_name(seat), player.keymap.label("select"), look)
        else:
            draw_scene(frame, layout, player.scene() if player else self._watched(layout), look)

    @property
    def is_animating(self) -> bool:
        return self.player is not None and self.player.ticks_left > 0

    def animate_one_tick(self) -> None:
        if self.player:
            self.player.animate_one_tick()

    def finish_animating(self) -> None:
        while self.is_animating:
            self.animate_one_tick()

    def spare_region(self) -> Region:
        assert self.player
        return self.player.layout.informer.union(self.player.layout.log)

    def _watched(self, layout: Layout) -> Scene:
        """Compose the scene of a replay or a spectator."""
        seat, run = self.seat, self.run
        view = revealed(run.state) if seat is None and not self._is_live else run.view(seat)
        if seat is None:
            faces, clues, exposure = known_faces(view, ()), {}, None
            viewer = "onlooker" if self._is_live else "all shown"
        else:
            if not self._notebook or self._notebook[0] != view:
                self._notebook = (
                    view,
                    Notebook(view, group_of(seat)),
                    Exposure(view, group_of(seat)),
                )
            _, notebook, exposure = self._notebook
            viewer = f"as {words.spy_name(seat)}"
            faces, clues = notebook_faces(view, notebook, (), odds=False), notebook.clues
        names = dict.fromkeys(people(run.setup.options), "player")
        if run.setup.unranked == Unranked.SHARED_TABLE:  # A recording does not say who sat where.
            names = dict.fromkeys(range(len(view.spies)), "")
        deed = view.record[max(log.logged(view), default=0)]
        lie = words.about_truth(view, deed) if deed.lie else ""
        message = Message("Informer", words.in_full(deed, ()), deed.notice, lie)
        layout.make_room(len(message.lines(layout.text_width)))
        holder = view.seat if seat is None else seat
        hand = view.spies[holder].hand or ()
        return Scene(
            view=view,
            faces=faces,
            message=message,
            names=names,
            log=log.log_window(view, layout.log_rows, None),
            lit=deed.touched,
            is_hostile=not words.is_ally(view, deed.seat),
            clues=clues,
            viewer=viewer,
            hand=hand,
            stocks=["stock"] * len(hand),
            holder=holder,
            exposure=exposure,
        )
