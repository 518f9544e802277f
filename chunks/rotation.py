"""How generator 2 deals a day. Each pool of rooms goes round in order, so that each room rests.

Where every pool stands follows from the count of days alone, so any date is as quick as the first.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from numpy.random import RandomState

from chunks.chunk import Mechanic, Twist
from chunks.variants import MIRRORED, overlays_of

TWISTS: tuple[Twist, ...] = get_args(Twist)
BASIC_ROOMS = 2
"""How many basic rooms of each tier a day has."""
SPECIAL_ROOMS = 1, 2, 3, 2
"""For each tier, how many rooms of each of its two mechanics a day has."""
CALM_DAYS = 4
"""One day in so many has no twist."""
MOST_SWAPS = 3
"""A twist is passed over if more rooms than this would need a variant that is not due."""


class Turn(NamedTuple):
    """A room that is due, and how many times it has been dealt before."""

    room: str
    times: int

    def variants(self) -> list[str]:
        """List the room's variants, the one that is due first.

        Every overlay is dealt before any comes back in a mirror. The original comes last, since
        an old room's is known already.
        """
        original, *others = overlays_of(self.room)
        names = [*others, original]
        order = [
            name + MIRRORED if (lap + at + len(names)) % 2 else name
            for lap in range(2)
            for at, name in enumerate(names)
        ]
        due = self.times % len(order)
        return order[due:] + order[:due]

    def variant_under(self, twist: Twist | None) -> str | None:
        """Pick the variant that is due or else one that is proved, from half way round on."""
        due, *later = self.variants()
        overlays = overlays_of(self.room)
        half = len(later) // 2
        return next(
            (
                name
                for name in (due, *later[half:], *later[:half])
                if twist is None or twist in overlays[name.removesuffix(MIRRORED)].twists
            ),
            None,
        )


def rooms_due(
    tiers: Sequence[Mapping[Mechanic, Sequence[str]]],
    cycle: Sequence[tuple[Mechanic, Mechanic]],
    day: int,
    chance: RandomState,
) -> list[Turn]:
    """Deal a day's normal rooms from the bottom up, given the mechanics of each day of a cycle."""
    cycles, place = divmod(day, len(cycle))
    days_of: dict[Mechanic, int] = {"basic": day}
    for mechanic in cycle[place]:
        uses = [mechanic in pair for pair in cycle]
        days_of[mechanic] = cycles * sum(uses) + sum(uses[:place])
    turns = []
    for pools, special in zip(tiers, SPECIAL_ROOMS, strict=True):
        dealt = []
        for mechanic, days in days_of.items():
            pool, count = pools[mechanic], BASIC_ROOMS if mechanic == "basic" else special
            for before in range(days * count, (days + 1) * count):
                dealt.append(Turn(pool[before % len(pool)], before // len(pool)))
        turns += [dealt[at] for at in chance.permutation(len(dealt))]
    return turns


def twist_for(turns: Sequence[Turn], day: int, chance: RandomState) -> Twist | None:
    """Take the twists in turn, passing over any that too few of these rooms are proved under."""
    if chance.randint(CALM_DAYS) == 0:
        return None
    first = day % len(TWISTS)
    for twist in TWISTS[first:] + TWISTS[:first]:
        picks = [turn.variant_under(twist) for turn in turns]
        swaps = sum(pick != turn.variants()[0] for pick, turn in zip(picks, turns, strict=True))
        if all(picks) and swaps <= MOST_SWAPS:
            return twist
    return None
