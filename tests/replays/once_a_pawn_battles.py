"""A won game of each battle of the campaign, against the battle's own opponent."""

from pathlib import Path

from games.engine.run import Run
from games.once_a_pawn import bots
from games.once_a_pawn.actions import notation, parse
from games.once_a_pawn.campaign.battles import BATTLES
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.movement import attacked_by, legal_moves
from games.once_a_pawn.puzzles.prover import Prover
from games.once_a_pawn.puzzles.solving import quickest_win
from games.once_a_pawn.rules import GAME
from games.once_a_pawn.standing_orders import Step, after_ply, next_step, parse_order
from games.once_a_pawn.turns import after
from maps.chessboard.squares import ONLY, distance, joined_to, point_of
from saves.recordings import recording_of
from tests.support.playing import TODAY
from tui.games.once_a_pawn.campaign_screen import battle_setup

FOLDER = Path(__file__).with_name("battles")
PLANS = {
    1: ["go n6 h12", "go r6 v12"],
    2: ["go i10 g10 camp", "go q12 u12 camp", "go n11 n15 mine"],
    3: ["rook@p5", "go p5 p24", "go p24 f22", "go f22 z20"],
    4: ["go n7 q20"],
    6: ["h14-p14", "q20-r22", "r22-t21"],
}
"""Blue's actions and orders, as they are typed. After them a bot plays."""
CHAMPIONS = {5: "normal"}
"""Blue's bot, where it is not `master`, which would leave the city to go and build."""


THE_NET = 7


def tightening_move(position):
    """Take a lone king as the lesson says: leave it ever less room, until the end is forced."""
    if Prover().wins(position, 3):
        return quickest_win(position, 3)
    return min(rook_moves(position), key=lambda move: room_after(position, move, 2))


def rook_moves(position):
    return [it for it in legal_moves(position) if position.mover.units[it.origin] == "rook"]


def room_after(position, move, depth):
    """Find how far south the king can still roam, after so many of blue's moves."""
    later = after(position, move)
    king, fire = later.mover.king, attacked_by(later, 0, later.mover.king)
    steps = [it for it in legal_moves(later) if not fire & ONLY[it.target]]
    if any(it.target in later.opponent.units for it in steps):
        return 1000
    if depth == 1:
        room = joined_to(ONLY[king], ground_of(later.terrain).passable & ~fire) & ~fire
        return point_of(room.bit_length())[1]
    replies = (after(later, step) for step in steps)
    worst = max(
        (min(room_after(it, then, 1) for then in rook_moves(it)) for it in replies), default=0
    )
    return worst + room_after(position, move, 1) / 100 - distance(move.target, king) / 10_000


def won_battle(number):
    run, plan, orders = Run(GAME, battle_setup(number, TODAY)), [*PLANS.get(number, ())], []
    while (seat := run.status.to_act) is not None:
        state = run.view()
        if seat == 0 and plan and not orders and (order := parse_order(plan[0])):
            orders, plan = [order], plan[1:]
        if seat == 0 and isinstance(step := next_step(state.position, orders), Step):
            action = notation(step.ply)
        elif seat == 0 and plan and not orders:
            action = plan.pop(0)
        elif seat == 0 and number == THE_NET:
            action = notation(tightening_move(state.position))
        else:
            action = bots.choose(
                state, (CHAMPIONS.get(number, "master"), state.level)[seat], run.setup.seed
            )
        run.act(action, seat)
        orders = after_ply(orders, parse(action), state.position, 0)
    return run


def renew():
    FOLDER.mkdir(exist_ok=True)
    for number in BATTLES:
        run = won_battle(number)
        assert run.status.outcome == "won", number
        (FOLDER / f"{number}.jsonl").write_bytes(recording_of(run))
