"""Where the view is when a match opens: on the player's own army, and on the fight."""

import math
from collections import Counter
from collections.abc import Sequence

from maps.chessboard.position import Position, Side
from maps.chessboard.squares import SIDE, Square, distance, point_of, square_at
from tui.games.once_a_pawn.hud import LEAST_SIGHT

FIGHTING_RANGE = 8
ACROSS, DOWN = ((it - 1) // 2 for it in LEAST_SIGHT)


def best_centre(position: Position, side: Side, marked: Sequence[Square]) -> Square:
    """Find the square round which even the smallest screen shows the most that matters."""
    own, enemy = position.realms[side], position.realms[1 - side]
    worth = Counter([*own.buildings, *own.units, *own.units, *marked, *marked])
    worth[own.king or 0] += 2
    for ours in own.units:
        near = [at for at in enemy.units if distance(ours, at) <= FIGHTING_RANGE]
        worth.update(dict.fromkeys([ours, *near], 1) if near else {})

    def merit(centre: Square) -> tuple[bool, int, float]:
        """Of views that show as much, the best has least near its edges."""
        seen = [at for at in worth if _is_in_sight(at, centre)]
        spread = sum(math.dist(point_of(at), point_of(centre)) ** 4 for at in seen)
        return any(at in own.units for at in seen), sum(worth[at] for at in seen), -spread

    centres = (
        square_at(x, y) for x in range(ACROSS, SIDE - ACROSS) for y in range(DOWN, SIDE - DOWN)
    )
    return max(centres, key=merit)


def _is_in_sight(square: Square, centre: Square) -> bool:
    (x, y), (centre_x, centre_y) = point_of(square), point_of(centre)
    return abs(x - centre_x) <= ACROSS and abs(y - centre_y) <= DOWN
