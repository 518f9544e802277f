"""Trying to break it: random input, mutants, kill -9, and files ten times the usual size."""

import random
import re
import sys
import time
import traceback
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from unittest import mock

from chunks import reader as chunk_reader
from games import GAME_IDS, game_info
from games.engine.game import GIVE_UP, TICKS_PER_SECOND
from games.nichimoto.importing import files as set_reader
from games.once_a_pawn.boards import written_board
from maps.chessboard import reader as board_reader
from saves.profile import open_local_profile
from saves.recordings import parse_recording, recording_of
from saves.transfer.exporting import export_profile
from saves.transfer.format import ENTRY_LIMIT
from saves.transfer.importing import import_profile
from tests.bench.report import Row
from tests.support.boards import board
from tests.support.editor_monkey import EditorMonkey
from tests.support.explorer import never_reached, screen_classes
from tests.support.killing import JOBS, SOURCES, kill_during
from tests.support.missions import chunk_text
from tests.support.monkey import Monkey
from tests.support.mutants import COSTLY, READERS, try_mutants
from tests.support.openings import OPENINGS, Expedition
from tests.support.playing import let_bot_play, new_run
from tests.support.terminal import DOWN, ENTER, GLYPHCADE, LEFT, RIGHT, UP, Terminal
from textfiles.text import BadFile, read_text
from tui.cli.scripts import reader as script_reader
from tui.games.registry import find_bad_keys

STEPS, STEPS_A_SCREEN, MUTANTS = 20_000, 30, 5000
KILLS, KILLS_A_JOB = 200, 20
EDITOR = "the room editor"
KEYS = {
    "once-a-pawn": [f"\t{way}{ENTER}" for way in (UP, DOWN, LEFT, RIGHT)],
    "espionage": ["e", ENTER],
}
SAVING_EVERY_TICK = (
    "import tui.screens.play.autosave as it, tui.cli; it.USUAL_TICKS = 1; tui.cli.main()"
)


def _monkey_row(game_id):
    monkey = EditorMonkey(seed=2) if game_id == EDITOR else Monkey(game_id, seed=2)
    is_sound = _succeeds(partial(monkey.play, STEPS))
    figures = f"{len(monkey.screens)} kinds of screen, {len(monkey.verified)} recordings verified"
    measure = f"{STEPS:,} random steps: {game_id or 'the arcade'}"
    return Row(measure, figures, "", f"slowest {monkey.slowest:.1f} s", "no fault", is_sound)


def _succeeds(work):
    try:
        work()
    except Exception:
        traceback.print_exc(-6)
        return False
    return True


def _reach_row(folder):
    expedition = Expedition(folder, seed=2, share=STEPS_A_SCREEN)
    faults = sum(not _succeeds(partial(expedition.explore, name)) for name in OPENINGS)
    routes, classes = expedition.routes, len(screen_classes())
    missed = never_reached(routes.screens)
    return Row(
        "Random input on every class of screen",
        f"{routes.screens.total():,} steps, and {len(routes.leads_to):,} items and controls",
        "",
        ", ".join([f"{classes - len(missed)} of {classes} reached", *missed]),
        "all, and no fault",
        not (missed or faults),
    )


def random_input(folder):
    with ProcessPoolExecutor() as pool:
        reach = pool.submit(_reach_row, folder)
        yield from pool.map(_monkey_row, [EDITOR, None, *GAME_IDS])
        yield reach.result()


def mutants(folder):
    for name in READERS:
        count = MUTANTS // 5 if name in COSTLY else MUTANTS
        refused, slowest = try_mutants(name, range(count), folder)
        figures = f"{refused:,} refused, the rest read", "", f"slowest {slowest:.2f} s"
        yield Row(f"{count:,} mutants: {name}", *figures, "≤ 3 s", slowest <= 3)


def _seconds_lost_to_a_kill(folder, number):
    """Every other victim saves at each tick, so that many die in the middle of saving."""
    chance, game_id, home = (
        random.Random(number),
        GAME_IDS[number % len(GAME_IDS)],
        folder / str(number),
    )
    command = [sys.executable, "-c", SAVING_EVERY_TICK] if number % 2 else GLYPHCADE
    play = ["play", game_id, "--seed", number, "--no-sound"]
    with Terminal([*command, *play], GLYPHCADE_HOME=str(home)) as terminal:
        terminal.expect("Unranked")
        began, turns = time.monotonic(), {}
        end = began + chance.uniform(0, 8)
        while (left := end - time.monotonic()) > 0:
            terminal.send(chance.choice(KEYS.get(game_id, [UP, DOWN, LEFT, RIGHT])))
            terminal.read_for(min(left, 0.15))
            if game_id in KEYS and (turn := re.search(r"Turn (\d+)", terminal.text)):
                turns.setdefault(int(turn[1]), time.monotonic())
        terminal.process.kill()
        has_stopped = "Paused" in terminal.text
    profile = open_local_profile(home)
    assert profile.database.execute("PRAGMA integrity_check") == [("ok",)]
    if profile.replays.all():
        return 0
    (game,) = profile.suspended.all()
    run = profile.suspended.resume(game).run
    parse_recording("saved", recording_of(run).decode()).play()
    if game_info(game_id).turn_based:
        saved = run.status.score if game_id == "once-a-pawn" else run.state.turn
        return max((end - shown for turn, shown in turns.items() if turn > saved), default=0)
    return 0 if has_stopped else end - began - run.tick / TICKS_PER_SECOND


def killing(folder):
    with ThreadPoolExecutor(4) as pool:
        lost = list(pool.map(partial(_seconds_lost_to_a_kill, folder), range(KILLS)))
    figures = f"{len(lost)} stores whole", "", f"{max(lost):.1f} s lost at most"
    yield Row(f"kill -9 at {KILLS} random moments", *figures, "≤ 5 s", max(lost) <= 5)
    for job in JOBS:
        kills = [
            partial(kill_during, job, source, at / (KILLS_A_JOB - 1), folder / f"{job}{source}{at}")
            for source in SOURCES
            for at in range(KILLS_A_JOB)
        ]
        whole = sum(map(_succeeds, kills))
        figures = f"{whole} did all or nothing", "", "", "all"
        yield Row(f"kill -9 at {len(kills)} moments of {job}", *figures, whole == len(kills))


def _export(folder, times):
    profile = open_local_profile(None)
    for seed in range(4 * times):
        slot = profile.suspended.begin(let_bot_play(new_run(seed=seed), 300))
        if seed % 4:
            slot.run.act(GIVE_UP)
        slot.save()
    export_profile(profile, folder / "export")
    return (folder / "export").read_text()


def _cost(read, path):
    """The least of three tries in seconds, and the peak of memory in bytes."""
    seconds = []
    for _ in range(3):
        began = time.process_time()
        read(path)
        seconds.append(time.process_time() - began)
    tracemalloc.start()
    read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def files(folder):
    formats = {
        "key script": (
            script_reader,
            script_reader.read_script,
            lambda times: "press up left\nwait 0.5\nclick 3 4\n" * 500 * times,
        ),
        "chunk": (
            chunk_reader,
            lambda path: chunk_reader.chunk_from(chunk_reader.read_source(path)),
            lambda times: chunk_text(".$.%.:... " * 16 * times),
        ),
        "board": (
            board_reader,
            lambda path: written_board(path, read_text(path, board_reader.SIZE_LIMIT)),
            lambda times: (
                "# A note.\n" * 130 * (times - 1)
                + board("Ka1" + "".join(f" P{x}{2 + y}" for x in "abcdefgh" for y in range(times)))
            ),
        ),
        "set": (
            set_reader,
            set_reader.read_set,
            lambda times: "".join(
                f"{chr(0x4E00 + at)},word{at:05}\n" for at in range(1000 * times)
            ),
        ),
        "profile": (
            None,
            lambda path: import_profile(open_local_profile(None), path, find_bad_keys),
            partial(_export, folder),
        ),
    }
    path = folder / "file"
    for name, (module, read, text) in formats.items():
        costs = []
        for times in (1, 10):
            path.write_text(text(times), "utf-8")
            # Or the buffer for a file as large as the limit would be the peak of both.
            size = path.stat().st_size
            with mock.patch.object(module, "SIZE_LIMIT", size) if module else nullcontext():
                costs.append(_cost(read, path))
        time_grows, memory_grows = (large / small for small, large in zip(*costs, strict=True))
        result = f"{time_grows:.1f}× the time, {memory_grows:.1f}× the memory"
        met = max(time_grows, memory_grows) <= 15
        yield Row(
            f"A {name} ten times the size", f"{costs[1][0] * 1000:.0f} ms", "", result, "≤ 15×", met
        )
        path.write_bytes(b"#" * ((module.SIZE_LIMIT if module else ENTRY_LIMIT) + 1))
        began, refusal = time.perf_counter(), ""
        try:
            read(path)
        except BadFile as error:
            refusal = error.cause
        taken = time.perf_counter() - began
        yield Row(
            f"A {name} past its limit",
            f"{taken * 1000:.0f} ms",
            "",
            refusal,
            "refused",
            "limit" in refusal,
        )
