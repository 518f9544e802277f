"""Where a Sneak Ops career is kept: one row for the whole, and one for each day."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct, field

from games.engine.keeping import Keeper
from games.sneak_ops import INFO
from games.sneak_ops.career import Career, Day


class WholeCareer(Struct, forbid_unknown_fields=True):
    career: Career = field(default_factory=Career)
    days: list[Day] = field(default_factory=list)


class CareerStore(Keeper[WholeCareer]):
    game_id = INFO.id
    whole_type = WholeCareer

    def career(self) -> Career:
        return self.shelf.get("career", Career) or Career()

    def day(self, date: datetime.date) -> Day | None:
        """`None` for a day that has been neither played nor unlocked."""
        return self.shelf.get(f"day {date}", Day)

    def days(
        self, first: datetime.date = datetime.date.min, last: datetime.date = datetime.date.max
    ) -> dict[datetime.date, Day]:
        return {day.date: day for day in self.shelf.between(f"day {first}", f"day {last}", Day)}

    def whole(self) -> WholeCareer:
        return WholeCareer(self.career(), list(self.days().values()))

    @contextmanager
    def changing_career(self) -> Iterator[Career]:
        """Read and written under one lock, so that two copies cannot undo each other's changes."""
        with self.shelf.locked():
            career = self.career()
            yield career
            self.shelf.put("career", career)

    @contextmanager
    def changing_day(self, date: datetime.date) -> Iterator[Day]:
        with self.shelf.locked():
            day = self.day(date) or Day(date)
            yield day
            self.shelf.put(f"day {date}", day)

    def absorb(self, other: WholeCareer) -> None:
        with self.changing_career() as career:
            career.absorb(other.career)
            for theirs in other.days:
                with self.changing_day(theirs.date) as day:
                    day.absorb(theirs)


KEEPER = CareerStore
