"""What the protocol for outside bots costs, and how today's AIs do against 0.1.0's."""

import json
import subprocess
import time

import glyphcade
from tests.bench.earlier import check_out, match_command
from tests.bench.report import Row
from tests.support.matches import outside_bot
from tui.kit.commands.outside_bot import OutsideBot, parse_command

RELEASE = "4341d3e"
MOST_MILLISECONDS = 2
CHOICE = 'turn["legal_actions"][turn["observation"]["turn"] % len(turn["legal_actions"])]'


def _moments(game_id, level):
    """Every position of some whole games, since late ones have the longest observations."""
    for seed in range(4):
        run, bot = glyphcade.new_run(game_id, seed), glyphcade.bot(game_id, level, seed)
        while (seat := run.status.to_act) is not None:
            yield run.copy(), seat
            run.act(bot.choose(run, seat), seat)


def protocol(folder):
    choice = compile(CHOICE, "bot", "eval")

    def in_process(run, seat):
        turn = {"observation": run.observe(seat), "legal_actions": run.legal_actions(seat)}
        return eval(choice, {"turn": turn})

    for game_id, level in (("once-a-pawn", "classic"), ("espionage", "easy")):
        moments, seconds = list(_moments(game_id, level)), [0, 0]
        with OutsideBot(parse_command(outside_bot(folder, f"print({CHOICE})"), 10)) as outside:
            outside.choose(*moments[0])
            for moment in moments:
                actions = set()
                for at, choose in enumerate((outside.choose, in_process)):
                    began = time.perf_counter()
                    actions.add(choose(*moment))
                    seconds[at] += time.perf_counter() - began
                assert len(actions) == 1
        ours, beside = (1000 * it / len(moments) for it in seconds)
        yield Row(
            f"A move by an outside bot, beside in process: {game_id}",
            *(f"{ours:.2f} ms", f"{beside:.2f} ms", f"{ours - beside:.2f} ms more"),
            f"< {MOST_MILLISECONDS} ms more",
            ours - beside < MOST_MILLISECONDS,
        )


def against_release(folder):
    checkout = check_out(RELEASE, folder)
    for game_id, games in (("once-a-pawn", 20), ("espionage", 100)):
        command = match_command(checkout, game_id, "hard", "hard", "--games", str(games), "--json")
        report = json.loads(subprocess.check_output(command))
        low, high = report["interval"]
        yield Row(
            f"`hard` against 0.1.0's, {games} games: {game_id}",
            *(f"{report['points']:.0%} of the points", "", f"{low:.0%} to {high:.0%}"),
            "no weaker, no forfeit",
            high >= 0.5 and not any(report["forfeits"]),
        )
