"""The plans of the army: raids, the hunt for the king, and guard duty."""

import math
from functools import cache, reduce
from operator import or_

from games.once_a_pawn.actions import Move
from games.once_a_pawn.bots.proposals import Proposals
from games.once_a_pawn.bots.styles import RAIDERS, WORTH
from maps.chessboard.position import RECRUITS
from maps.chessboard.squares import ONLY, Square, Squares, distance, each, widened, within

RAID_FADING, HUNT_FADING, GUARD_FADING = 0.86, 0.93, 0.8
CLOSE = 3
DECISIVE_LEAD = 1200
NEAR, FAR = 4, 14
"""The distances from the enemy king between which closing in counts."""
ROOM = 4
"""A king's room is what it could reach in this many unattacked steps."""


def advise(proposals: Proposals) -> None:
    _raid(proposals)
    _hunt(proposals)
    _draw_the_net(proposals)
    if proposals.style.watch:
        _watch_buildings(proposals)
    if proposals.style.bodyguard:
        _guard_the_king(proposals)
    if proposals.style.shelter:
        _shelter_the_king(proposals)
    if proposals.style.closing_in:
        _close_in(proposals)


def _raid(proposals: Proposals) -> None:
    if undefended := proposals.them.buildings & ~proposals.them.attacks:
        for origin in proposals.units(*RECRUITS):
            proposals.send(origin, undefended, proposals.style.raid, RAID_FADING)


def _hunt(proposals: Proposals) -> None:
    """Propose attacks on the king zone, and then closing in. A material lead raises their worth."""
    us, king, ground = proposals.us, proposals.them.king, proposals.context.ground
    aggression = _aggression(proposals)
    king_zone = within(1, king) & ground.passable
    for origin in proposals.units(*RECRUITS):
        kind, away = us.units[origin], distance(origin, king)
        posts = ground.spread(kind, king_zone, proposals.obstacles) & proposals.unattacked
        if us.reach_of(origin) & king_zone:
            if away <= CLOSE:
                continue
            posts &= within(CLOSE, king)
        points = proposals.style.hunt * aggression * (0.7 if kind == "pawn" else 1)
        if not (posts and proposals.send(origin, posts, points, HUNT_FADING)):
            for target in each(proposals.safe[origin] & within(max(away - 1, 1), king)):
                proposals.add(
                    Move(origin, target), points / 4 + (away - distance(target, king)) / 2
                )


def _close_in(proposals: Proposals) -> None:
    def gap(square: Square) -> int:
        return min(max(distance(square, proposals.them.king), NEAR), FAR)

    for origin in proposals.units(*RAIDERS):
        for target in each(proposals.safe[origin]):
            if gain := gap(origin) - gap(target):
                proposals.add_in_full(Move(origin, target), proposals.style.closing_in * gain)


def _aggression(proposals: Proposals) -> float:
    return min(max(1 + (proposals.us.worth - proposals.them.worth) / DECISIVE_LEAD, 0.6), 2.5)


def _draw_the_net(proposals: Proposals) -> None:
    """Reward each move by the share of the enemy king's room that it takes away, or gives back."""
    us, them, context = proposals.us, proposals.them, proposals.context
    hunters = proposals.units(*RECRUITS)
    if sum(WORTH[us.units[at]] >= WORTH["bishop"] for at in hunters) < 2:
        return
    field = within(ROOM, them.king) & context.ground.passable & ~them.squares
    screens = proposals.obstacles ^ ONLY[them.king]

    @cache
    def room(fire: Squares) -> float:
        free, ring, seen, total = field ^ fire, ONLY[them.king], 0, 0.0
        for steps in range(1, ROOM + 1):
            ring = widened(ring) & (free ^ seen)
            seen |= ring
            total += ring.bit_count() / steps
        return math.sqrt(total / (8 * ROOM))

    fires = {at: context.reach(kind, at, screens) & field for at, kind in us.units.items()}
    now, points = room(reduce(or_, fires.values())), proposals.style.net * _aggression(proposals)
    for origin in hunters:
        others = reduce(or_, (fire for at, fire in fires.items() if at != origin))
        kind, vacated = us.units[origin], screens ^ ONLY[origin]
        for target in each(proposals.safe[origin]):
            if gain := now - room(others | context.reach(kind, target, vacated) & field):
                proposals.add_in_full(Move(origin, target), points * gain)


def _watch_buildings(proposals: Proposals) -> None:
    """Propose defending each building that the enemy could take in two moves."""
    us, them, context = proposals.us, proposals.them, proposals.context
    soon = 0
    for origin, kind in them.units.items():
        first = them.reach_of(origin) & ~us.attacks & ~proposals.obstacles
        soon |= context.ground.spread(kind, first, proposals.obstacles)
    for building in each(us.buildings & soon & ~us.attacks):
        for origin in proposals.units(*RECRUITS):
            kind = us.units[origin]
            if posts := context.reach(kind, building, proposals.obstacles) & proposals.unattacked:
                points = proposals.style.watch * (1 if WORTH[kind] < WORTH["bishop"] else 0.6)
                proposals.send(origin, posts, points, GUARD_FADING)


def _guard_the_king(proposals: Proposals) -> None:
    """Propose keeping some light pieces beside the king, once the enemy has heavy ones."""
    us, king_zone = proposals.us, within(2, proposals.us.king)
    guards, wanted = proposals.guards(us.king), proposals.guards_wanted()
    if len(guards) < wanted:
        for origin in proposals.units("pawn", "knight"):
            if origin not in guards:
                proposals.send(
                    origin, king_zone & proposals.unattacked, proposals.style.bodyguard, HUNT_FADING
                )
    if len(guards) <= wanted:
        for origin in guards:
            for target in each(us.reach_of(origin) & ~king_zone):
                proposals.points[Move(origin, target)] = -proposals.style.bodyguard


def _shelter_the_king(proposals: Proposals) -> None:
    """Keep the king among its guards, once the enemy has the units to hunt it."""
    if sum(kind in RAIDERS for kind in proposals.them.units.values()) < 2:
        return
    king, style = proposals.us.king, proposals.style

    def shelter(square: Square) -> int:
        return style.shelter * min(len(proposals.guards(square)), style.bodyguards)

    for target in each(proposals.safe[king]):
        proposals.add_in_full(Move(king, target), shelter(target) - shelter(king))
