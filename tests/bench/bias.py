"""Whether any bot favours one end of the board, or one way, where the game itself does not."""

import re
from collections import Counter

import glyphcade
from games import spec_of
from maps.chessboard.squares import NAMED, point_of
from tests.bench.report import Row

MOST_SKEW = 1.25
"""The most that the commoner of two equal choices may outnumber the other."""


def _row(measure, counts, one, other):
    skew = max(counts[one], counts[other]) / max(min(counts[one], counts[other]), 1)
    figures = (f"{counts[it]} {it}" for it in (one, other))
    return Row(measure, *figures, f"{skew:.2f}×", f"< {MOST_SKEW}×", skew < MOST_SKEW)


def _actions(game_id, level, seeds, most_actions, **options):
    for seed in range(seeds):
        run, bot = glyphcade.new_run(game_id, seed, **options), glyphcade.bot(game_id, level, seed)
        while (seat := run.status.to_act) is not None and run.tick < most_actions:
            yield (action := bot.choose(run, seat))
            run.act(action, seat)


def espionage(folder, games=150):
    for level in spec_of("espionage").bot_levels:
        actions = _actions("espionage", level, games, 80)
        victims = (int(it.split()[1]) for it in actions if it.startswith("assassinate"))
        counts = Counter(("of 1 to 12", "between", "of 25 to 36")[(it - 1) // 12] for it in victims)
        yield _row(f"Espionage's `{level}` kills", counts, "of 1 to 12", "of 25 to 36")


def parasites(folder, caves=96, ticks=450):
    for mode in ("classic", "infection"):
        counts = Counter()
        for seed in range(caves):
            run = glyphcade.new_run("parasites", seed, mode=mode)
            bot = glyphcade.bot("parasites", "normal", seed)
            while run.tick < ticks and not run.over:
                if action := bot.choose(run, 0):
                    counts[action] += 1
                    run.act(action)
                run.advance()
        yield _row(f"The Parasites bot turns, {mode}", counts, "left", "right")
        yield _row(f"The Parasites bot turns, {mode}", counts, "up", "down")


def once_a_pawn(folder, games=12, plies=60):
    """A generated board is the same from both sides, so the two sides' moves should cancel."""
    for level in (*spec_of("once-a-pawn").bot_levels, "classic"):
        actions = _actions("once-a-pawn", level, games, plies, players=2)
        moves = filter(None, (re.fullmatch(r"(\w+)-(\w+)", it) for it in actions))
        steps = (point_of(NAMED[it[2]])[0] - point_of(NAMED[it[1]])[0] for it in moves)
        counts = Counter("left" if step < 0 else "right" for step in steps if step)
        yield _row(f"Once A Pawn's `{level}` moves", counts, "left", "right")
