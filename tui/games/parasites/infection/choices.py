"""The choices between caves: three mutations on cards, and then two organs beside the body."""

from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from textual.geometry import Region

from games.engine.game import TICKS_PER_SECOND
from games.parasites.infection import numbers
from games.parasites.infection.mutations import MUTATIONS, is_active
from games.parasites.infection.organs import ORGANS
from games.parasites.infection.state import View
from tui.games.parasites.infection import body_map, words
from tui.games.parasites.infection.icons import icon_of
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.canvas.pixels import show_picture
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

TOP_ROWS, BOTTOM_ROWS = 2, 2
WIDEST_CARD, TALLEST_CARD, TEXT_ROWS = 44, 26, 9


class Card(NamedTuple):
    subject: str
    title: str
    paragraphs: tuple[tuple[str, str], ...]
    """Each has its words and a chrome ink."""


def card_regions(view: View, width: int, height: int) -> list[Region]:
    count, room = len(view.journey.offers), height - TOP_ROWS - BOTTOM_ROWS
    tall = min(room, TALLEST_CARD)
    top = TOP_ROWS + (room - tall) // 2
    if view.phase == "mutating":
        wide = min((width - 2) // count, WIDEST_CARD)
        left = (width - wide * count) // 2
        return [Region(left + wide * index, top, wide, tall) for index in range(count)]
    wide = min(width * 3 // 10, WIDEST_CARD)
    return [Region(left, top, wide, tall) for left in (1, width - wide - 1)[:count]]


def draw_choices(frame: Frame, view: View, chosen: int, look: Look) -> None:
    colors, journey, held = chrome(look), view.journey, view.body.mutations
    frame.fill(colors["night"])
    regions = card_regions(view, frame.width, frame.height)
    if view.phase == "mutating":
        organ = words.ORGANS[view.cave.organ].name
        heading = f"{organ} infected, with {journey.score} points so far. Choose a mutation"
        cards = [_mutation_card(name, view) for name in journey.offers]
    else:
        heading = f"Choose the way to cave {journey.depth + 1} of {numbers.CAVES}"
        heading = heading if len(regions) > 1 else "Only the heart is left"
        cards = [_organ_card(name) for name in journey.offers]
        _draw_map(frame, view, regions, chosen, look)
    frame.centred(
        max(regions[0].y - 2, 0) if view.phase == "mutating" else 0, heading, colors["gold"]
    )
    for index, (card, region) in enumerate(zip(cards, regions, strict=True)):
        frame.paste(_drawn(card, *region.size, index == chosen, look).cells, *region.offset)
    if held:
        frame.centred(frame.height - 1, f"You have: {words.names_of(held)}", colors["muted"])
    frame.place_cursor(regions[chosen].x + 3, regions[chosen].y)


def _draw_map(frame: Frame, view: View, regions: list[Region], chosen: int, look: Look) -> None:
    left, organ = regions[0].right, view.journey.offers[chosen]
    window = frame.window(left, 1, frame.width - 2 * left, frame.height - 2)
    body_map.draw_body(window, look, tuple(view.journey.organs), organ)
    x, y = body_map.cell_of(organ, window.width, window.height)
    name, colors = words.ORGANS[organ].name, chrome(look)
    if x > window.width // 2 + 2:
        window.text(x - len(name) - 4, y, f" {name}▸", colors["night"], colors["gold"])
    else:
        window.text(x + window.width // 5, y, f"◂{name} ", colors["night"], colors["gold"])


def kind_words(mutation: str) -> str:
    seconds = MUTATIONS[mutation].recovery // TICKS_PER_SECOND
    return f"Active, every {seconds} s" if seconds else "Always on"


def _mutation_card(name: str, view: View) -> Card:
    entry, body = words.MUTATIONS[name], view.body
    paragraphs = [(kind_words(name), "sky" if is_active(name) else "muted"), (entry.about, "paper")]
    if is_active(name) and body.active:
        paragraphs.append((f"Replaces {words.MUTATIONS[body.active].name}", "alarm"))
    if partners := [it for it in words.partners_of(name) if it in body.mutations]:
        paragraphs.append((f"Good with your {words.names_of(partners[:2])}", "mint"))
    return Card(name, entry.name, tuple(paragraphs))


def _organ_card(name: str) -> Card:
    entry, favourite = words.ORGANS[name], words.FAVOURITES[ORGANS[name].favourite]
    return Card(name, entry.name, ((entry.about, "paper"), (f"More {favourite}", "alarm")))


@lru_cache(maxsize=8)
def _drawn(card: Card, width: int, height: int, is_chosen: bool, look: Look) -> Frame:
    frame, colors = Frame.blank(width, height, look.ascii), chrome(look)
    draw_panel(frame, card.title, (), look, "gold" if is_chosen else "rule")
    if is_chosen:
        frame.text(2, 0, f" ▸ {card.title} ", colors["night"], colors["gold"])
    inside = frame.window(2, 1, width - 4, height - 2)
    art = inside.window(0, 0, inside.width, inside.height - TEXT_ROWS)
    show_picture(art, icon_of(card.subject)(look, art.width, art.height))
    lines = [(line, ink) for text, ink in card.paragraphs for line in wrap(text, inside.width)]
    for y, (line, ink) in enumerate(lines, art.height + (len(lines) < TEXT_ROWS)):
        inside.text(0, y, line, colors[ink])
    return frame
