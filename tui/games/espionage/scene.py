"""Drawing a game: the crowd as the notebook marks it, the panels and the hand."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.espionage.clues import Clue
from games.espionage.crowd import CROWD, Area, Person, place_of
from games.espionage.numbers import SIDE, Card
from games.espionage.seats import Seat
from games.espionage.view import View
from tui.games.espionage import log, roster, words
from tui.games.espionage.cards import button_cells, card_cells
from tui.games.espionage.exposure import Exposure, outlined_areas
from tui.games.espionage.faces import Face, cells_of
from tui.games.espionage.inks import inks
from tui.games.espionage.layout import Layout
from tui.games.espionage.log import LogRow
from tui.games.espionage.notebook import Notebook
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import Line, draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.clusters import wrapped
from tui.kit.look.depth import Look

NOTES = {"suspect": ("★", "gold"), "innocent": ("ok", "mint")}
GAUGE_KEY = " ■■·· is your danger "


class Message(NamedTuple):
    """What the Informer's panel says."""

    title: str
    text: str
    gen: bool | None = None
    """The Gen card to show under the text: Notice, or Unfounded."""
    after: str = ""

    def lines(self, width: int) -> tuple[Line, ...]:
        lines: list[Line] = [((line, "paper"),) for line in wrapped(self.text, width)]
        if self.gen is not None:
            stamp = f"{'!' if self.gen else '×'} {words.answer(self.gen).upper()}".center(width)
            lines.append(((stamp, f"night on {'alarm' if self.gen else 'mint'}"),))
        return *lines, *(((line, "muted"),) for line in wrapped(self.after, width))


class Scene(NamedTuple):
    """All that one frame shows, for a player, a replay, a spectator or the debrief."""

    view: View
    faces: Mapping[Person, Face]
    message: Message
    names: Mapping[Seat, str]
    """Who plays each seat that no bot does."""
    log: list[LogRow]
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
    banner: str = ""
    people: Sequence[Seat] = ()
    """The seats that are played at this keyboard."""
    holder: Seat | None = None
    """Whose the hand is."""
    exposure: Exposure | None = None
    log_title: str = "Log"


def notebook_faces(
    view: View, notebook: Notebook, people: Sequence[Seat], odds: bool
) -> dict[Person, Face]:
    faces = {}
    for person, entry in notebook.entries.items():
        note = NOTES[view.notes[person]] if person in view.notes else ("", "paper")
        # Two letters fit beside a face, and a caveat matters more than a second Notice.
        mark = (entry.mark[-2:], "alarm" if "!" in entry.mark else "muted")
        if odds and entry.chance:
            mark, note = note if note[0] else mark, (words.percent(entry.chance)[:3], "gold")
        ground = (None, "warm", "hot")[entry.heat]
        faces[person] = Face(
            person, ground, entry.is_cleared, remarks=(mark, note), dim=entry.is_doubtful
        )
    for bait in (bait for spy in view.spies for bait in spy.baits):
        faces[bait] = faces[bait]._replace(remarks=(faces[bait].remarks[0], ("(B)", "mint")))
    return faces | known_faces(view, people)


def danger_faces(view: View, exposure: Exposure, people: Sequence[Seat]) -> dict[Person, Face]:
    """Return the crowd as the enemy's notebook could mark it, with their odds on each spy."""
    faces = notebook_faces(replace(view, notes={}), exposure.notebook, people, odds=False)
    for who in view.identities(view.group or 0):
        odds = words.percent(exposure.chance(who))[:3], "gold"
        faces[who] = faces[who]._replace(remarks=(faces[who].remarks[0], odds))
    return faces


def known_faces(view: View, people: Sequence[Seat]) -> dict[Person, Face]:
    """Return the faces of the dead, and of every spy whose identity the view holds."""
    faces = {person: Face(person, dead=True, remarks=(("†", "muted"),)) for person in view.dead}
    for seat, spy in enumerate(view.spies):
        if who := spy.identity:
            ally = words.is_ally(view, seat)
            is_acting = seat in people and seat == view.seat and spy.alive and not view.over
            label = "YOU" if list(people) == [seat] or is_acting else words.spy_label(seat)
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
    outlined = [] if scene.view.over else outlined_areas(scene.view)

    for person in CROWD:
        face, tile = faces.get(person, Face(person)), layout.tile_of(person)
        if person in lit or person == cursor:
            ground = "pointed" if person not in lit else "lit-cursor" if person == cursor else "lit"
            ground = "hostile" if hostile and person in lit else ground
            face = face._replace(ground=ground, pointed=person == cursor)
        inside = [area for area in outlined if person in area]
        sides = (("N", person - SIDE), ("S", person + SIDE))
        edges = "".join(side for side, beyond in sides if any(beyond not in it for it in inside))
        frame.paste(cells_of(face._replace(edges=edges), layout.tile, look), *tile.offset)
        # The gutter is this tile's right side, and the next one's left.
        is_last = place_of(person)[0] == SIDE - 1
        ends = any(is_last or person + 1 not in area for area in inside)
        begins = not is_last and any(person + 1 in it for it in outlined if it not in inside)
        if ends or begins:
            for y in range(tile.y + (person == cursor), tile.bottom):
                frame.text(tile.right - 1, y, "┃", inks(look)["outline"], inks(look)["night"])


def _draw_hand(
    frame: Frame, layout: Layout, hand: Sequence[Card], stocks: Sequence[str], look: Look
) -> None:
    *slots, button = layout.slots(len(hand))
    for card, stock, slot in zip(hand, stocks, slots, strict=False):
        frame.paste(card_cells(card, stock, *slot.size, look), *slot.offset)
    if len(stocks) > len(hand):
        frame.paste(button_cells(stocks[-1], *button.size, look), *button.offset)


def draw_scene(frame: Frame, layout: Layout, scene: Scene, look: Look) -> None:
    """Draw a scene, in a layout that has made room for its message."""
    view, width, message = scene.view, layout.text_width, scene.message
    frame.fill(inks(look)["night"])
    _draw_crowd(frame, layout, scene, look)
    rows = roster.rows_of(view, layout.spies.height - 2, scene.holder)
    spies = roster.roster_lines(view, rows, width, scene.names, scene.exposure, scene.aimed_at)
    whose = "" if view.over else "your side" if words.is_ally(view, view.seat) else "the enemy"
    title = " · ".join(filter(None, (f"Turn {view.turn}", scene.viewer or whose)))
    draw_panel(frame.window(*layout.spies), title, spies, look)
    if scene.exposure:
        frame.text(
            layout.spies.right - len(GAUGE_KEY) - 2,
            layout.spies.bottom - 1,
            GAUGE_KEY,
            inks(look)["muted"],
        )
    if layout.informer:
        draw_panel(
            frame.window(*layout.informer), message.title, message.lines(width), look, "gold"
        )
    if layout.log:
        lines = log.log_lines(view, scene.clues, scene.log, width, scene.chosen, scene.people)
        border = "rule" if scene.chosen is None and layout.informer else "gold"
        draw_panel(frame.window(*layout.log), scene.log_title, lines, look, border)
    _draw_hand(frame, layout, scene.hand, scene.stocks, look)
    if scene.pointed:
        frame.place_cursor(*layout.tile_of(scene.pointed).offset)
    elif "gold" in scene.stocks:
        frame.place_cursor(*layout.slots(len(scene.hand))[scene.stocks.index("gold")].offset)
    elif scene.chosen is not None and (scene.chosen,) in scene.log:
        frame.place_cursor(layout.log.x + 2, layout.log.y + 1 + scene.log.index((scene.chosen,)))
    if scene.banner:
        hand = frame.window(*layout.hand)
        hand.centred(hand.height // 2, scene.banner, chrome(look)["alarm"])
