"""Where a Sneak Ops career is kept: a few rows for the whole, and some for each day and room."""

import datetime
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from games.engine.progress import Progress
from games.sneak_ops import INFO
from games.sneak_ops.career import Award, Career, Day, Extras, Prize, Skin
from games.sneak_ops.extras import Extra
from games.sneak_ops.records import LatestRace, Report, Rival, RoomBest, RoomRun


class ExportedCareer(Struct, forbid_unknown_fields=True):
    career: Career = field(default_factory=Career)
    days: list[Day] = field(default_factory=list)
    reports: list[Report] = field(default_factory=list)
    rooms: list[RoomBest] = field(default_factory=list)
    room_runs: list[RoomRun] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)


class CareerStore(Progress[ExportedCareer]):
    game_id = INFO.id
    export_type = ExportedCareer

    def career(self) -> Career:
        extras = self.values.get("extras", Extras) or Extras()
        return replace(self.values.get("career", Career) or Career(), **asdict(extras))

    def day(self, date: datetime.date) -> Day | None:
        """Read a day's record. It is `None` until the day has been played or unlocked."""
        return self.values.get(f"day {date}", Day)

    def days(
        self, first: datetime.date = datetime.date.min, last: datetime.date = datetime.date.max
    ) -> dict[datetime.date, Day]:
        return {day.date: day for day in self.values.between(f"day {first}", f"day {last}", Day)}

    def report(self, date: datetime.date) -> Report:
        return self.values.get(f"report {date}", Report) or Report(date)

    def reports(self) -> dict[datetime.date, Report]:
        return {it.date: it for it in self.values.between("report ", "report ~", Report)}

    def rooms(self) -> dict[str, RoomBest]:
        return {it.id: it for it in self.values.between("room ", "room ~", RoomBest)}

    def room_run(self, room_id: str) -> RoomRun | None:
        return self.values.get(f"run {room_id}", RoomRun)

    def hints_seen(self) -> set[str]:
        return set(self.values.get("hints", list[str]) or ())

    def rival_in(self, game_uid: str) -> Rival | None:
        """Return whom a game races, if it is the latest race."""
        race = self.values.get("race", LatestRace)
        return race.rival if race and race.game_uid == game_uid else None

    def export(self) -> ExportedCareer:
        self.values.get("race", LatestRace)  # It is not merged, but a damaged one is refused.
        return ExportedCareer(
            career=self.career(),
            days=list(self.days().values()),
            reports=list(self.reports().values()),
            rooms=list(self.rooms().values()),
            room_runs=self.values.between("run ", "run ~", RoomRun),
            hints=sorted(self.hints_seen()),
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
    def changing_day(self, date: datetime.date) -> Iterator[Day]:
        with self.values.locked():
            day = self.day(date) or Day(date)
            yield day
            self.values.put(f"day {date}", day)

    @contextmanager
    def changing_report(self, date: datetime.date) -> Iterator[Report]:
        with self.values.locked():
            report = self.report(date)
            yield report
            self.values.put(f"report {date}", report)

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

    def rate(self, date: datetime.date, stars: int) -> None:
        with self.changing_day(date) as day:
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
                with self.changing_day(theirs.date) as day:
                    day.merge(theirs)
            for their_report in other.reports:
                merged = self.day(their_report.date)
                with self.changing_report(their_report.date) as report:
                    report.merge(their_report, merged.save if merged else None)
            for room in other.rooms:
                self.note_room(room)
            for run in other.room_runs:
                self.keep_room_run(run)
            for hint in other.hints:
                self.note_hint(hint)
