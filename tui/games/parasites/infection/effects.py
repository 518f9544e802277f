"""How Infection answers each event, and the tips that wait their turn for the banner."""

from collections import deque
from collections.abc import Sequence
from itertools import islice

from games.engine.game import Event
from games.parasites.events import Burst, Died, Grew
from games.parasites.infection import events, numbers
from games.parasites.infection.anatomy import HEART_CENTRE
from games.parasites.infection.state import View
from games.parasites.infection.tiles import each, point_of
from tui.games.parasites.effects import TIP_TICKS, Effects
from tui.games.parasites.infection import words

MOST_CRUMBS = 12


class InfectionEffects(Effects):
    def __init__(self) -> None:
        super().__init__()
        self._tips: deque[str] = deque()
        self._lesser_news_from = 0

    def tick(self) -> None:
        super().tick()
        if self._tips and not self.has_banner:
            self._show_tip(self._tips.popleft())

    def advise(self, tip: str) -> None:
        self._tips.append(tip)

    def begin_cave(self, view: View) -> None:
        body, organ = view.body, words.ORGANS[view.cave.organ]
        self.point_out(body.x + body.size / 2, body.y + body.size / 2)
        self._show_tip(f"{organ.name}: {organ.tip}")

    def answer(self, happened: Sequence[Event], view: View) -> None:
        body = view.body
        x, y = body.x + body.size / 2, body.y + body.size / 2
        for event in happened:
            match event:
                case events.Fed(tiles, points):
                    for tile in islice(each(tiles), MOST_CRUMBS):
                        self._burst(tile, "crumb", 1, 0.22, 7)
                    self.say(x, body.y, f"+{points}", "body-2")
                case events.Swallowed(_, at, points):
                    self._burst(at, "dazed-1", 12, 0.35, 9)
                    self.say(x, body.y, f"Gulp! +{points}", "white", is_urgent=True)
                case events.FeastGrew(multiple):
                    self.say(x, body.y, f"Feast ×{multiple}", "morsel-1", is_urgent=True)
                case events.BitBone():
                    self.say(x, body.y, "too small for bone", "bone-1", is_urgent=True)
                case events.Jolted():
                    self.throw(x, y, "spark", 14, 0.4, 9)
                    self.say(x, body.y, "Frozen!", "spark", is_urgent=True)
                case events.Dissolved(_, at):
                    self._burst(at, "antibody-1", 10, 0.25, 10)
                case Burst((at_x, at_y)):
                    self.throw(at_x + 0.5, at_y + 0.5, "antibody-1", 14, 0.35, 10)
                case events.Used():
                    self.throw(x, y, "body-2", 18, 0.5, 8)
                case Grew():
                    self.throw(x, y, "body-2", 28, 0.55, 12)
                case events.Wounded() | events.ShellBroke():
                    self.throw(x, y, "body-1", 16, 0.4, 12)
                case Died():
                    self._tips.clear()
                    self.announce("", ticks=0)
                    self.throw(x, y, "body-1", 40, 0.22, 24)
                case events.CoreBroken():
                    self.throw(*HEART_CENTRE, "morsel-1", 90, 0.7, 40)
                case events.Entered():
                    self.begin_cave(view)
            self._report(event, view)

    def _report(self, event: Event, view: View) -> None:
        match event:
            case Grew(size) if self._now >= self._lesser_news_from:
                is_newly_large = size + ("fangs" in view.body.mutations) == numbers.LARGE
                self.announce(f"Size {size}" + (": antibodies are food!" if is_newly_large else ""))
            case events.Wounded(cause, size) if size:
                danger = ", and one more kills" if size == 1 else ""
                self.announce(f"Hit by {words.CAUSES[cause]}: size {size}{danger}", "pill-0")
            case events.ShellBroke():
                self.announce("Your shell breaks", "pill-0")
            case events.DoseBegan() if not self.has_banner:
                self.announce("A dose of pills!", "pill-0")
            case events.GustComing() if not self.has_banner:
                self.announce("A gust is coming", "antibody-1", numbers.GUST_WARNING)
            case events.WayOpened():
                self._show_tip("The way on ◆ is open. Stay for double points, as the fever soars")
            case events.Gorged():
                self._show_tip("Gorged! You will enter the next cave a size larger")
            case events.CoreBared():
                self._show_tip("The core is bare. Eat it!")
            case events.CoreBroken(layers_left) if layers_left:
                self._show_tip("The heart heals, and fights harder. Eat the new breeders")

    def _show_tip(self, tip: str) -> None:
        self.announce(tip, "exit-1", TIP_TICKS)
        self._lesser_news_from = self._now + TIP_TICKS

    def _burst(self, tile: int, ink: str, count: int, speed: float, life: int) -> None:
        x, y = point_of(tile)
        self.throw(x + 0.5, y + 0.5, ink, count, speed, life)
