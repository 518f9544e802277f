"""The title screen's demo, in which bots play Infection and Classic in turn."""

from typing import Any

from games.engine.bots import BuiltInBot
from games.engine.game import TICKS_PER_SECOND
from games.engine.run import Run
from games.engine.setups import free_game
from games.parasites import INFECTION, SPEC
from games.parasites.rules import GAME
from tui.games.parasites.infection.scene import InfectionScene
from tui.games.parasites.scene import Scene
from tui.kit.today import today

TILES = 22, 14
TICKS_EACH = 20 * TICKS_PER_SECOND
SHOWS: tuple[dict[str, object], ...] = (
    {"mode": INFECTION, "organ": "gut", "level": 4, "mutations": "dash,trail,jaws"},
    {"level": 4},
    {"mode": INFECTION, "organ": "veins", "level": 5, "mutations": "spit,fangs,jaws"},
    {"mode": INFECTION, "organ": "lungs", "level": 5, "mutations": "spores,shell,bud"},
)


class Demo:
    def __init__(self, number: int = 0) -> None:
        self.number, options = number, SHOWS[number % len(SHOWS)]
        self.run = Run(GAME, free_game(GAME, number + 2, options, today(), chosen=True))
        self.scene: Any = InfectionScene(TILES) if "mode" in options else Scene(TILES)
        self.title = "Demo of Infection" if "mode" in options else "Demo of Classic"
        self._bot = BuiltInBot(SPEC, "normal")

    @property
    def is_over(self) -> bool:
        return self.run.over or self.run.tick >= TICKS_EACH

    def tick(self) -> None:
        happened = [*self.run.act(action)] if (action := self._bot.choose(self.run)) else []
        self.scene.effects.answer([*happened, *self.run.advance()], self.run.view())
        self.scene.tick(self.run.view())
