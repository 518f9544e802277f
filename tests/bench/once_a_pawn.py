"""How many keys a move of Once A Pawn takes, and how long a review does."""

import asyncio
import gc
import statistics
import time

from games.once_a_pawn import bots
from games.once_a_pawn.actions import parse, squares_of
from games.once_a_pawn.history import moments_of
from games.once_a_pawn.review import Review
from tests.bench.report import Row
from tests.replays.once_a_pawn import cursor_keys_for, letters_for
from tests.support.playing import new_run
from tui.kit.background import BackgroundTask

GAMES = 10
MOST_PRESSES = 4
TURNS, MOST_SECONDS, MOST_STALL = 80, 60, 0.1


def _game(seed, start, turns=300):
    run = new_run("once-a-pawn", seed, players=2, start=start)
    while (seat := run.status.to_act) is not None and run.status.score <= turns:
        run.act(bots.choose(run.view(), "normal", seed), seat)
    return run.view()


def presses(folder):
    """Blue's actions in whole games between `normal` bots, half from each start."""
    by_letters, by_cursor = [], []
    for seed in range(GAMES):
        state, cursor = _game(seed, ("original", "developed")[seed % 2]), None
        for moment, played in zip(moments_of(state), state.history, strict=False):
            if played.side == 0 and (ply := parse(played.action)):
                by_letters.append(len(letters_for(moment.position, ply)))
                by_cursor.append(len(cursor_keys_for(moment.position, ply, cursor)))
                cursor = squares_of(ply)[-1]
    median = statistics.median(by_letters)
    yield Row(
        f"Keys for a move by letters, beside Tab and the cursor, over {len(by_letters)} moves",
        *(f"median {statistics.median(it):g}, most {max(it)}" for it in (by_letters, by_cursor)),
        f"{median:g}",
        f"≤ {MOST_PRESSES}",
        median <= MOST_PRESSES,
    )


def reviewing(folder):
    games = (_game(seed, "original", TURNS) for seed in range(100))
    review = Review(next(it for it in games if len(it.history) == 2 * TURNS))

    async def watch():
        """Time the waits in CPU, so that a busy machine is not taken for a stall."""
        task, waits, start = BackgroundTask(review.rate_all), [], time.perf_counter()
        while not task.future.done():
            began = time.process_time()
            await asyncio.sleep(0.005)
            waits.append(time.process_time() - began)
        return time.perf_counter() - start, max(waits)

    gc.freeze()  # As the app does.
    began = time.process_time()
    seconds, stall = asyncio.run(watch())
    yield Row(
        f"Reviewing {TURNS} turns",
        f"{seconds:.1f} s",
        f"{time.process_time() - began:.1f} s of CPU",
        f"the screen waits {stall * 1000:.0f} ms at most",
        f"< {MOST_SECONDS} s, {MOST_STALL * 1000:.0f} ms",
        seconds < MOST_SECONDS and stall < MOST_STALL,
    )
