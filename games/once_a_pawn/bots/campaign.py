"""The plans of the army: raids, the hunt for the king, and guard duty."""

from games.once_a_pawn.actions import Move
from games.once_a_pawn.bots.council import Council
from games.once_a_pawn.bots.styles import WORTH
from maps.chessboard.position import RECRUITS
from maps.chessboard.squares import ONLY, distance, each, within

RAID_FADING, HUNT_FADING, GUARD_FADING = 0.86, 0.93, 0.8
CLOSE = 3
DECISIVE_LEAD = 1200
BODYGUARDS = 2


def advise(council: Council) -> None:
    _raid(council)
    _hunt(council)
    if council.style.watch:
        _watch_buildings(council)
    if council.style.bodyguard:
        _guard_the_king(council)


def _raid(council: Council) -> None:
    if undefended := council.them.buildings & ~council.them.fire:
        for origin in council.units(*RECRUITS):
            council.send(origin, undefended, council.style.raid, RAID_FADING)


def _hunt(council: Council) -> None:
    """Bring fire on the squares round the king, and then close in. A lead makes it keener."""
    us, king, ground = council.us, council.them.king, council.field.ground
    keenness = min(max(1 + (us.worth - council.them.worth) / DECISIVE_LEAD, 0.6), 2.5)
    court = within(1, king) & ground.passable
    for origin in council.units(*RECRUITS):
        kind, away = us.units[origin], distance(origin, king)
        posts = ground.spread(kind, court, council.obstacles) & council.calm
        if us.reaches[origin] & court:
            if away <= CLOSE:
                continue
            posts &= within(CLOSE, king)
        points = council.style.hunt * keenness * (0.7 if kind == "pawn" else 1)
        if not (posts and council.send(origin, posts, points, HUNT_FADING)):
            for target in each(council.safe[origin] & within(max(away - 1, 1), king)):
                council.urge(Move(origin, target), points / 4 + (away - distance(target, king)) / 2)


def _watch_buildings(council: Council) -> None:
    """Defend each that the enemy could take in two moves."""
    us, them, field = council.us, council.them, council.field
    soon = 0
    for origin, kind in them.units.items():
        first = them.reaches[origin] & ~us.fire & ~council.obstacles
        soon |= field.ground.spread(kind, first, council.obstacles)
    for ward in each(us.buildings & soon & ~us.fire):
        for origin in council.units(*RECRUITS):
            kind = us.units[origin]
            if posts := field.reach(kind, ward, council.obstacles) & council.calm:
                points = council.style.watch * (1 if WORTH[kind] < WORTH["bishop"] else 0.6)
                council.send(origin, posts, points, GUARD_FADING)


def _guard_the_king(council: Council) -> None:
    """Once the enemy has heavy pieces, keep some light ones beside him."""
    us, court = council.us, within(2, council.us.king)
    heavy = sum(WORTH[kind] >= WORTH["rook"] for kind in council.them.units.values()) - 1
    wanted, light = min(heavy, BODYGUARDS), council.units("pawn", "knight")
    guards = [at for at in light if ONLY[at] & court]
    if len(guards) < wanted:
        for origin in light:
            if origin not in guards:
                council.send(origin, court & council.calm, council.style.bodyguard, HUNT_FADING)
    if len(guards) <= wanted:
        for origin in guards:
            for target in each(us.reaches[origin] & ~court):
                council.urges[Move(origin, target)] = -council.style.bodyguard
