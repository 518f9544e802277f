"""What one group's clues say of each person. It is made from that group's view alone."""

from typing import NamedTuple

from games.espionage.clues import Clue, clues_of
from games.espionage.crowd import CROWD, Person
from games.espionage.odds import Odds
from games.espionage.state import Group
from games.espionage.view import View

WARM, HOT = 1.5, 4
"""Times as likely as the average stranger."""


class Entry(NamedTuple):
    mark: str = ""
    chance: float = 0
    heat: int = 0
    """From 0 to 2."""

    @property
    def is_cleared(self) -> bool:
        return self.mark == "×"


class Notebook:
    def __init__(self, view: View, group: Group) -> None:
        self.clues = clues_of(view.record, group)
        chances = Odds(view.record, group).of_each_person()
        own = view.identities(group)
        strangers = [person for person in view.living if person not in own]
        average = sum(chances.values()) / max(len(strangers), 1)
        self.entries = dict.fromkeys(CROWD, Entry())
        for person in strangers:
            chance = chances[person]
            heat = (chance > WARM * average) + (chance > min(HOT * average, 0.9))
            self.entries[person] = Entry(self._mark(person) if chance else "×", chance, heat)

    def _mark(self, person: Person) -> str:
        """The freshest clues decide it, and of those an Unfounded outweighs any Notice."""
        about = [it for it in self.clues.values() if person in it.area and not it.explained]
        about = [clue for clue in about if not clue.stale] or about
        if against := [clue for clue in about if not clue.notice]:
            return "×" + (caveat(against[-1]) or "?")
        return "!" * min(len(about), 2) + min(map(caveat, about), default="")


def caveat(clue: Clue) -> str:
    return "~" if clue.stale else "?" if clue.doubtful else ""
