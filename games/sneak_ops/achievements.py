"""What a mission earns: its badge, and achievements."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.engine.game import TICKS_PER_SECOND, Event
from games.sneak_ops import events
from games.sneak_ops.career import BRONZE_CHECKPOINT, SILVER_CHECKPOINT, Badge, Career
from games.sneak_ops.marks import Grade, grade_of
from games.sneak_ops.mission import Mission
from games.sneak_ops.numbers import BEAT


def badge_of(mission: Mission) -> Badge:
    state, level = mission
    if state.outcome == "won":
        return Badge.STAR if len(state.taken) == level.disk_count else Badge.GOLD
    if state.reached is None or state.reached > BRONZE_CHECKPOINT:
        return Badge.NONE
    return Badge.SILVER if state.reached <= SILVER_CHECKPOINT else Badge.BRONZE


def tallies_in(happened: Sequence[Event], mission: Mission) -> list[str]:
    """List the running counts that these events add one to."""
    tallies = []
    for event in happened:
        match event:
            case events.DiskTaken():
                tallies.append("disks")
            case events.Punched(immune=immune):
                tallies.append("immune" if immune else "knockouts")
            case events.Crawled():
                tallies.append("vents")
            case events.SwitchPressed():
                tallies.append("switches")
            case events.AlertEnded():
                tallies.append("escapes")
            case events.DoorOpened() if mission.state.player.oxygen <= 2 * BEAT:
                tallies.append("gasps")
    return tallies


class Standing(NamedTuple):
    """The facts that achievements are tested against."""

    career: Career
    mission: Mission
    streak: int
    """The longest that there has been."""

    def count(self, tally: str) -> int:
        return self.career.tallies.get(tally, 0)

    @property
    def badge(self) -> Badge:
        is_full_level = self.mission.state.blueprint.kind == "generated"
        return badge_of(self.mission) if is_full_level else Badge.NONE

    @property
    def finished(self) -> bool:
        return self.badge >= Badge.GOLD

    @property
    def gauntlet_rooms(self) -> int:
        state = self.mission.state
        return state.rooms_cleared if state.blueprint.is_endless else 0


class Achievement(NamedTuple):
    name: str
    how: str
    is_earned: Callable[[Standing], bool]


def _tally(name: str, how: str, tally: str, least: int) -> Achievement:
    return Achievement(name, how, lambda standing: standing.count(tally) >= least)


def _streak(name: str, days: int) -> Achievement:
    return Achievement(name, f"Play {days} days running", lambda standing: standing.streak >= days)


def _gauntlet(name: str, rooms: int) -> Achievement:
    how = f"Clear {rooms} rooms of a Gauntlet"
    return Achievement(name, how, lambda standing: standing.gauntlet_rooms >= rooms)


ACHIEVEMENTS = {
    "rookie": Achievement("Rookie", "Finish the tutorial", lambda it: it.career.tutorial_done),
    "foothold": Achievement("Foothold", "Earn a bronze badge", lambda it: it.badge >= Badge.BRONZE),
    "deep-cover": Achievement(
        "Deep Cover", "Earn a silver badge", lambda it: it.badge >= Badge.SILVER
    ),
    "wheels-up": Achievement("Wheels Up", "Finish a mission", lambda it: it.finished),
    "full-backup": Achievement(
        "Full Backup", "Finish with every disk", lambda it: it.badge is Badge.STAR
    ),
    "ghost": Achievement(
        "Unseen", "Finish without an alert", lambda it: it.finished and not it.mission.state.alerts
    ),
    "one-life": Achievement(
        "One Life", "Finish without dying", lambda it: it.finished and not it.mission.state.deaths
    ),
    "in-and-out": Achievement(
        "In and Out",
        "Finish within 10 minutes",
        lambda it: it.finished and it.mission.state.ticks < 600 * TICKS_PER_SECOND,
    ),
    "stubborn": Achievement(
        "Stubborn",
        "Finish after 25 deaths or more",
        lambda it: it.finished and it.mission.state.deaths >= 25,
    ),
    "full-marks": Achievement(
        "Full Marks",
        "Finish with every mark",
        lambda it: it.finished and grade_of(it.mission) is Grade.GHOST,
    ),
    "thin-ice": _gauntlet("Thin Ice", 10),
    "iron-nerve": _gauntlet("Iron Nerve", 25),
    "habit": _streak("Habit", 3),
    "tour-of-duty": _streak("Tour of Duty", 7),
    "night-shift": _streak("Night Shift", 30),
    "old-hand": _streak("Old Hand", 100),
    "lifer": _streak("Lifer", 365),
    "hoarder": _tally("Hoarder", "Take 500 disks", "disks", 500),
    "lights-out": _tally("Lights Out", "Knock out 25 guards", "knockouts", 25),
    "bad-idea": _tally("Bad Idea", "Punch an immune guard", "immune", 1),
    "duct-rat": _tally("Duct Rat", "Crawl through 25 vents", "vents", 25),
    "live-wire": _tally("Live Wire", "Press 25 switches", "switches", 25),
    "slippery": _tally("Slippery", "Outlast 10 alerts", "escapes", 10),
    "last-gasp": _tally("Last Gasp", "Leave gas on your last breath", "gasps", 1),
}


def earn_achievements(standing: Standing) -> list[Achievement]:
    """Add the newly earned achievements to the career, and return them."""
    held = standing.career.achievements
    new = [
        key for key, each in ACHIEVEMENTS.items() if key not in held and each.is_earned(standing)
    ]
    held += new
    return [ACHIEVEMENTS[key] for key in new]
