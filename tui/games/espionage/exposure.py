"""How near the enemy are to one group's spies. It is made from that group's view alone."""

from msgspec.structs import replace

from games.espionage.crowd import Area, Person
from games.espionage.danger import as_the_enemy_heard_it, is_public_search
from games.espionage.seats import Group, group_of
from games.espionage.view import View
from tui.games.espionage.notebook import Notebook
from tui.kit.canvas.panels import Line

STEPS = 1.2, 1.9, 3.2, 6
"""Each cell of a gauge fills at so many times the odds of a blind guess."""
LEVEL_INKS = "mint", "mint", "gold", "alarm", "alarm"
IN_DANGER = 3
LIKELY = 0.3
"""At these odds the gauge is full, however few people are left."""
OUTLINED = 2


class Exposure:
    def __init__(self, view: View, group: Group) -> None:
        self.heard = as_the_enemy_heard_it(view.record, group)
        self.notebook = Notebook(replace(view, record=self.heard), 1 - group)
        """The notebook that the enemy could keep of their public searches."""
        self.secret_searches = sum(
            it.kind == "around" and group_of(it.seat) != group for it in view.record
        )
        self._blind_guess = len(view.seats(group)) / len(view.living)

    def chance(self, person: Person) -> float:
        return self.notebook.entries[person].chance

    def level(self, person: Person) -> int:
        chance = self.chance(person)
        return sum(
            chance >= min(step * self._blind_guess, max(LIKELY, 1.2 * self._blind_guess))
            for step in STEPS
        )

    def gauge(self, person: Person) -> Line:
        level = self.level(person)
        return ("■" * level, LEVEL_INKS[level]), ("·" * (len(STEPS) - level), "muted")


def outlined_areas(view: View) -> list[Area]:
    """List the areas of the enemy's last public searches. A spectator has no enemy."""
    if view.group is None:
        return []
    return [it.area for it in view.record if is_public_search(it, 1 - view.group)][-OUTLINED:]
