"""Where the player's attention is, and the card that they have taken up."""

from itertools import product
from typing import Literal, TypeAlias

from games.engine.game import Action
from games.espionage import crowd
from games.espionage.actions import Play, aimed, parse
from games.espionage.crowd import Area, Person
from games.espionage.legality import legal_plays
from games.espionage.numbers import SIDE, Card
from games.espionage.seats import Seat, group_of
from games.espionage.view import View
from maps.grid import Point
from tui.games.espionage.log import logged

Focus: TypeAlias = Literal["hand", "crowd", "log"]

FOCUSES: tuple[Focus, ...] = ("hand", "crowd", "log")
UNAIMED: tuple[Card, ...] = ("around", "disguise", "change", "interfere")


class Selection:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.focus: Focus = "hand"
        self.slot = 0
        """The index of a card in the hand or, one past the last, the button that ends the turn."""
        self.cursor: Person = 15
        self.line: int | None = None
        """The place in the record of the log's chosen line."""
        self.scroll: int | None = None
        """The place in the record of the line that the log is scrolled back to, if any."""
        self.held: Card | None = None
        self.rising = False
        self.victim: Seat = 0
        """Whom an Interference is aimed at."""

    @property
    def pointed(self) -> Person | None:
        aiming = self.held is not None and self.held not in UNAIMED
        return self.cursor if aiming or (self.focus == "crowd" and not self.held) else None

    def take_up(self, card: Card, view: View) -> None:
        self.held = card
        if card == "interfere":
            self.victim = victims(view)[0]

    def aim_like(self, action: Action | None) -> None:
        """Aim the held card as an action does, if that is one of this card."""
        play = parse(action) if action else None
        if not isinstance(play, Play) or play.card != self.held:
            return
        if play.card == "interfere":
            self.victim = play.target or 0
        elif play.card not in UNAIMED:
            aims = product(crowd.CROWD, (False, True))
            self.cursor, self.rising = next(it for it in aims if aimed(play.card, *it) == action)

    def put_down(self) -> None:
        self.held, self.focus, self.line, self.scroll = None, "hand", None, None

    def action(self) -> Action:
        assert self.held
        if self.held == "interfere":
            return f"interfere {self.victim + 1}"
        return aimed(self.held, self.cursor, self.rising)

    def area(self, view: View) -> Area:
        """Return the people that the held card would touch."""
        own = view.spies[view.seat].identity
        if self.held is None or own is None or self.held == "interfere":
            return ()
        if self.held in UNAIMED:
            return crowd.around(own) if self.held == "around" else (own,)
        play = parse(self.action())
        return play.area or (self.cursor,) if isinstance(play, Play) else ()

    def step(self, way: Point, view: View, slots: int) -> None:
        """Move within the hand, the crowd or the log, and over its edge into the next."""
        steps = sum(way)
        if self.held == "interfere":
            seats = victims(view)
            self.victim = seats[(seats.index(self.victim) + steps) % len(seats)]
        elif self.held or self.focus == "crowd":
            if not self._move_cursor(way) and not self.held and steps > 0:
                self._focus_on("hand" if way[1] else "log", view)
        elif self.focus == "log" and way[1]:
            self.scroll_log(steps, view)
        elif self.focus == "log" or way[1] < 0:
            self._focus_on("crowd", view)
        elif way[0] and slots:
            self.slot = (self.slot + steps) % slots

    def change_focus(self, steps: int, view: View) -> None:
        self._focus_on(FOCUSES[(FOCUSES.index(self.focus) + steps) % len(FOCUSES)], view)

    def scroll_log(self, steps: int, view: View) -> None:
        if lines := logged(view):
            at = lines.index(self.line) + steps if self.line in lines else len(lines)
            self.line = self.scroll = lines[min(max(at, 0), len(lines) - 1)]

    def _focus_on(self, focus: Focus, view: View) -> None:
        self.put_down()
        self.focus = focus
        if focus == "log":
            self.scroll_log(0, view)

    def _move_cursor(self, way: Point) -> bool:
        """Move the cursor within the crowd, and return whether it could."""
        x, y = (at + step for at, step in zip(crowd.place_of(self.cursor), way, strict=True))
        inside = 0 <= x < SIDE and 0 <= y < SIDE
        self.cursor = crowd.person_at(x, y) if inside else self.cursor
        return inside


def victims(view: View) -> list[Seat]:
    """List the seats that can be interfered with, enemies first."""
    seats = [play.target or 0 for play in legal_plays(view, "interfere").values()]
    return sorted(seats, key=lambda seat: group_of(seat) == view.group)
