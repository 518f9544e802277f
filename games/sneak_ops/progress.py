"""Where a Sneak Ops career is kept: one row for the whole, and one for each day."""

import datetime
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct, field

from games.engine.progress import Progress
from games.sneak_ops import INFO
from games.sneak_ops.career import Award, Career, Day, Prize, Skin


class ExportedCareer(Struct, forbid_unknown_fields=True):
    career: Career = field(default_factory=Career)
    days: list[Day] = field(default_factory=list)


class CareerStore(Progress[ExportedCareer]):
    game_id = INFO.id
    export_type = ExportedCareer

    def career(self) -> Career:
        return self.values.get("career", Career) or Career()

    def day(self, date: datetime.date) -> Day | None:
        """Read a day's record. It is `None` until the day has been played or unlocked."""
        return self.values.get(f"day {date}", Day)

    def days(
        self, first: datetime.date = datetime.date.min, last: datetime.date = datetime.date.max
    ) -> dict[datetime.date, Day]:
        return {day.date: day for day in self.values.between(f"day {first}", f"day {last}", Day)}

    def export(self) -> ExportedCareer:
        return ExportedCareer(self.career(), list(self.days().values()))

    @contextmanager
    def changing_career(self) -> Iterator[Career]:
        """Change the career under one lock, so that two copies cannot undo each other's changes."""
        with self.values.locked():
            career = self.career()
            yield career
            self.values.put("career", career)

    @contextmanager
    def changing_day(self, date: datetime.date) -> Iterator[Day]:
        with self.values.locked():
            day = self.day(date) or Day(date)
            yield day
            self.values.put(f"day {date}", day)

    def unlock(self, date: datetime.date) -> None:
        """Open a day that was missed."""
        with self.changing_day(date):
            pass

    def rate(self, date: datetime.date, stars: int) -> None:
        with self.changing_day(date) as day:
            day.rating = stars

    def wear(self, skin: Skin) -> None:
        with self.changing_career() as career:
            career.skin = skin

    def trade_for(self, skin: Skin) -> bool:
        with self.changing_career() as career:
            return career.trade_for(skin)

    def collect_next(self, luck: Callable[[], int]) -> Prize | Award | None:
        """Open a prize if the bar is full, and otherwise add the next badge's points to it."""
        with self.changing_career() as career:
            return career.open_prize(luck()) if career.has_prize else career.take_in_next()

    def merge(self, other: ExportedCareer) -> None:
        with self.changing_career() as career:
            career.merge(other.career)
            for theirs in other.days:
                with self.changing_day(theirs.date) as day:
                    day.merge(theirs)
