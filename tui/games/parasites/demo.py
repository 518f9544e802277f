"""The title screen's demo, in which a bot plays one of the modes."""

from typing import Any

from games.engine.bots import BuiltInBot
from games.engine.game import TICKS_PER_SECOND
from games.engine.run import Run
from games.engine.setups import free_game
from games.parasites import CLASSIC, INFECTION, SPEC
from games.parasites.rules import GAME
from tui.games.parasites.infection.scene import InfectionScene
from tui.games.parasites.scene import Scene
from tui.kit.today import today

TILES = 22, 14
TICKS_EACH = 20 * TICKS_PER_SECOND
SHOWS: dict[str, tuple[dict[str, object], ...]] = {
    CLASSIC: ({"level": 4},),
    INFECTION: (
        {"organ": "veins", "level": 5, "mutations": "spit,fangs,jaws"},
        {"organ": "lungs", "level": 5, "mutations": "spores,shell,bud"},
        {"organ": "gut", "level": 4, "mutations": "dash,trail,jaws"},
    ),
}


class Demo:
    def __init__(self, mode: str, number: int = 0) -> None:
        self.mode, self.number = mode, number
        options = {"mode": mode} | SHOWS[mode][number % len(SHOWS[mode])]
        self.run = Run(GAME, free_game(GAME, number + 3, options, today(), chosen=True))
        self.scene: Any = InfectionScene(TILES) if mode == INFECTION else Scene(TILES)
        self.title = f"Demo of {mode.title()}"
        self._bot = BuiltInBot(SPEC, "normal")

    @property
    def is_over(self) -> bool:
        return self.run.over or self.run.tick >= TICKS_EACH

    def tick(self) -> None:
        happened = [*self.run.act(action)] if (action := self._bot.choose(self.run)) else []
        self.scene.effects.answer([*happened, *self.run.advance()], self.run.view())
        self.scene.tick(self.run.view())
