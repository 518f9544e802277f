"""Moving by letters: one key names a piece, and the next names what it does."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from games.once_a_pawn.economy import why_not_order
from maps.chessboard.position import Position
from maps.chessboard.squares import Square, distance, each
from tui.games.once_a_pawn.selection import Labels, Selection, selectable
from tui.games.once_a_pawn.symbols import LETTERS


def piece_labels(position: Position) -> Labels:
    """Label the mover's pieces. The first of each kind has its own letter, such as `r`."""
    realm, labels, others = position.mover, Labels(), []
    for square in selectable(position, position.to_move):
        letter = LETTERS[realm.units.get(square) or "city"].lower()
        if letter in labels:
            others.append(square)
        else:
            labels[letter] = square
    return labels | dict(zip(_unused(labels), others, strict=False))


def action_labels(position: Position, selection: Selection, goals: Sequence[Square] = ()) -> Labels:
    """Label the selected piece's menu by initials, and then its moves, the nearest first.

    A square with a piece on it has room for only one letter, so those come before the rest.
    Any `goals` that are more than a move away come last.
    """
    origin, enemy = selection.selected or 0, position.opponent
    pieces = {*enemy.units, *enemy.buildings, *position.mover.buildings}
    initials: Labels = {LETTERS[order.kind].lower(): order for order in selection.orders}

    def lateness(target: Square) -> tuple[bool, int, Square]:
        return target not in pieces, distance(origin, target), target

    targets = sorted(each(selection.targets), key=lateness)
    if targets:
        targets += [at for at in goals if at not in (origin, *targets)]
    labels: Labels = {
        LETTERS[it.kind].lower(): it for it in selection.orders if not why_not_order(position, it)
    }
    return labels | dict(zip(_unused(initials), targets, strict=False))


def _unused(labels: Labels) -> Iterator[str]:
    """Yield the free letters, and then pairs that begin with a figure."""
    yield from (letter for letter in ascii_lowercase if letter not in labels)
    yield from (figure + letter for figure in "123456789" for letter in ascii_lowercase)
