"""Entering what a mission earns in the player's career."""

import datetime
from collections import Counter
from collections.abc import Sequence

from games.engine.game import Event
from games.engine.log import Setup
from games.engine.run import AnyRun
from games.engine.unranked import Unranked
from games.sneak_ops import events
from games.sneak_ops.achievements import Standing, badge_of, earn_achievements, tallies_in
from games.sneak_ops.career import AWARDS, ONE_DAY, SILVER_CHECKPOINT, Career, Day, streak
from games.sneak_ops.checkpoints import to_continue_from
from games.sneak_ops.marks import grade_of, marks_by_room
from games.sneak_ops.mission import Mission
from games.sneak_ops.options import FIRST_TUTORIALS
from games.sneak_ops.practice import PRACTICE_KINDS, crossing_of, is_plain
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.records import Carried, Moves, Report, RoomBest, RoomRun

MILESTONES = events.CheckpointReached, events.CheckpointSaved, events.Extracted, events.RoomLeft


class CareerTracker:
    """Follows a mission, and stores the badges, saves and achievements that it earns."""

    def __init__(
        self, store: CareerStore, setup: Setup, mission: Mission, today: datetime.date
    ) -> None:
        self.store = store
        self.mission = mission
        blueprint = mission.state.blueprint
        self.date = setup.date if blueprint.day else None
        """The day whose level this is, if it is a day's."""
        self.generator = blueprint.generator
        # A run may pass midnight, but one taken up days later is no longer today's level.
        self._on_the_day = setup.unranked != Unranked.PAST_DATE and today - setup.date <= ONE_DAY
        self._keeps_checkpoints = setup.unranked != Unranked.IMPORTED
        """Or a ranked game could go on from where an import had come."""
        self._tallies: Counter[str] = Counter()
        self.achievements: list[str] = []
        """The names of the achievements earned since the mission was opened."""
        self._rooms_met: set[str] = set()
        self._crossed: list[RoomBest] = []
        self._saved_anew = False
        self._streak: int | None = None

    def wants_tooltips(self, today: datetime.date) -> bool:
        """Tell whether the player is new enough, or back after long enough, to be prompted."""
        career, blueprint = self.store.career(), self.mission.state.blueprint
        career.note_playing(today)
        is_new = blueprint.kind == "generated" and career.wants_tooltips(today)
        return blueprint.is_tutorial or is_new

    def wants_rating(self) -> bool:
        day = self.store.day(self.date, self.generator) if self.date else None
        return self.store.career().asked_to_rate and not (day and day.rating)

    def note(self, happened: Sequence[Event]) -> bool:
        """Count some events, and return whether any should be stored at once."""
        self._tallies.update(tallies_in(happened, self.mission))
        self._saved_anew |= any(
            isinstance(each, events.CheckpointSaved | events.Extracted) for each in happened
        )
        state, level = self.mission
        for event in happened:
            if isinstance(event, events.RoomLeft):
                self._tallies["rooms"] += state.crossings[event.index].left_at == state.ticks
                if level.chunks[event.index].kind in PRACTICE_KINDS and is_plain(
                    level, event.index
                ):
                    self._crossed.append(crossing_of(self.mission, event.index))
        return any(isinstance(event, MILESTONES) for event in happened)

    def commit(self, today: datetime.date) -> list[str]:
        """Store what has been earned since the last call, and return any news of it."""
        if self.mission.state.blueprint.is_players_own:
            return []
        state, news = self.mission.state, []
        with self.store.changing_career() as career:
            career.note_playing(today)
            career.tallies = dict(Counter(career.tallies) + self._tallies)
            if state.blueprint.kind in FIRST_TUTORIALS and state.outcome == "won":
                career.finish_tutorial()
            elif state.blueprint.kind == "training-2":
                self.store.note_second_tutorial()
            if self.date:
                with (
                    self.store.changing_day(self.date, self.generator) as day,
                    self.store.changing_report(self.date, self.generator) as report,
                ):
                    news += self._enter_day(career, day, report)
            met = self._enter_rooms()
            if self._streak is None:
                self._streak = streak(self.store.days(last=today), today).longest
            earned = earn_achievements(Standing(career, self.mission, self._streak))
        self._tallies, self._saved_anew = Counter(), False
        self._rooms_met, self._crossed = met, []
        names = [each.name for each in earned]
        self.achievements += names
        if names:
            news.append(f"Achieved: {', '.join(names)}.")
        return news

    def keep_practice_run(self, run: AnyRun) -> None:
        """Store a finished practice run if it is the room's best."""
        index = self.mission.state.last_cleared
        assert index is not None
        if is_plain(self.mission.level, index):
            result, moves = crossing_of(self.mission, index), Moves.of(run.log, run.tick)
            self.store.keep_room_run(RoomRun(result, run.setup.rules, moves))

    def _enter_rooms(self) -> set[str]:
        """Store the rooms that have been newly met or crossed, and return all that were met."""
        state, level = self.mission
        entered = (level.chunks[index] for index in state.crossings)
        met = {chunk.id for chunk in entered if chunk.kind in PRACTICE_KINDS}
        for room in (*map(RoomBest, met - self._rooms_met), *self._crossed):
            self.store.note_room(room)
        return met

    def _enter_day(self, career: Career, day: Day, report: Report) -> list[str]:
        state, had = self.mission.state, day.badge
        day.on_the_day |= self._on_the_day
        held = max((it.badge for it in self.store.levels(day.date, day.date)), default=had)
        career.award(day, badge_of(self.mission), self._on_the_day, held)
        if grade := grade_of(self.mission):
            report.keep_better(grade, marks_by_room(self.mission))
        if self._keeps_checkpoints and (save := to_continue_from(state)):
            # A restart leaves the older save alone until it saves a checkpoint of its own.
            same = day.save and (day.save.checkpoint, day.save.taken) == (
                save.checkpoint,
                save.taken,
            )
            if self._saved_anew or (same and day.save and day.save.ticks < save.ticks):
                day.save, day.pace, day.free_checkpoints = save, state.pace, state.free_checkpoints
                report.carried = Carried(save.checkpoint, save.ticks, state.crossings)
            career.asked_to_rate |= save.checkpoint <= SILVER_CHECKPOINT
        return [f"{AWARDS[day.badge].title()} badge!"] if day.badge > had else []
