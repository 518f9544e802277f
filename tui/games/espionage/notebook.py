"""What one group's clues say of each person. It is made from that group's view alone."""

from typing import NamedTuple

from games.espionage.clues import Clue, clues_of
from games.espionage.crowd import CROWD, Person
from games.espionage.odds import Odds
from games.espionage.seats import Group
from games.espionage.view import View

WARM = 1.3
"""A person is warm if this many times as likely as the average suspect."""
HOT = 0.24
UNLIKELY = 0.5
"""A person is doubtful if their odds are under this share of the average suspect's."""


class Entry(NamedTuple):
    mark: str = ""
    chance: float = 0
    heat: int = 0
    """How suspect the person is, from 0 to 2."""
    is_doubtful: bool = False
    """Whether the clues speak for them, though they are not cleared."""

    @property
    def is_cleared(self) -> bool:
        return self.mark == "×"


class Notebook:
    def __init__(self, view: View, group: Group) -> None:
        self.clues = clues_of(view.record, group)
        chances = Odds.after(view.record, group).of_each_person()
        own = view.identities(group)
        strangers = [person for person in view.living if person not in own]
        average = sum(chances.values()) / max(sum(map(bool, chances.values())), 1)
        likeliest = max(chances.values())
        self.entries = dict.fromkeys(CROWD, Entry())
        for person in strangers:
            chance = chances[person]
            heat = 2 if chance > HOT else int(chance > WARM * average)
            mark = self._mark(person) if chance else "×"
            is_doubtful = chance < (0.99 * likeliest if "×" in mark else UNLIKELY * average)
            self.entries[person] = Entry(mark, chance, heat, is_doubtful and not heat)

    def _mark(self, person: Person) -> str:
        """Pick a mark by the freshest clues, of which an Unfounded outweighs any Notice."""
        about = [it for it in self.clues.values() if person in it.area and not it.explained]
        about = [clue for clue in about if not clue.stale] or about
        if against := [clue for clue in about if not clue.notice]:
            return "×" + (caveat(against[-1]) or "?")
        return "!" * min(len(about), 2) + min(map(caveat, about), default="")


def caveat(clue: Clue) -> str:
    return "~" if clue.stale else "?" if clue.doubtful else ""
