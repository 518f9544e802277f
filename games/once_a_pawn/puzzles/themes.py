"""What a puzzle's main line is about."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, get_args

from games.once_a_pawn.actions import Move, Ply
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.movement import strikes, threats_to_king
from games.once_a_pawn.puzzles.catalogue import Idea, Wall
from games.once_a_pawn.puzzles.prover import replies
from games.once_a_pawn.turns import after
from maps.chessboard.position import BLUE, FOREST, MOUNTAIN, RECRUITS, RED, WATER, Order, Position
from maps.chessboard.squares import ONLY, Square, set_of, within

IDEAS: tuple[Idea, ...] = get_args(Idea)
DEAD_END = 4
"""Terrain shuts at least this many of the squares round a king in a dead end."""


class Theme(NamedTuple):
    idea: Idea
    before: Position
    ply: Move | Order
    """Blue's action that has the idea."""
    other: Square
    """The red unit that it concerns, or the blue one that it uncovers."""


def theme_of(position: Position, line: Sequence[Ply]) -> Theme:
    positions = [*accumulate(line, after, initial=position)]
    themes = (
        Theme(idea, positions[at], ply, other)
        for at in range(0, len(line) - 1, 2)
        if (ply := line[at])
        for idea, other in _ideas_of(positions[at], positions[at + 1], ply, line[at + 1 :])
    )
    return min(themes, key=lambda it: IDEAS.index(it.idea))


def wall_of(position: Position) -> Wall:
    """Name what shuts the most squares round red's king."""
    shut = _walls(position)
    return max(shut, key=shut.__getitem__)


def _walls(position: Position) -> dict[Wall, int]:
    red = position.realms[RED]
    ground, around = ground_of(position.terrain), within(1, red.king or 0)
    return {
        "open ground": 0,
        "water": (around & ground.marked(WATER)).bit_count(),
        "mountain": (around & ground.marked(MOUNTAIN)).bit_count(),
        "forest": (around & ground.marked(FOREST)).bit_count(),
        "edge": 9 - around.bit_count(),
        "own pieces": (around & set_of(red.units)).bit_count() - 1,
    }


def _ideas_of(
    before: Position, later: Position, ply: Move | Order, rest: Sequence[Ply]
) -> Iterator[tuple[Idea, Square]]:
    red, ground, is_last = before.realms[RED], ground_of(before.terrain), len(rest) == 2
    king, attackers, (reply, blow, *_) = red.king or 0, threats_to_king(later, RED), rest
    yield "chase", king
    if isinstance(ply, Order):
        yield "recruit" if ply.kind in RECRUITS else "quiet move", king
        return
    if not is_last and isinstance(reply, Move) and reply.target == ply.target:
        yield "sacrifice", reply.origin
    if isinstance(blow, Move):
        # What red must not be able to take: the unit that attacks the king, now or next.
        post = blow.origin if is_last else blow.target
        guards, still = strikes(before, RED), strikes(later, RED)
        for guard in (at for at, reach in guards.items() if reach & ONLY[post] and at != king):
            if guard == ply.target:
                yield "clearing a defender", guard
            elif not still.get(guard, -1) & ONLY[post]:
                yield "block", guard
    if not attackers:
        yield "quiet move", king
    for uncovered in (at for at in attackers if at != ply.target):
        yield "double attack" if len(attackers) > 1 else "discovered attack", uncovered
    if is_last and attackers:
        # A move that stops the attacker and still loses the king is a pinned unit's.
        for parry in (it for it in replies(later) if isinstance(it, Move) and it.origin != king):
            if attackers[0] not in threats_to_king(after(later, parry), RED):
                yield "pin", parry.origin
        if (within(1, king) & ~ground.passable).bit_count() >= DEAD_END:
            yield "dead end", king
    if before.realms[BLUE].units[ply.origin] == "knight" and any(
        within(1, end) & within(1, ply.target) & ~ground.passable for end in (ply.origin, king)
    ):
        yield "leap", king
    if ply.target in red.units:
        yield "capture", ply.target
