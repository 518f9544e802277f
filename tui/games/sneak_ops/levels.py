"""A player's levels of one date. One who upgraded late has an earlier generator's too."""

import datetime
from typing import NamedTuple

from games.engine.daily import Daily
from games.sneak_ops import INFO
from games.sneak_ops.career import Badge, Day
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.versions import generator_of
from saves.profile import Profile
from saves.suspended import Suspended


class DaysLevel(NamedTuple):
    generator: int
    record: Day | None
    under_way: Suspended | None

    @property
    def is_begun(self) -> bool:
        return bool(self.record or self.under_way)

    @property
    def can_go_on(self) -> bool:
        """Whether it is suspended, or has a checkpoint and has yet to be finished."""
        day = self.record
        return bool(self.under_way or (day and day.save and day.badge < Badge.GOLD))


def levels_on(profile: Profile, date: datetime.date) -> list[DaysLevel]:
    """List the date's own level, and then each earlier generator's that has been begun."""
    store = CareerStore(profile)
    own, *earlier = (
        DaysLevel(
            generator,
            store.day(date, generator),
            next(iter(profile.suspended.tries_at(Daily(INFO.id, date, "", generator))), None),
        )
        for generator in range(generator_of(date), 0, -1)
    )
    return [own, *(level for level in earlier if level.is_begun)]
