"""A puzzle's idea and its answer, in words."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from games.once_a_pawn.actions import Ply, squares_of
from games.once_a_pawn.bots.reasons import Piece, reason_for
from games.once_a_pawn.puzzles.catalogue import Idea, Wall
from games.once_a_pawn.puzzles.themes import theme_of, wall_of
from games.once_a_pawn.turns import after
from maps.chessboard.position import BLUE, RED, Position
from maps.chessboard.squares import NAMES
from tui.games.once_a_pawn.explanations import acts, named, whose
from tui.kit.look.glyphs import sentence


class Words(NamedTuple):
    name: str
    clue: str
    """It gives away no square."""
    account: str


IDEAS: dict[Idea, Words] = {
    "sacrifice": Words(
        "a sacrifice",
        "give up a piece, to draw a red one out of place",
        "the {piece} gives itself up on {to}, to draw {other} there",
    ),
    "recruit": Words(
        "a new recruit",
        "a unit that is trained now can strike next turn",
        "the city on {to} trains a {kind}, which threatens {king} at once",
    ),
    "block": Words(
        "a block",
        "step into the line of a defender",
        "the {piece} steps to {to}, and cuts off {other}",
    ),
    "clearing a defender": Words(
        "clearing a defender",
        "first take the piece that guards the square you need",
        "the {piece} takes {other}, which guarded the square that blue needed",
    ),
    "quiet move": Words(
        "a quiet move",
        "close the net before you attack the king",
        "the {piece} {acts} and leaves the king alone, but red has no defence to what comes",
    ),
    "double attack": Words(
        "a double attack",
        "no move parries two attackers",
        "the {piece} attacks from {to} and uncovers {other}, and red cannot parry both",
    ),
    "discovered attack": Words(
        "a discovered attack",
        "one of your pieces stands in another's line",
        "the {piece} steps aside to {to}, and {other} attacks {king}",
    ),
    "pin": Words(
        "a pin",
        "a defender that shields its king cannot move",
        "{other} cannot stop the {piece} on {to} without uncovering {king}",
    ),
    "leap": Words(
        "a leap",
        "no terrain stops a knight",
        "the knight on {to} reaches {king} over ground that nothing else can cross",
    ),
    "dead end": Words(
        "a dead end",
        "let the terrain do the guarding",
        "the {piece} attacks from {to}, with {king} shut in by {wall}",
    ),
    "capture": Words(
        "a capture",
        "take a piece and attack the king in one move",
        "the {piece} takes {other}, and attacks {king} from there",
    ),
    "chase": Words(
        "a chase",
        "attack the king until it has no square left",
        "the {piece} attacks from {to}, and {king} runs out of squares",
    ),
}
WALLS: dict[Wall, str] = {"mountain": "mountains", "edge": "the edge", "own pieces": "its own side"}


def clue_to(idea: Idea) -> str:
    return f"The idea is {IDEAS[idea].name}: {IDEAS[idea].clue}."


def account_of(position: Position, line: Sequence[Ply]) -> str:
    """Tell the idea of a winning line, with its pieces and squares."""
    idea, before, ply, other = theme_of(position, line)
    red, reason, wall = before.realms[RED], reason_for(before, ply), wall_of(before)
    account = IDEAS[idea].account.format(
        piece=reason.piece,
        acts=acts(reason),
        kind=reason.targets[0].kind if reason.targets else None,
        to=NAMES[squares_of(ply)[-1]],
        other=named(Piece((red.units | before.realms[BLUE].units).get(other, "pawn"), other)),
        king=named(Piece("king", red.king or 0)),
        wall=WALLS.get(wall, wall),
    )
    return f"The idea was {IDEAS[idea].name}: {account}."


def moves_of(position: Position, line: Sequence[Ply]) -> list[str]:
    """Tell each action of a line in a sentence."""
    reasons = map(reason_for, accumulate(line, after, initial=position), line)
    return [sentence(f"{whose(reason)} {acts(reason)}") for reason in reasons]
