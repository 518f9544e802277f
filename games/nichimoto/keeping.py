"""Where Nichimoto's learning is kept: one row for each set learned, and one for each imported."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta, Struct, field

from games.engine.keeping import Keeper
from games.nichimoto import INFO
from games.nichimoto.items import Item, fault_of_set
from games.nichimoto.learner import Learner
from maps.textfile import quoted


class WholeLearning(Struct, forbid_unknown_fields=True):
    learners: dict[str, Learner] = field(default_factory=dict)
    own_sets: dict[str, Annotated[list[Item], Meta(max_length=10_000)]] = field(
        default_factory=dict
    )

    def __post_init__(self) -> None:
        for name, items in self.own_sets.items():
            if flaw := fault_of_set(items):
                raise ValueError(f"the set {quoted(name)} will not do: {flaw}")


class LearningStore(Keeper[WholeLearning]):
    game_id = INFO.id
    whole_type = WholeLearning

    def learner(self, set_id: str) -> Learner:
        return self.shelf.get(f"learner {set_id}", Learner) or Learner()

    @contextmanager
    def changing_learner(self, set_id: str) -> Iterator[Learner]:
        with self.shelf.locked():
            learner = self.learner(set_id)
            yield learner
            self.shelf.put(f"learner {set_id}", learner)

    def own_set_names(self) -> list[str]:
        return self.shelf.names("set ")

    def own_set(self, name: str) -> list[Item] | None:
        return self.shelf.get(f"set {name}", list[Item])

    def keep_set(self, name: str, items: list[Item]) -> None:
        """What was learned is kept by symbol, so it outlasts any new version of the set."""
        self.shelf.put(f"set {name}", items)

    def whole(self) -> WholeLearning:
        return WholeLearning(
            {name: self.learner(name) for name in self.shelf.names("learner ")},
            {name: self.own_set(name) or [] for name in self.own_set_names()},
        )

    def absorb(self, other: WholeLearning) -> None:
        for name, items in other.own_sets.items():
            self.keep_set(name, items)
        for name, theirs in other.learners.items():
            with self.changing_learner(name) as learner:
                learner.absorb(theirs)


KEEPER = LearningStore
