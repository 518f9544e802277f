"""The analysis's reasons, in words."""

from games.once_a_pawn.actions import notation
from games.once_a_pawn.bots.analysis import DECISIVE, Advice, Rating
from games.once_a_pawn.bots.reasons import Idea
from maps.chessboard.position import SIDE_NAMES
from maps.chessboard.squares import NAMES
from tui.games.once_a_pawn.remarks import PRODUCE

LEVEL_WITHIN = 50
WORDS: dict[Idea, str] = {
    "takes": "takes {targets}",
    "forces a win": "takes the king by force in {amount} moves",
    "saves": "saves {targets}",
    "forks": "attacks {targets} at once",
    "threatens the king": "threatens the king",
    "attacks": "threatens {targets}",
    "defends": "guards {targets}",
    "builds": "builds a {kind}{earning}",
    "trains": "adds a {kind} to the army",
    "clears the city": "leaves the city free to train",
    "heads for a site": "heads for {at}, to build a {kind}{earning}",
    "advances": "brings the {piece} nearer the enemy king",
    "regroups": "finds the {piece} a better square",
    "passes": "is all that there is",
}
QUIET: set[Idea] = {"advances", "regroups", "heads for a site", "clears the city", "passes"}


def explained(advice: Advice) -> str:
    """Name the best action and why: `c3-c9 takes the rook on c9`."""
    reason = advice.reason
    first = reason.targets[0] if reason.targets else None
    produce = PRODUCE.get(first.kind) if first else None
    why = WORDS[reason.idea].format(
        targets=" and ".join(f"the {it.kind} on {NAMES[it.at]}" for it in reason.targets[:2]),
        kind=first and first.kind,
        at=first and NAMES[first.at],
        piece=reason.piece,
        amount=reason.amount,
        earning=f" that earns {reason.amount} {produce} a turn" if produce else "",
    )
    return f"{notation(advice.best)} {why}"


def about_fault(rating: Rating) -> str:
    """Say what is wrong with a move: the reply that punishes it, or else what it lets slip."""
    if rating.advice.wins_in:
        return "That misses a forced win."
    if rating.punishment and rating.punishment.reason.idea not in QUIET:
        return f"Now {explained(rating.punishment)}."
    return f"That lets {rating.loss / 100:.1f} pawns' worth slip."


def about_lead(lead: int) -> str:
    """Say who is ahead, given blue's lead in hundredths of a pawn."""
    leader = SIDE_NAMES[lead < 0].title()
    if abs(lead) >= DECISIVE:
        return f"{leader} can force a win"
    if abs(lead) < LEVEL_WITHIN:
        return "The sides are level"
    return f"{leader} is {abs(lead) / 100:.1f} pawns ahead"
