"""Where a Sneak Ops career is kept: a few rows for the whole, and some for each day and room."""

import datetime
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from games.engine.daily import Habit
from games.engine.progress import Owner, Progress
from games.sneak_ops import INFO
from games.sneak_ops.career import Award, Career, Day, Extras, Prize, Skin
from games.sneak_ops.extras import Extra
from games.sneak_ops.my_rooms import MyRooms, OwnMission, OwnRoom
from games.sneak_ops.records import LatestRace, Report, Rival, RoomBest, RoomRun
from games.sneak_ops.versions import first_days, generator_of

Row = TypeVar("Row", Day, Report)
SECOND_TUTORIAL = "second tutorial"


class ExportedCareer(Struct, forbid_unknown_fields=True):
    career: Career = field(default_factory=Career)
    days: list[Day] = field(default_factory=list)
    reports: list[Report] = field(default_factory=list)
    rooms: list[RoomBest] = field(default_factory=list)
    room_runs: list[RoomRun] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    own_rooms: list[OwnRoom] = field(default_factory=list)
    own_missions: list[OwnMission] = field(default_factory=list)


class CareerStore(Progress[ExportedCareer]):
    game_id = INFO.id
    export_type = ExportedCareer

    @property
    def my_rooms(self) -> MyRooms:
        return MyRooms(self.values)

    def career(self) -> Career:
        extras = self.values.get("extras", Extras) or Extras()
        return replace(self.values.get("career", Career) or Career(), **asdict(extras))

    def day(self, date: datetime.date, generator: int | None = None) -> Day | None:
        """Read a level's record. It is `None` until the level has been played or unlocked.

        Here and below, the generator is the date's own unless another is given.
        """
        return self.values.get(_name_of("day", date, generator), Day)

    def levels(
        self, first: datetime.date = datetime.date.min, last: datetime.date = datetime.date.max
    ) -> list[Day]:
        """Read the record of every level between two dates, the earliest generator's first."""
        return self._rows("day", Day, first, last)

    def days(
        self, first: datetime.date = datetime.date.min, last: datetime.date = datetime.date.max
    ) -> dict[datetime.date, Day]:
        """Sum up each date, for the calendar and the streak. One with two levels has the better."""
        days: dict[datetime.date, Day] = {}
        for level in self.levels(first, last):
            other = days.get(level.date, level)
            better = max(level, other, key=lambda it: it.badge)
            days[level.date] = replace(better, on_the_day=level.on_the_day or other.on_the_day)
        return days

    def report(self, date: datetime.date, generator: int | None = None) -> Report:
        stored = self.values.get(_name_of("report", date, generator), Report)
        return stored or Report(date, generator=generator or generator_of(date))

    def reports(self) -> dict[datetime.date, Report]:
        """Read each date's report. One with two levels has the better."""
        reports = self._rows("report", Report)
        return {it.date: it for it in sorted(reports, key=lambda it: (it.date, it.grade or 0))}

    def _rows(
        self,
        kind: str,
        shape: type[Row],
        first: datetime.date = datetime.date.min,
        last: datetime.date = datetime.date.max,
    ) -> list[Row]:
        spans = ((_name_of(kind, first, it), _name_of(kind, last, it)) for it in first_days())
        return [row for span in spans for row in self.values.between(*span, shape)]

    def rooms(self) -> dict[str, RoomBest]:
        return {it.id: it for it in self.values.between("room ", "room ~", RoomBest)}

    def room_run(self, room_id: str) -> RoomRun | None:
        return self.values.get(f"run {room_id}", RoomRun)

    def hints_seen(self) -> set[str]:
        return set(self.values.get("hints", list[str]) or ())

    def knows_of_second_tutorial(self) -> bool:
        """Tell whether the second tutorial has been offered or begun."""
        return SECOND_TUTORIAL in self.hints_seen()

    def note_second_tutorial(self) -> None:
        self.note_hint(SECOND_TUTORIAL)

    def rival_in(self, game_uid: str) -> Rival | None:
        """Return whom a game races, if it is the latest race."""
        race = self.values.get("race", LatestRace)
        return race.rival if race and race.game_uid == game_uid else None

    def export(self) -> ExportedCareer:
        # These are not merged, but a damaged one is refused.
        self.values.get("race", LatestRace)
        self.my_rooms.histories()
        return ExportedCareer(
            career=self.career(),
            days=self.levels(),
            reports=self._rows("report", Report),
            rooms=list(self.rooms().values()),
            room_runs=self.values.between("run ", "run ~", RoomRun),
            hints=sorted(self.hints_seen()),
            own_rooms=self.my_rooms.rooms(),
            own_missions=self.my_rooms.missions(),
        )

    @contextmanager
    def changing_career(self) -> Iterator[Career]:
        """Change the career under one lock, so that two copies cannot undo each other's changes."""
        with self.values.locked():
            career = self.career()
            yield career
            extras = Extras(career.extras, career.trail, career.frame)
            self.values.put("career", replace(career, **asdict(Extras())))
            if extras != Extras():
                self.values.put("extras", extras)

    @contextmanager
    def changing_day(self, date: datetime.date, generator: int | None = None) -> Iterator[Day]:
        with self.values.locked():
            day = self.day(date, generator) or Day(date, generator=generator or generator_of(date))
            yield day
            self.values.put(_name_of("day", date, generator), day)

    @contextmanager
    def changing_report(
        self, date: datetime.date, generator: int | None = None
    ) -> Iterator[Report]:
        with self.values.locked():
            report = self.report(date, generator)
            yield report
            self.values.put(_name_of("report", date, generator), report)

    def note_room(self, room: RoomBest) -> None:
        """Store a meeting with a room, or a crossing of it, unless a better one is known."""
        with self.values.locked():
            if room.beats(self.values.get(f"room {room.id}", RoomBest)):
                self.values.put(f"room {room.id}", room)

    def keep_room_run(self, run: RoomRun) -> None:
        """Store a practice run if it is the room's best."""
        with self.values.locked():
            kept = self.room_run(run.result.id)
            if not kept or run.supersedes(kept):
                self.values.put(f"run {run.result.id}", run)

    def note_hint(self, name: str) -> None:
        with self.values.locked():
            self.values.put("hints", sorted({*self.hints_seen(), name}))

    def note_race(self, game_uid: str, rival: Rival) -> None:
        self.values.put("race", LatestRace(game_uid, rival))

    def unlock(self, date: datetime.date) -> None:
        """Open a day that was missed."""
        with self.changing_day(date):
            pass

    def rate(self, date: datetime.date, stars: int, generator: int | None = None) -> None:
        with self.changing_day(date, generator) as day:
            day.rating = stars

    def wear(self, skin: Skin) -> None:
        with self.changing_career() as career:
            career.skin = skin

    def trade_for(self, skin: Skin) -> bool:
        with self.changing_career() as career:
            return career.trade_for(skin)

    def buy(self, extra: Extra) -> bool:
        with self.changing_career() as career:
            return career.buy(extra)

    def put_on(self, extra: Extra) -> None:
        with self.changing_career() as career:
            career.put_on(extra)

    def collect_next(self, luck: Callable[[], int]) -> Prize | Award | None:
        """Open a prize if the bar is full, and otherwise add the next badge's points to it."""
        with self.changing_career() as career:
            return career.open_prize(luck()) if career.has_prize else career.take_in_next()

    def merge(self, other: ExportedCareer) -> None:
        with self.changing_career() as career:
            career.merge(other.career)
            for theirs in other.days:
                with self.changing_day(theirs.date, theirs.generator) as day:
                    day.merge(theirs)
            for their_report in other.reports:
                level = their_report.date, their_report.generator
                merged = self.day(*level)
                with self.changing_report(*level) as report:
                    report.merge(their_report, merged.save if merged else None)
            for room in other.rooms:
                self.note_room(room)
            for run in other.room_runs:
                self.keep_room_run(run)
            for hint in other.hints:
                self.note_hint(hint)
            self.my_rooms.merge(other.own_rooms, other.own_missions)

    def without_head_starts(self, other: ExportedCareer, today: datetime.date) -> ExportedCareer:
        """Leave out the checkpoints of each day that can still be ranked."""
        return replace(
            other,
            days=[replace(it, save=None) if it.date >= today else it for it in other.days],
            reports=[replace(it, carried=None) if it.date >= today else it for it in other.reports],
        )


def habit_of(owner: Owner, settings: object, today: datetime.date) -> Habit:
    """Count the career's days too, since an import into a server brings no first tries."""
    return Habit([it.date for it in CareerStore(owner).levels(last=today) if it.on_the_day])


def _name_of(kind: str, date: datetime.date, generator: int | None) -> str:
    """Name a level's row. Generator 1's keep the names that the first release gave them."""
    generator = generator or generator_of(date)
    return f"{kind} {date}" if generator == 1 else f"generator {generator} {kind} {date}"
