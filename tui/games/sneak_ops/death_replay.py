"""The last three seconds before a death, shown again with its cause marked."""

from textual.app import ComposeResult

from games.engine.game import TICKS_PER_SECOND
from games.sneak_ops.last_moments import Death
from games.sneak_ops.state import Cause
from maps.grid import Point
from tui.games.sneak_ops.aids import Aids, Note
from tui.games.sneak_ops.renderer import SneakOpsRenderer
from tui.kit.canvas.widget import Canvas
from tui.kit.keys import Controls
from tui.kit.widgets.footer import Hint
from tui.screens.base import BACK_HINT, Page

SLOWNESS = 2
ALARMS: dict[Cause, tuple[str, str]] = {
    "guard": ("A guard saw you", "SAW YOU"),
    "noise": ("A guard came to your noise and saw you", "HEARD YOU"),
    "knock": ("A guard came to your knock and saw you", "HEARD YOU"),
    "dozer": ("A dozer was awake and saw you", "SAW YOU"),
    "marksman": ("A marksman saw you from afar", "SAW YOU"),
    "locker": ("A guard saw you go into the locker", "SAW YOU"),
    "immune": ("Your punch turned an immune guard round", "SAW YOU"),
    "camera": ("A camera saw you", "SAW YOU"),
    "laser": ("You touched a beam", "TRIPPED"),
}
"""For each way of raising an alert, a sentence's start and a label for what raised it."""


class DeathReplay(Page):
    HINTS = (Hint("last_moments", "Again"), Hint("stop", "Pause"), BACK_HINT)

    def __init__(self, death: Death, like: SneakOpsRenderer) -> None:
        super().__init__("Sneak Ops", "Your last death")
        self.death = death
        self.renderer = like.another_for(death.rewound())
        self.renderer.aids = lambda: Aids([self._note], pointers=self._culprits())
        self.canvas = Canvas(self.renderer.draw)
        self._note = Note("At half speed", _story(death))
        self._ticks, self._is_paused = 0, False

    def body(self) -> ComposeResult:
        yield self.canvas

    def controls(self) -> Controls:
        own: Controls = {"last_moments": self._rewind, "stop": self._toggle, "select": self.back}
        return own | super().controls()

    def on_screen_resume(self) -> None:
        self.arcade.clock.follow(self)

    @property
    def wants_ticks(self) -> bool:
        return self.in_front and not self._is_paused and self.renderer.run.tick < self.death.tick

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks % SLOWNESS == 0:
            self.renderer.show(self.death.advance(self.renderer.run))
            self.renderer.animate_one_tick()

    def redraw(self) -> None:
        self.canvas.redraw()

    def _rewind(self) -> None:
        self.renderer.jump(self.death.rewound())
        self._is_paused = False
        self.arcade.clock.follow(self)
        self.redraw()

    def _toggle(self) -> None:
        self._is_paused = not self._is_paused
        self.arcade.clock.follow(self)

    def _culprits(self) -> list[tuple[Point, str]]:
        death, mission = self.death, self.renderer.mission
        if death.cause not in ALARMS:
            return [(mission.state.player.at, "IN GAS")]
        labels = {death.spotter: ALARMS[death.cause][1]}
        if death.shooter != death.spotter or self.renderer.run.tick == death.tick:
            labels[death.shooter] = "SHOT YOU"
        places = ((watcher and watcher.place(mission), label) for watcher, label in labels.items())
        return [(place, label) for place, label in places if place]


def _story(death: Death) -> str:
    if death.cause not in ALARMS:
        return "You were in the gas for 5 s, and your air ran out."
    start = ALARMS[death.cause][0]
    if death.spotter is None or death.cause == "locker":
        return f"{start}, and you were shot."
    seconds = (death.tick - death.spotted_at) / TICKS_PER_SECOND
    shooter = "he" if death.shooter == death.spotter else "the marked guard"
    return f"{start}, and {seconds:.1f} s later {shooter} fired."
