"""Whose eyes the screen is for, and the curtain that keeps two groups at one keyboard apart."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from games.engine.run import Run
from games.espionage.numbers import Card
from games.espionage.seats import Seat, group_of
from games.espionage.view import View
from tui.games.espionage.exposure import Exposure
from tui.games.espionage.notebook import Notebook

CURTAIN_SECONDS = 0.8
"""The least time that the curtain stays, so that a double click's second half cannot lift it."""


class Seating:
    """Tracks whose secrets the screen may show, and hides them during a hand-over."""

    def __init__(
        self, run: Run[Any, View], people: Sequence[Seat], names: Mapping[Seat, str]
    ) -> None:
        """Seat `people` at this keyboard. `names` covers everyone at a shared table."""
        self._run = run
        self._first_people, self._table_names = people, names
        self.viewer = people[0]
        """The seat whose secrets the screen shows."""
        self.is_contested = len({group_of(seat) for seat in people}) > 1
        """Whether people sit in both groups, and so must not see each other's screens."""
        self._curtained = self.is_contested
        self._liftable_at = 0.0
        self._noted: tuple[int, int] | None = None
        self.look_again()

    def look_again(self) -> None:
        """Follow the turn to the next person, unless that is one of the other group."""
        status, group = self._run.status, group_of(self.viewer)
        self.people = [*self._first_people, *status.taken_over]
        self.names = self._table_names or dict.fromkeys(self.people, "player")
        self.view = self._run.view(self.viewer)
        if living := [seat for seat in self.view.seats(group) if seat in self.people]:
            if status.to_act in living:
                self.viewer = status.to_act
            elif self.viewer not in living:
                self.viewer = living[0]
        if self._noted != (noted := (group, len(self.view.record))):
            self._noted, self.notebook = noted, Notebook(self.view, group)
            self.exposure = Exposure(self.view, group)

    @property
    def own_group(self) -> list[Seat]:
        """The seats of the viewer's group that are played at this keyboard."""
        return [seat for seat in self.people if group_of(seat) == group_of(self.viewer)]

    def take_overs(self) -> dict[Seat, Seat]:
        """Map each bot that a dead player here may take over to that player's seat."""
        if self._table_names or self.view.over:
            return {}
        offers: dict[Seat, Seat] = {}
        for group in (0, 1):
            living = self.view.seats(group)
            dead = [it for it in self.people if group_of(it) == group and it not in living]
            replaced = sum(group_of(it) == group for it in self._run.status.taken_over)
            if len(dead) > replaced:
                offers |= {seat: dead[0] for seat in living if seat not in self.people}
        return offers

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.view.spies[self.viewer].hand or ()

    @property
    def is_hidden(self) -> bool:
        return self._curtained and not self._run.over

    @property
    def may_act(self) -> bool:
        return self._run.status.to_act == self.viewer and not self.is_hidden

    @property
    def awaits_other_group(self) -> bool:
        seat = self._run.status.to_act
        return seat in self.people and seat != self.viewer

    @property
    def at_keyboard(self) -> Seat:
        """The viewer or, behind the curtain, the person whose turn comes next."""
        seat, seats = self.view.seat, len(self.view.spies)
        coming = min(self.people, key=lambda person: (person - seat) % seats)
        return coming if self.is_hidden else self.viewer

    def draw_curtain(self, *, for_a_moment_at_least: bool) -> None:
        self._curtained = True
        self._liftable_at = time.monotonic() + (CURTAIN_SECONDS if for_a_moment_at_least else 0)

    def lift_curtain(self) -> bool:
        """Lift the curtain unless it has only just fallen, and return whether it lifted."""
        if time.monotonic() < self._liftable_at:
            return False
        self.viewer, self._curtained = self.at_keyboard, False
        self.look_again()
        return True
