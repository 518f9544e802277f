"""Sneak Ops careers, just begun or with something on every page, and runs to add to one."""

from datetime import timedelta
from functools import cache
from random import Random

from games.engine.codec import copy_of
from games.engine.log import Move
from games.engine.run import Run
from games.sneak_ops.career import SKINS, Badge, Save
from games.sneak_ops.marks import Marks, count_marks, grade_for
from games.sneak_ops.practice import rooms_on
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.records import RoomBest
from games.sneak_ops.rules import GAME
from games.sneak_ops.solver import solve
from games.sneak_ops.tracker import CareerTracker
from tests.support.missions import daily_run
from tests.support.playing import TODAY, new_run

DAYS = 30


def begin_career(profile):
    """The tutorial, three achievements, and six of the last nine days."""
    store = CareerStore(profile)
    with store.changing_career() as career:
        career.tutorial_done, career.points = True, 5
        career.achievements = ["rookie", "foothold", "habit"]
    for back, badge in {1: 2, 2: 4, 3: 3, 5: 1, 8: 0, 9: 3}.items():
        with store.changing_day(TODAY - timedelta(back)) as day:
            day.badge, day.on_the_day, day.save = Badge(badge), True, Save(5, [], 0)


def fill_career(profile):
    """A month of days, each played a little better than the last."""
    store, chance = CareerStore(profile), Random(1)
    with store.changing_career() as career:
        career.tutorial_done, career.skins, career.duplicates = True, list(SKINS), 9
        career.tallies = {"disks": 4310, "rooms": 655, "knockouts": 87, "vents": 140, "escapes": 61}
        career.achievements = ["rookie", "foothold", "wheels-up", "habit", "tour-of-duty"]
    for back in sorted(set(range(1, DAYS + 1)) - {9, 20}):
        date, skill = TODAY - timedelta(back), 1.02 - back / 42
        rooms = [Marks(sum(it for it in Marks if chance.random() < skill)) for _ in range(25)]
        with store.changing_day(date) as day, store.changing_report(date) as report:
            day.on_the_day = True
            day.badge = Badge.STAR if all(Marks.DISKS in it for it in rooms) else Badge.GOLD
            report.keep_better(grade_for(count_marks(rooms), 75), rooms)
        if back % 5 == 0:
            for room_id, marks in zip(sorted(rooms_on(date)), rooms, strict=True):
                store.note_room(RoomBest(room_id, marks.value, 500 + int(chance.random() * 500)))
    return store


def room_run(room_id, **options):
    return new_run("sneak-ops", level="room", room=room_id, **options)


def nearly_finished(run):
    """Another run like this finished one, which lacks only the ticks after its last move."""
    last = max(at for at, entry in enumerate(run.log) if isinstance(entry, Move))
    nearly = Run(GAME, run.setup)
    for entry in run.log[: last + 1]:
        nearly.follow(entry)
    return nearly


@cache
def _solved_day():
    return solve(daily_run())


def solved_day():
    """Today's level as the solver finishes it, which is worked out only once."""
    run = _solved_day()
    return Run(GAME, run.setup, state=copy_of(run.state), log=run.log, tick=run.tick)


def finish_today(profile):
    run = solved_day()
    profile.suspended.begin(run).save()
    CareerTracker(CareerStore(profile), run.setup, run.view(), TODAY).commit(TODAY)
