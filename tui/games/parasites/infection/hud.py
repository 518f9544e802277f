"""The two lines of figures above the cave: the host's, and then the parasite's."""

from functools import lru_cache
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

ROWS = 2
WIDE = 120
HOT = 25


def draw_hud(frame: Frame, view: View, look: Look) -> None:
    journey, cave, width = view.journey, view.cave, frame.width
    gauge = 24 if width >= WIDE else 12
    degrees, tenths = divmod(numbers.NORMAL_TEMPERATURE + cave.fever, 10)
    name = (words.ORGANS[cave.organ].name, "paper"), (f" {journey.depth}/{numbers.CAVES}", "muted")
    heat = "alarm" if cave.fever >= HOT else "paper"
    fever = ("Fever ", "muted"), (f"{degrees}.{tenths}" + ("▲" if cave.exit else ""), heat)
    score = ("Score ", "muted"), (str(journey.score), "gold")
    top = (0, name), (16, _progress(view, gauge)), (63, fever), (82, score)
    bottom = (0, _size(view, gauge // 2)), (29, _feast(view, gauge // 2)), (63, _active(view))
    for y, groups in enumerate((top, bottom)):
        frame.cells[:, y : y + 1] = _line(width, look, groups).cells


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


@lru_cache(maxsize=4)
def _line(width: int, look: Look, groups: tuple[tuple[int, Pieces], ...]) -> Frame:
    """Write each group at its percentage of the width."""
    colors, line = chrome(look), Frame.blank(width, 1, look.ascii)
    line.fill(colors["night"])
    for percent, pieces in groups:
        x = 1 + width * percent // 100
        for text, ink in pieces:
            x = line.text(x, 0, text, colors[ink])
    return line
