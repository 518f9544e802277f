"""Games between built-in bots, and outside bots for tests to run."""

import shlex
import sys
import textwrap

from games.espionage import match as espionage
from games.once_a_pawn import bots
from games.once_a_pawn import match as once_a_pawn
from games.once_a_pawn.actions import notation
from games.once_a_pawn.movement import attacked_by, legal_moves
from games.once_a_pawn.rules import GAME
from games.once_a_pawn.turns import legal_plies
from maps.chessboard.squares import ONLY, distance
from tui.kit.commands.match_games import plan_match, play_nth

COUNTING = {
    "once-a-pawn": (once_a_pawn.OPTIONS, once_a_pawn.summarize),
    "espionage": (espionage.options_for(2), espionage.summarize),
}


def play_game(game_id, names, seed=0, move_seconds=30):
    return play_nth(
        plan_match(game_id, *COUNTING[game_id], names, move_seconds), seed, False, 0
    ).result


def outside_bot(folder, each_move, name="my bot.py"):
    """The `exec:` name of a Python bot that runs these lines with each `turn` that it reads."""
    start = "import json, os, subprocess, sys, time\nfor turn in map(json.loads, sys.stdin):\n"
    (folder / name).write_text(start + textwrap.indent(textwrap.dedent(each_move), "    "))
    return "exec:" + shlex.join([sys.executable, "-uS", str(folder / name)])


def shuffle_the_king(state):
    """A passive side's action: only its king moves, out of fire if it can, and near home."""
    position = state.position
    king, home = position.mover.king, state.opening.realms[position.to_move].king
    fire = attacked_by(position, 1 - position.to_move, king)

    def reluctance(step):
        is_capture = step.target in position.opponent.units
        return (
            bool(fire & ONLY[step.target]),
            not is_capture,
            distance(step.target, home),
            step.target,
        )

    steps = [move for move in legal_moves(position) if move.origin == king]
    return notation(min(steps, key=reluctance) if steps else legal_plies(position)[0])


def turns_to_beat_a_passive_side(level, seed, most=70):
    """The bot is blue on even seeds, and red on odd ones."""
    state = GAME.start(seed, GAME.check_options({"players": 2}))
    while (side := GAME.status(state).to_act) is not None and state.position.turn <= most:
        is_bot = side == seed % 2
        GAME.apply(
            state, side, bots.choose(state, level, seed) if is_bot else shuffle_the_king(state)
        )
    return state.position.turn if state.loser == 1 - seed % 2 else most + 1
