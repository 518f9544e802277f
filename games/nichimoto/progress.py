"""Where Nichimoto's learning is kept: one row for each set learned, and one for each imported."""

import datetime
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta, Struct, field

from games.engine.daily import Habit, Task
from games.engine.progress import Owner, Progress
from games.nichimoto import INFO, NichimotoSettings, stages_of
from games.nichimoto.items import Item, fault_of_set
from games.nichimoto.learner import Learner
from textfiles.text import quoted


class ExportedLearning(Struct, forbid_unknown_fields=True):
    learners: dict[str, Learner] = field(default_factory=dict)
    own_sets: dict[str, Annotated[list[Item], Meta(max_length=10_000)]] = field(
        default_factory=dict
    )
    days: list[datetime.date] = field(default_factory=list)

    def __post_init__(self) -> None:
        for name, items in self.own_sets.items():
            if flaw := fault_of_set(items):
                raise ValueError(f"the set {quoted(name)} will not do: {flaw}")


class LearningStore(Progress[ExportedLearning]):
    game_id = INFO.id
    export_type = ExportedLearning

    def learner(self, set_id: str) -> Learner:
        return self.values.get(f"learner {set_id}", Learner) or Learner()

    @contextmanager
    def changing_learner(self, set_id: str) -> Iterator[Learner]:
        with self.values.locked():
            learner = self.learner(set_id)
            yield learner
            self.values.put(f"learner {set_id}", learner)

    def count_due(self, set_id: str, today: datetime.date) -> int | None:
        """Count what is due for review at every stage of a set, or `None` if nothing is learned."""
        begun = [it for it in map(self.learner, stages_of(set_id)) if it.memories]
        return sum(len(it.due(today)) for it in begun) if begun else None

    def days(self) -> list[datetime.date]:
        """List the days on which anything was answered."""
        return self.values.get("days", list[datetime.date]) or []

    def note_days(self, more: Iterable[datetime.date]) -> None:
        with self.values.locked():
            days = self.days()
            if new := set(more).difference(days):
                self.values.put("days", sorted([*days, *new]))

    def own_set_names(self) -> list[str]:
        return self.values.names("set ")

    def own_set(self, name: str) -> list[Item] | None:
        return self.values.get(f"set {name}", list[Item])

    def keep_set(self, name: str, items: list[Item]) -> None:
        """Store a set.

        What was learned is kept by symbol, so it outlasts any new version of the set.
        """
        self.values.put(f"set {name}", items)

    def remove_set(self, name: str) -> None:
        """Remove a set's items. What was learned stays, for when it is imported again."""
        self.values.delete(f"set {name}")

    def offered_set_names(self) -> list[str]:
        """List the sets that the operator offers to everyone."""
        return self.operators_values.names("offered ")

    def offered_set(self, name: str) -> list[Item] | None:
        return self.operators_values.get(f"offered {name}", list[Item])

    def offer_set(self, name: str, items: list[Item]) -> None:
        """Offer a set to everyone. Only the operator's own are read."""
        self.values.put(f"offered {name}", items)

    def withdraw_set(self, name: str) -> None:
        self.values.delete(f"offered {name}")

    def added_set_names(self) -> list[str]:
        """List every set that does not ship. The player's own hides an offered one of its name."""
        return list(dict.fromkeys((*self.offered_set_names(), *self.own_set_names())))

    def rename_set(self, old: str, new: str) -> None:
        """Move a set and its progress, which keeps any memories of a removed set called `new`."""
        with self.values.locked():
            if (items := self.own_set(old)) is None:
                return
            learner = self.learner(old)
            learner.memories = self.learner(new).memories | learner.memories
            self.keep_set(new, items)
            self.values.put(f"learner {new}", learner)
            self.remove_set(old)
            self.values.delete(f"learner {old}")

    def export(self) -> ExportedLearning:
        return ExportedLearning(
            {name: self.learner(name) for name in self.values.names("learner ")},
            {name: self.own_set(name) or [] for name in self.own_set_names()},
            self.days(),
        )

    def merge(self, other: ExportedLearning) -> None:
        self.note_days(other.days)
        for name, items in other.own_sets.items():
            self.keep_set(name, items)
        for name, theirs in other.learners.items():
            with self.changing_learner(name) as learner:
                learner.merge(theirs)


def habit_of(owner: Owner, settings: NichimotoSettings, today: datetime.date) -> Habit:
    store = LearningStore(owner)
    days, due = store.days(), store.count_due(settings.script, today)
    if due:
        return Habit(days, [Task("to review", "begun" if today in days else "new", due)])
    return Habit(days, [Task("Lesson", "done" if today in days else "new")])
