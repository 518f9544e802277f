"""Drawing a game: the crowd as the notebook marks it, the panels and the hand."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.espionage.clues import Clue
from games.espionage.crowd import CROWD, Area, Person
from games.espionage.numbers import Card
from games.espionage.seats import Seat
from games.espionage.view import View
from tui.games.espionage import panels, words
from tui.games.espionage.cards import button_cells, card_cells
from tui.games.espionage.faces import Face, cells_of
from tui.games.espionage.inks import inks
from tui.games.espionage.layout import Layout
from tui.games.espionage.notebook import Notebook
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

NOTES = {"suspect": ("★", "gold"), "innocent": ("ok", "mint")}


class Message(NamedTuple):
    """What the Informer's panel says."""

    title: str
    text: str
    gen: bool | None = None
    """The Gen card to show under the text: Notice, or Unfounded."""
    after: str = ""


class Scene(NamedTuple):
    """All that one frame shows, for a player, a replay, a spectator or the debrief."""

    view: View
    faces: Mapping[Person, Face]
    message: Message
    names: Mapping[Seat, str]
    """Who plays each seat that no bot does."""
    log: list[int]
    """The places in the record of the log's lines."""
    lit: Area
    is_hostile: bool
    """Whether it is the enemy who has lit that area."""
    pointed: Person | None = None
    clues: Mapping[int, Clue] = {}
    chosen: int | None = None
    """The place in the record of the log's chosen line."""
    aimed_at: Seat | None = None
    viewer: str = ""
    """Whose view this is, if not the player's."""
    hand: Sequence[Card] = ()
    stocks: Sequence[str] = ()
    """An ink for each card and, if there is to be one, for the button."""
    epitaph: str = ""


def notebook_faces(
    view: View, notebook: Notebook, people: Sequence[Seat], odds: bool
) -> dict[Person, Face]:
    faces = {}
    for person, entry in notebook.entries.items():
        note = NOTES[view.notes[person]] if person in view.notes else ("", "paper")
        mark = (entry.mark, "alarm" if "!" in entry.mark else "muted")
        if odds and entry.chance:
            mark, note = (mark[0][:2] + note[0][:1], mark[1]), (words.percent(entry.chance), "gold")
        ground = (None, "warm", "hot")[entry.heat]
        faces[person] = Face(person, ground, entry.is_cleared, remarks=(mark, note))
    for bait in (bait for spy in view.spies for bait in spy.baits):
        faces[bait] = faces[bait]._replace(remarks=(faces[bait].remarks[0], ("(B)", "mint")))
    return faces | known_faces(view, people)


def known_faces(view: View, people: Sequence[Seat]) -> dict[Person, Face]:
    """Return the faces of the dead, and of every spy whose identity the view holds."""
    faces = {person: Face(person, dead=True, remarks=(("†", "muted"),)) for person in view.dead}
    for seat, spy in enumerate(view.spies):
        if who := spy.identity:
            ally = words.is_ally(view, seat)
            label = "YOU" if list(people) == [seat] else f"S{seat + 1}"
            state = "†" if not spy.alive else "(D)" if spy.disguised else ""
            remarks = (
                (label, "paper" if spy.alive else "mint" if ally else "alarm"),
                (state, "mint"),
            )
            ground = None if not spy.alive else "ally" if ally else "hot"
            faces[who] = Face(who, ground, dead=not spy.alive, remarks=remarks)
    return faces


def _draw_crowd(frame: Frame, layout: Layout, scene: Scene, look: Look) -> None:
    faces, lit, cursor, hostile = scene.faces, scene.lit, scene.pointed, scene.is_hostile
    for person in CROWD:
        face = faces.get(person, Face(person))
        if person in lit or person == cursor:
            ground = "pointed" if person not in lit else "lit-cursor" if person == cursor else "lit"
            ground = "hostile" if hostile and person in lit else ground
            face = face._replace(ground=ground, pointed=person == cursor)
        frame.paste(cells_of(face, layout.tile, look), *layout.tile_of(person).offset)


def _draw_hand(
    frame: Frame, layout: Layout, hand: Sequence[Card], stocks: Sequence[str], look: Look
) -> None:
    *slots, button = layout.slots(len(hand))
    for card, stock, slot in zip(hand, stocks, slots, strict=False):
        frame.paste(card_cells(card, stock, *slot.size, look), *slot.offset)
    if len(stocks) > len(hand):
        frame.paste(button_cells(stocks[-1], *button.size, look), *button.offset)


def _draw_message(frame: Frame, layout: Layout, message: Message, look: Look) -> None:
    width, rows = layout.informer.width - 4, layout.informer.height - 2

    def wrapped(text: str, ink: str) -> list[Line]:
        return [((line, ink),) for line in textwrap.wrap(text, width)]

    lines = wrapped(message.text, "paper")
    if message.gen is not None:
        stamp = f"{'!' if message.gen else '×'} {words.answer(message.gen).upper()}".center(width)
        lines.append(((stamp, f"night on {'alarm' if message.gen else 'mint'}"),))
    lines += wrapped(message.after, "muted")
    draw_panel(frame.window(*layout.informer), message.title, tuple(lines[:rows]), look, "gold")


def draw_scene(frame: Frame, layout: Layout, scene: Scene, look: Look) -> None:
    view, width = scene.view, layout.log.width - 4
    frame.fill(inks(look)["night"])
    _draw_crowd(frame, layout, scene, look)
    _draw_message(frame, layout, scene.message, look)
    spies = panels.spy_lines(view, layout.spies.height - 2, width, scene.names, scene.aimed_at)
    viewer = scene.viewer or f"you: {words.group_name(view, view.group or 0)}"
    draw_panel(frame.window(*layout.spies), f"Turn {view.turn} · {viewer}", spies, look)
    lines = panels.log_lines(view, scene.clues, scene.log, width, scene.chosen)
    border = "rule" if scene.chosen is None else "gold"
    draw_panel(frame.window(*layout.log), "Log", lines, look, border)
    _draw_hand(frame, layout, scene.hand, scene.stocks, look)
    if scene.pointed:
        frame.place_cursor(*layout.tile_of(scene.pointed).offset)
    elif "gold" in scene.stocks:
        frame.place_cursor(*layout.slots(len(scene.hand))[scene.stocks.index("gold")].offset)
    elif scene.chosen in scene.log:
        frame.place_cursor(layout.log.x + 2, layout.log.y + 1 + scene.log.index(scene.chosen))
    if scene.epitaph:
        hand = frame.window(*layout.hand)
        hand.centred(hand.height // 2, scene.epitaph, chrome(look)["alarm"])
