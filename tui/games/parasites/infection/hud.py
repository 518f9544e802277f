"""The two lines of figures above the cave: the host's, and then the parasite's."""

from typing import TypeAlias

from games.parasites.infection import heart, numbers
from games.parasites.infection.defenders import count_of
from games.parasites.infection.mutations import MUTATIONS
from games.parasites.infection.organs import HEART
from games.parasites.infection.state import View
from tui.games.parasites.infection import words
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

Pieces: TypeAlias = tuple[tuple[str, str], ...]
"""Pieces of text, each with the name of a chrome ink."""
Groups: TypeAlias = dict[int, Pieces]
"""Pieces by where they begin, as a percentage of the width."""

ROWS = 2
WIDE = 120
HOT = 25


class Hud:
    """Draws each line again only when one of its figures has changed."""

    def __init__(self) -> None:
        self._frame = Frame.blank(0, ROWS)
        self._host_shown: object = None
        self._body_shown: object = None

    def draw(self, frame: Frame, view: View, look: Look) -> None:
        journey, cave, body, width = view.journey, view.cave, view.body, frame.width
        if (self._frame.width, self._frame.ascii_only) != (width, look.ascii):
            self._frame = Frame.blank(width, ROWS, look.ascii)
        gauge = 24 if width >= WIDE else 12
        progress = cave.eaten, cave.total, cave.exit, cave.feature, count_of(cave, "breeder")
        host = width, look, journey.depth, journey.score, cave.fever, cave.heart_phase, progress
        if host != self._host_shown:
            self._host_shown = host
            _write(self._frame.window(0, 0, width, 1), look, _host_line(view, gauge))
        own = width, look, body.size, body.growth, body.feast, body.has_shell, _active(view)
        if own != self._body_shown:
            self._body_shown = own
            _write(self._frame.window(0, 1, width, 1), look, _body_line(view, gauge // 2))
        frame.cells[:, :ROWS] = self._frame.cells


def _host_line(view: View, gauge: int) -> Groups:
    journey, cave = view.journey, view.cave
    degrees, tenths = divmod(numbers.NORMAL_TEMPERATURE + cave.fever, 10)
    name = (words.ORGANS[cave.organ].name, "paper"), (f" {journey.depth}/{numbers.CAVES}", "muted")
    heat = "alarm" if cave.fever >= HOT else "paper"
    fever = ("Fever ", "muted"), (f"{degrees}.{tenths}" + ("▲" if cave.exit else ""), heat)
    score = ("Score ", "muted"), (str(journey.score), "gold")
    return {0: name, 16: _progress(view, gauge), 63: fever, 82: score}


def _body_line(view: View, gauge: int) -> Groups:
    return {0: _size(view, gauge), 29: _feast(view, gauge), 63: _active(view)}


def _bar(part: int, whole: int, length: int, ink: str) -> Pieces:
    full = min(part * length // whole, length)
    return ("━" * full, ink), ("·" * (length - full), "rule")


def _progress(view: View, gauge: int) -> Pieces:
    cave = view.cave
    if cave.organ == HEART:
        left = count_of(cave, "breeder")
        task = "Eat the core!" if cave.feature else f"{left} breeder{'s' * (left != 1)} left"
        return (
            ("Phase ", "muted"),
            (f"{cave.heart_phase + 1}/{heart.PHASES}  ", "paper"),
            (task, "gold"),
        )
    eaten, opens = cave.percent_eaten, numbers.OPEN_PERCENT
    ink, before = "mint" if cave.exit else "logo-4", gauge * opens // 100
    return (
        ("Eaten ", "muted"),
        *_bar(eaten, opens, before, ink),
        ("◆", "mint" if cave.exit else "muted"),
        *_bar(max(eaten - opens, 0), 100 - opens, gauge - before, ink),
        (f" {eaten}%", "paper"),
        (" open" if cave.exit else "", "mint"),
    )


def _size(view: View, gauge: int) -> Pieces:
    body = view.body
    ink, needed = "alarm" if body.size == 1 else "mint", numbers.TILES_TO_GROW[body.size]
    return (
        ("Size ", "muted"),
        (f"{body.size} " + "■" * body.size, ink),
        ("□" * (numbers.LARGEST - body.size) + " ", "rule"),
        *(_bar(body.growth, needed, gauge, ink) if needed else (("full", "muted"),)),
    )


def _feast(view: View, gauge: int) -> Pieces:
    body, bites = view.body, numbers.BITES_PER_MULTIPLE
    ink = "gold" if body.multiple > 1 else "muted"
    into = bites if body.multiple == numbers.BEST_MULTIPLE else body.feast % bites
    shell = "  Shell" if body.has_shell else ""
    return (
        ("Feast ", "muted"),
        (f"×{body.multiple} ", ink),
        *_bar(into, bites, gauge, ink),
        (shell, "paper"),
    )


def _active(view: View) -> Pieces:
    body = view.body
    if body.active is None:
        return ()
    name, recovery = words.MUTATIONS[body.active].name, MUTATIONS[body.active].recovery
    if (wait := body.ready_at - view.cave.tick) > 0:
        return (f"{name} ", "muted"), *_bar(recovery - wait, recovery, 10, "sky")
    return ((f"{name} ready", "sky"),)


def _write(line: Frame, look: Look, groups: Groups) -> None:
    colors = chrome(look)
    line.fill(colors["night"])
    for percent, pieces in groups.items():
        x = 1 + line.width * percent // 100
        for text, ink in pieces:
            x = line.text(x, 0, text, colors[ink])
