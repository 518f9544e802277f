"""The analysis's reasons, in words: the piece, the square and what follows."""

from games.once_a_pawn.actions import Move
from games.once_a_pawn.bots.analysis import DECISIVE, Advice, Rating
from games.once_a_pawn.bots.reasons import Idea, Piece, Reason
from maps.chessboard.position import SIDE_NAMES
from maps.chessboard.squares import NAMES
from tui.games.once_a_pawn.remarks import PRODUCE
from tui.kit.look.glyphs import sentence

LEVEL_WITHIN = 50
WORDS: dict[Idea, str] = {
    "takes": "takes {targets}",
    "forces a win": "{acts}, and the king falls in {amount} moves",
    "escapes": "{acts}, away from {enemy}",
    "saves": "{acts}, and shields {targets} from {enemy}",
    "forks": "{acts}, forking {targets}",
    "threatens the king": "{acts}, attacking {targets}",
    "attacks": "{acts}, and threatens {targets}",
    "defends": "{acts}, to guard {targets}",
    "builds": "{acts}{earning}",
    "trains": "{acts}, which can move next turn",
    "clears the city": "{acts}, so that the city can train",
    "heads for a site": "{acts}, to build a {kind} on {at}{earning}",
    "advances": "{acts}, nearer {targets}",
    "regroups": "{acts}, where it has {amount} moves",
    "passes": "{acts}",
}
FORCING: set[Idea] = {"takes", "forces a win", "forks", "threatens the king", "attacks"}


def named(piece: Piece) -> str:
    return f"the {piece.kind} on {NAMES[piece.at]}"


def acts(reason: Reason) -> str:
    """Say what the piece does, but not why: `goes to c9`."""
    if isinstance(reason.ply, Move):
        return (
            f"takes {named(reason.took)}" if reason.took else f"goes to {NAMES[reason.ply.target]}"
        )
    if reason.ply:
        return f"{'trains' if reason.piece == 'city' else 'builds'} a {reason.ply.kind}"
    return "passes"


def actor(reason: Reason) -> str:
    """Name the piece that acts, with its square."""
    if not (reason.ply and reason.piece):
        return SIDE_NAMES[reason.side]
    at = reason.ply.origin if isinstance(reason.ply, Move) else reason.ply.at
    return named(Piece(reason.piece, at))


def why(reason: Reason) -> str:
    """Say what the piece does and why: `goes to c9, attacking the king on c20`."""
    first = reason.targets[0] if reason.targets else None
    produce = PRODUCE.get(first.kind) if first else None
    return WORDS[reason.idea].format(
        acts=acts(reason),
        targets=" and ".join(map(named, reason.targets[:2])),
        enemy=reason.enemy and named(reason.enemy),
        kind=first and first.kind,
        at=first and NAMES[first.at],
        amount=reason.amount,
        earning=f", for {reason.amount} {produce} a turn" if produce else "",
    )


def whose(reason: Reason) -> str:
    return f"{SIDE_NAMES[reason.side]}'s {reason.piece}" if reason.piece else actor(reason)


def explained(advice: Advice, briefly: bool = False) -> str:
    """Tell the best action and why, and then what follows, if anything comes of it."""
    first = sentence(f"{actor(advice.reason)} {why(advice.reason)}")
    return first if briefly else f"{first} {_what_follows(advice)}".strip()


def _what_follows(advice: Advice) -> str:
    if len(advice.sequel) < 2:
        return ""
    first, (reply, then), prospect = advice.reason, advice.sequel, advice.prospect
    takes_back = reply.took and isinstance(first.ply, Move) and reply.took.at == first.ply.target
    if then.idea in FORCING:
        return f"If {whose(reply)} {acts(reply)}, {whose(then)} {why(then)}."
    if takes_back:
        return sentence(f"{whose(reply)} can take the {first.piece} in return")
    if first.took:
        return sentence(f"{SIDE_NAMES[reply.side]} has no good way to take back")
    if reply.idea in FORCING or first.idea in FORCING:
        return sentence(f"{whose(reply)} then {why(reply)}")
    if prospect and isinstance(prospect.ply, Move):
        targets = " and ".join(map(named, prospect.targets[:2]))
        return f"Next it can attack {targets}, from {NAMES[prospect.ply.target]}."
    return ""


def about_fault(rating: Rating, briefly: bool = False) -> str:
    """Say what is wrong with a move: the reply that punishes it, or else what it lets slip."""
    best, reply = rating.advice.reason, rating.punishment
    if rating.advice.wins_in:
        return "That misses a forced win."
    if reply and reply.reason.idea in FORCING:
        return _now(reply, briefly)
    if best.took:
        return f"That spares {named(best.took)}."
    cost = f"That costs {rating.loss / 100:.1f} pawns."
    return f"{cost} {_now(reply, briefly)}" if reply else cost


def _now(reply: Advice, briefly: bool) -> str:
    words = explained(reply, briefly)
    return f"Now {words[0].lower()}{words[1:]}"


def about_lead(lead: int) -> str:
    """Say who is ahead, given blue's lead in hundredths of a pawn."""
    leader = SIDE_NAMES[lead < 0].title()
    if abs(lead) >= DECISIVE:
        return f"{leader} can force a win"
    if abs(lead) < LEVEL_WITHIN:
        return "The sides are level"
    return f"{leader} is {abs(lead) / 100:.1f} pawns ahead"
