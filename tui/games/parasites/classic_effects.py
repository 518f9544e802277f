"""How Classic answers each event."""

from collections.abc import Sequence

from games.engine.game import Event
from games.parasites import events
from games.parasites.state import View
from tui.games.parasites.effects import TIP_TICKS, Effects

FIRST_TIP = "Level 1: steer into the flesh by keys or mouse, and eat it all"
ANTIBODY_TIP = "An antibody! Its touch wounds. You outrun it, except while you eat"


class ClassicEffects(Effects):
    """The first level opens gently, so its banners say what to do and what is coming."""

    def answer(self, happened: Sequence[Event], view: View) -> None:
        body = view.parasite
        x, y = body.x + body.size / 2, body.y + body.size / 2
        for event in happened:
            match event:
                case events.Ate(tiles):
                    for tile_x, tile_y in tiles:
                        self.throw(tile_x + 0.5, tile_y + 0.5, "crumb", 2, 0.22, 7)
                    self.say(x, body.y, f"+{view.numbers.points_per_bite}", "body-2")
                    self._count_down_to_growth(view)
                case events.AntibodyComing((at_x, at_y)) if view.level == 1:
                    if len(view.antibodies) == 1:
                        self.point_out(at_x + 0.5, at_y + 0.5, "antibody-1")
                        self.announce(ANTIBODY_TIP, "antibody-1", TIP_TICKS)
                case events.BitGristle():
                    self.say(x, body.y, "gristle", "gristle-1")
                case events.Grew(size):
                    self.throw(x, y, "body-2", 28, 0.55, 12)
                    self.announce(f"You grow to size {size}, and bite wider")
                case events.Shrank(size):
                    self.throw(x, y, "body-1", 16, 0.4, 12)
                    self.announce(f"Wounded: down to size {size}", "pill-0")
                case events.Burst((at_x, at_y)):
                    self.throw(at_x + 0.5, at_y + 0.5, "antibody-1", 14, 0.35, 10)
                case events.Died():
                    self.throw(x, y, "body-1", 40, 0.22, 24)
                    self.announce("", ticks=0)
                case events.PillsAppeared():
                    self.announce("Pills! Keep clear of them", "pill-0")
                case events.LevelCleared(level):
                    self.throw(x, y, "morsel-1", 60, 0.6, 30)
                    self.announce(f"Level {level} devoured!")
                case events.LevelBegan():
                    self.begin_level(view)

    def begin_level(self, view: View) -> None:
        x, y = view.parasite.x + 0.5, view.parasite.y + 0.5
        self.point_out(x, y)
        if view.level == 1:
            self.label(x, y, "You", "body-2")
            self.announce(FIRST_TIP, ticks=TIP_TICKS)
        else:
            self.announce(f"Level {view.level}")

    def _count_down_to_growth(self, view: View) -> None:
        """Count the bites to the first growth, at each quarter of the way."""
        numbers = view.numbers
        whole = numbers.points_per_growth // numbers.points_per_bite
        left = whole - view.score // numbers.points_per_bite
        if view.level == 1 and left > 0 and left % (whole // 4) == 0:
            self.announce(f"{left} more bites, and you double in size", ticks=TIP_TICKS // 2)
