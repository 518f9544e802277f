"""Games between built-in bots, and outside bots for tests to run."""

import shlex
import sys
import textwrap

from games.espionage import match as espionage
from games.once_a_pawn import match as once_a_pawn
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
