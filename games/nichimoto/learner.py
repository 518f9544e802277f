"""What is known of a player's learning of one set. It lives outside the rules."""

import datetime
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]


class Memory(Struct, forbid_unknown_fields=True):
    """The player's memory of one symbol. The first four fields are FSRS's."""

    stability: Annotated[float, Meta(gt=0, le=10**6)]
    """How many days it takes for the chance of recall to fall to 90%."""
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    reviewed: datetime.date
    due: datetime.date
    right: Count = 0
    wrong: Count = 0
    taken_for: dict[str, Count] = field(default_factory=dict)
    """How often each other symbol was the answer given for it."""


class Learner(Struct, forbid_unknown_fields=True):
    cleared: Annotated[int, Meta(ge=0, le=10**6)] = 0
    """How many levels have been cleared, counting on through each time round the set."""
    memories: dict[str, Memory] = field(default_factory=dict)
    entered: dict[str, Count] = field(default_factory=dict)
    """For the latest games, how many of their answers have been learned from."""

    def merge(self, other: "Learner") -> None:
        """Merge another copy of the player's learning, keeping whichever has more of each thing."""
        self.cleared = max(self.cleared, other.cleared)
        for symbol, theirs in other.memories.items():
            ours = self.memories.setdefault(symbol, theirs)
            if theirs.right + theirs.wrong > ours.right + ours.wrong:
                self.memories[symbol] = theirs
        for game, count in other.entered.items():
            self.entered[game] = max(count, self.entered.get(game, 0))

    def due(self, today: datetime.date) -> set[str]:
        return {symbol for symbol, memory in self.memories.items() if memory.due <= today}

    def confusions(self) -> list[tuple[int, str, str]]:
        """List each pair of symbols with how often they were confused, most often first."""
        pairs: dict[tuple[str, str], int] = {}
        for symbol, memory in self.memories.items():
            for other, times in memory.taken_for.items():
                pair = min(symbol, other), max(symbol, other)
                pairs[pair] = pairs.get(pair, 0) + times
        return sorted(((times, *pair) for pair, times in pairs.items()), key=lambda it: -it[0])
