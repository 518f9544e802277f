"""Where Nichimoto's learning is kept: one row for each set learned, and one for each imported."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta, Struct, field

from games.nichimoto.items import Item
from games.nichimoto.learner import Learner
from saves.progress import Progress


class WholeLearning(Struct, forbid_unknown_fields=True):
    learners: dict[str, Learner] = field(default_factory=dict)
    own_sets: dict[str, Annotated[list[Item], Meta(max_length=10_000)]] = field(
        default_factory=dict
    )


class LearningStore:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def learner(self, set_id: str) -> Learner:
        return self._progress.get(f"learner {set_id}", Learner) or Learner()

    @contextmanager
    def changing_learner(self, set_id: str) -> Iterator[Learner]:
        with self._progress.database.transaction():
            learner = self.learner(set_id)
            yield learner
            self._progress.put(f"learner {set_id}", learner)

    def own_set_names(self) -> list[str]:
        return self._progress.names("set ")

    def own_set(self, name: str) -> list[Item] | None:
        return self._progress.get(f"set {name}", list[Item])

    def keep_set(self, name: str, items: list[Item]) -> None:
        """What was learned is kept by symbol, so it outlasts any new version of the set."""
        self._progress.put(f"set {name}", items)

    def whole(self) -> WholeLearning:
        return WholeLearning(
            {name: self.learner(name) for name in self._progress.names("learner ")},
            {name: self.own_set(name) or [] for name in self.own_set_names()},
        )

    def absorb(self, other: WholeLearning) -> None:
        for name, items in other.own_sets.items():
            self.keep_set(name, items)
        for name, theirs in other.learners.items():
            with self.changing_learner(name) as learner:
                learner.absorb(theirs)
