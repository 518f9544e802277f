"""The guided match: the next thing worth learning, read off the position."""

from typing import NamedTuple

from games.once_a_pawn.economy import sites_of
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.numbers import LEAST_GAP
from games.once_a_pawn.state import State
from maps.chessboard.position import BLUE, RECRUITS, Kind, Position
from maps.chessboard.squares import NAMES, Square, distance, each, set_of, widened, within
from tui.kit.keys import Keymap

STEPS = 5
SITE_LESSONS: dict[Kind, tuple[str, str]] = {
    "camp": ("wood", "forest"),
    "mine": ("metal", "mountain"),
}
WALK = 5
"""How far from the king the coach looks for a site."""

WALK_THERE = (
    "An army needs {goods}. Select a pawn (click, or {next}) and walk it to the ★ on {site}, "
    "by the {source}. A pawn goes 2 squares a turn."
)
BUILD = (
    "Select this pawn, and choose {kind} in its menu (click, or {select} again). "
    "Each {source} within 3 gives 1 {goods} a turn."
)
TRAIN = "Select your city and train a rook, which can cross the board in a few moves."
RAID = (
    "Cross a bridge, and step onto a red building to make it yours. "
    "A × is a square under fire; {threats} shows them all."
)
HUNT = (
    "Keep building and training. Hem the red king in with two or three pieces, then take it. "
    "{hint} gives a hint."
)


class Advice(NamedTuple):
    step: int
    words: str
    square: Square | None = None


def advise(state: State, keymap: Keymap) -> Advice:
    realm, own = state.position.realms[BLUE], [it for it in state.history if it.side == BLUE]
    ordered = {played.piece for played in own if played.is_order}
    keys = {control: keymap.label(control) for control in ("select", "next", "threats", "hint")}
    for step, (kind, (goods, source)) in enumerate(SITE_LESSONS.items(), 1):
        sites = (at for at in sites_of(state.position, kind) if at in realm.buildings | realm.units)
        earns = any(ground_of(state.position.terrain).yield_of(kind, at) for at in sites)
        if not earns and (site := _best_site(state.position, kind)) is not None:
            words = BUILD if realm.units.get(site) == "pawn" else WALK_THERE
            facts = {"goods": goods, "source": source, "kind": kind.title(), "site": NAMES[site]}
            return Advice(step, words.format(**keys, **facts), site)
    city = next((at for at, kind in realm.buildings.items() if kind == "city"), None)
    if ordered.isdisjoint(RECRUITS) and city is not None:
        return Advice(3, TRAIN, city)
    if not any(played.took for played in own):
        return Advice(4, RAID.format(**keys))
    return Advice(5, HUNT.format(**keys))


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
