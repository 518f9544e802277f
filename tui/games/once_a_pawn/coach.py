"""The guided match: the next thing worth learning, read off the position."""

from typing import NamedTuple

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.economy import sites_of, why_not_order
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.numbers import LEAST_GAP
from games.once_a_pawn.state import State
from games.once_a_pawn.wayfinding import route
from maps.chessboard.position import BLUE, BUILDINGS, RECRUITS, RED, Kind, Order, Position
from maps.chessboard.squares import NAMES, Square, distance, each, set_of, widened, within
from tui.kit.keys import Keymap

STEPS = 5
SITE_LESSONS: dict[Kind, tuple[str, str]] = {
    "camp": ("wood", "forest"),
    "mine": ("metal", "mountain"),
}
NAMED_CONTROLS = (
    "select",
    "next",
    "threats",
    "hint",
    "order_step",
    "order_menu",
    "play_on",
    "zoom_out",
    "zoom_in",
)
WALK = 5
"""How far from the king the coach looks for a site."""

WALK_THERE = (
    "An army needs {goods}. Select a pawn (click, or {next}) and choose the ★ by the {source}. "
    "It walks there, 2 squares a turn."
)
BUILD = (
    "Select this pawn, and choose {kind} in its menu (click, or {select} again). "
    "Each {source} within 3 gives 1 {goods} a turn."
)
TRAIN = "Select your city and train a rook, which can cross the board in a few moves."
RAID = (
    "Step onto the red {kind} at the ★ on {site} to make it yours. Zoom out with {zoom_out} "
    "(or the wheel) to see the way, and back in with {zoom_in}. "
    "A × is a square under fire; {threats} shows them all."
)
HUNT = (
    "Keep building and training. Hem the red king in with two or three pieces, then take it. "
    "{hint} gives a hint."
)


class Advice(NamedTuple):
    """What the player should do next, and the squares to mark for it."""

    title: str
    words: str
    squares: tuple[Square, ...] = ()
    order: Order | None = None
    """What it asks to have built or trained."""


def _lesson(step: int, words: str, *squares: Square) -> Advice:
    return Advice(f"Guide {step}/{STEPS}", words, squares)


def advise(state: State, keymap: Keymap) -> Advice:
    realm, own = state.position.realms[BLUE], [it for it in state.history if it.side == BLUE]
    ordered = {played.piece for played in own if played.is_order}
    keys = {control: keymap.label(control) for control in NAMED_CONTROLS}
    for step, (kind, (goods, source)) in enumerate(SITE_LESSONS.items(), 1):
        sites = (at for at in sites_of(state.position, kind) if at in realm.buildings | realm.units)
        earns = any(ground_of(state.position.terrain).yield_of(kind, at) for at in sites)
        if not earns and (site := _best_site(state.position, kind)) is not None:
            words = BUILD if realm.units.get(site) == "pawn" else WALK_THERE
            facts = {"goods": goods, "source": source, "kind": kind.title()}
            return _lesson(step, words.format(**keys, **facts), site)._replace(
                order=Order(kind, site)
            )
    city = next((at for at, kind in realm.buildings.items() if kind == "city"), None)
    if ordered.isdisjoint(RECRUITS) and city is not None:
        return _lesson(3, TRAIN, city)._replace(order=Order("rook", city))
    theirs = state.position.realms[RED].buildings
    if theirs and not any(played.took in BUILDINGS for played in own):
        prize = min(theirs, key=lambda at: (theirs[at] == "city", distance(at, realm.king or 0)))
        return _lesson(4, RAID.format(**keys, kind=theirs[prize], site=NAMES[prize]), prize)
    return _lesson(5, HUNT.format(**keys))


def next_action(position: Position, advice: Advice) -> Ply:
    """Return the order that a lesson asks for, or a pawn's move towards it, if either can be."""
    if position.to_move != BLUE:
        return None
    if (order := advice.order) is None or not why_not_order(position, order):
        return order
    pawns = [at for at, kind in position.mover.units.items() if kind == "pawn"]
    if order.kind not in BUILDINGS or order.at in pawns:
        return None
    ways = [[pawn, *way] for pawn in pawns if (way := route(position, BLUE, pawn, order.at))]
    return Move(*min(ways, key=len)[:2]) if ways else None


def _best_site(position: Position, kind: Kind) -> Square | None:
    realm, ground = position.realms[BLUE], ground_of(position.terrain)
    pawns = [at for at, unit in realm.units.items() if unit == "pawn" and at not in realm.buildings]
    taken = widened(set_of(sites_of(position, kind)), LEAST_GAP) | set_of(realm.buildings)
    sites = [*each(within(WALK, realm.king or 0) & ground.buildable & ~taken)]
    if not pawns or not sites:
        return None
    return max(
        sites,
        key=lambda at: (ground.yield_of(kind, at), -min(distance(at, pawn) for pawn in pawns)),
    )
