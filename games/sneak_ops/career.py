"""What outlives a mission: days, badges, sneaking points, prizes and skins. It needs no NumPy."""

import datetime
from collections.abc import Mapping
from enum import IntEnum
from typing import Annotated, Literal, NamedTuple, TypeAlias, get_args

from msgspec import Meta, Struct, field

from games.engine.streaks import Streak, streak_of
from games.sneak_ops.extras import FRAME_NAMES, PRICES, TRAIL_NAMES, CalendarFrame, Extra, Trail
from maps.grid import Point

Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
GeneratorVersion: TypeAlias = Annotated[int, Meta(ge=1, le=10**6)]
Skin: TypeAlias = Literal[
    "lucas",
    "ninja",
    "diver",
    "chef",
    "robot",
    "ghost",
    "cat",
    "pirate",
    "astronaut",
    "wizard",
    "yeti",
    "box",
]
SKINS: tuple[Skin, ...] = get_args(Skin)
Award: TypeAlias = Literal["rookie", "bronze", "silver", "gold", "star"]

POINTS: dict[Award, int] = {"rookie": 8, "bronze": 1, "silver": 1, "gold": 1, "star": 2}
POINTS_PER_PRIZE = 8
DUPLICATES_PER_SKIN = 3
BRONZE_CHECKPOINT, SILVER_CHECKPOINT = 9, 5
TOOLTIP_DAYS, LAPSE_DAYS = 3, 30
GAUNTLET = "gauntlet"
"""This stands for the day in the name of the Gauntlet's leaderboards."""
ONE_DAY = datetime.timedelta(days=1)


class Badge(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    STAR = 4


AWARDS: dict[Badge, Award] = {
    Badge.BRONZE: "bronze",
    Badge.SILVER: "silver",
    Badge.GOLD: "gold",
    Badge.STAR: "star",
}


class Prize(NamedTuple):
    skin: Skin
    is_duplicate: bool


class Save(Struct, forbid_unknown_fields=True):
    """What a checkpoint keeps, with the tallies that run on when a level is continued from it."""

    checkpoint: int
    taken: list[Point]
    disks: Count
    ticks: Count = 0
    alerts: Count = 0
    deaths: Count = 0


class Day(Struct, omit_defaults=True, forbid_unknown_fields=True):
    date: datetime.date
    on_the_day: bool = False
    """Whether it was played while it was today's level."""
    badge: Badge = Badge.NONE
    save: Save | None = None
    pace: Literal["real", "turns"] = "real"
    free_checkpoints: bool = False
    """`pace` and this belong to the save, since a level is continued as it was begun."""
    rating: Annotated[int, Meta(ge=0, le=5)] = 0
    generator: GeneratorVersion = 1
    """Which level of that date this is. The first release dealt generator 1 on every date."""

    def merge(self, other: "Day") -> None:
        self.on_the_day |= other.on_the_day
        self.badge, self.rating = max(self.badge, other.badge), self.rating or other.rating
        if other.save and (not self.save or other.save.checkpoint < self.save.checkpoint):
            self.save, self.pace, self.free_checkpoints = (
                other.save,
                other.pace,
                other.free_checkpoints,
            )


class Extras(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The fields of a career that are stored apart, since the first release would refuse them."""

    extras: list[Extra] = field(default_factory=list)
    """The trails and frames that have been bought."""
    trail: Trail = TRAIL_NAMES[0]
    frame: CalendarFrame = FRAME_NAMES[0]


class Career(Extras, omit_defaults=True, forbid_unknown_fields=True):
    tutorial_done: bool = False
    unshown: list[Award] = field(default_factory=list)
    """Badges whose points the progress bar has yet to take in."""
    points: Count = 0
    prizes_opened: Count = 0
    duplicates: Count = 0
    skins: list[Skin] = field(default_factory=lambda: [SKINS[0]])
    skin: Skin = SKINS[0]
    achievements: list[str] = field(default_factory=list)
    tallies: dict[str, Count] = field(default_factory=dict)
    fresh_since: datetime.date | None = None
    """The first day of play, or of coming back after a lapse."""
    last_played: datetime.date | None = None
    asked_to_rate: bool = False

    def note_playing(self, today: datetime.date) -> None:
        if self.last_played is None or (today - self.last_played).days >= LAPSE_DAYS:
            self.fresh_since = today
        self.last_played = max(today, self.last_played or today)

    def wants_tooltips(self, today: datetime.date) -> bool:
        return self.fresh_since is None or 0 <= (today - self.fresh_since).days < TOOLTIP_DAYS

    def finish_tutorial(self) -> None:
        if not self.tutorial_done:
            self.tutorial_done = True
            self.unshown.append("rookie")

    def award(self, day: Day, badge: Badge, on_the_day: bool, held: Badge = Badge.NONE) -> None:
        """Award a badge and those below it.

        Each is worth points once, and only on today's level. `held` is the best badge of any
        other level of the same date.
        """
        if on_the_day:
            paid = max(day.badge, held)
            self.unshown += [name for each, name in AWARDS.items() if paid < each <= badge]
        day.badge = max(day.badge, badge)

    def take_in_next(self) -> Award | None:
        if not self.unshown:
            return None
        self.points += POINTS[self.unshown[0]]
        return self.unshown.pop(0)

    @property
    def points_on_bar(self) -> int:
        return self.points - self.prizes_opened * POINTS_PER_PRIZE

    @property
    def has_prize(self) -> bool:
        return self.points_on_bar >= POINTS_PER_PRIZE

    def open_prize(self, luck: int) -> Prize:
        """Draw any skin but the first, which everyone has already."""
        skin = SKINS[1 + luck % (len(SKINS) - 1)]
        duplicate = skin in self.skins
        self.prizes_opened += 1
        if duplicate:
            self.duplicates += 1
        else:
            self.skins.append(skin)
        return Prize(skin, duplicate)

    def trade_for(self, skin: Skin) -> bool:
        affordable = skin not in self.skins and self.duplicates >= DUPLICATES_PER_SKIN
        if affordable:
            self.duplicates -= DUPLICATES_PER_SKIN
            self.skins.append(skin)
        return affordable

    @property
    def has_every_skin(self) -> bool:
        return set(self.skins) == set(SKINS)

    def owns(self, extra: Extra) -> bool:
        return not PRICES[extra] or extra in self.extras

    def buy(self, extra: Extra) -> bool:
        is_for_sale = self.has_every_skin and not self.owns(extra)
        affordable = is_for_sale and self.duplicates >= PRICES[extra]
        if affordable:
            self.duplicates -= PRICES[extra]
            self.extras.append(extra)
        return affordable

    def put_on(self, extra: Extra) -> None:
        """Use a trail or a frame, if it is owned."""
        if self.owns(extra) and extra in TRAIL_NAMES:
            self.trail = extra
        elif self.owns(extra) and extra in FRAME_NAMES:
            self.frame = extra

    def merge(self, other: "Career") -> None:
        """Keep everything won in either. Points are the further one's, so nothing doubles."""
        if other._standing() > self._standing():
            self.unshown, self.points = list(other.unshown), other.points
            self.prizes_opened, self.duplicates = other.prizes_opened, other.duplicates
        self.skins = list(dict.fromkeys(self.skins + other.skins))
        self.achievements = list(dict.fromkeys(self.achievements + other.achievements))
        self.skin = other.skin if other.skin in self.skins else self.skin
        self.extras = list(dict.fromkeys(self.extras + other.extras))
        if other.extras:
            self.put_on(other.trail)
            self.put_on(other.frame)
        self.tutorial_done |= other.tutorial_done
        self.asked_to_rate |= other.asked_to_rate
        for name, count in other.tallies.items():
            self.tallies[name] = max(count, self.tallies.get(name, 0))
        if other.last_played and other.last_played >= (self.last_played or other.last_played):
            self.fresh_since, self.last_played = other.fresh_since, other.last_played

    def _standing(self) -> tuple[int, ...]:
        earned = self.points + sum(POINTS[award] for award in self.unshown)
        return earned, self.points, self.prizes_opened, len(self.skins), len(self.extras)


def streak(days: Mapping[datetime.date, Day], today: datetime.date) -> Streak:
    return streak_of((date for date, day in days.items() if day.on_the_day), today)


def leaderboard_of(day: datetime.date | str | None, pace: str) -> str:
    return f"{day} {pace}"
