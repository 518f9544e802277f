"""Parasites from level 10, played by its bot."""

import copy
import itertools
import random
import sys
from functools import cache

import psutil

from games.engine.run import Run
from saves.profile import open_local_profile
from tests.bench import in_play
from tests.bench.arcade import GLYPHCADE
from tests.bench.in_play import MINUTE, SIZE, median_ms, performed, record
from tests.bench.report import ratio
from tests.bench.yardsticks import MINIMAL_APP
from tests.support.playing import let_bot_play, new_run
from tests.support.terminal import DOWN, LEFT, RIGHT, Terminal

LEG = MINUTE // 12


@cache
def bot_game(minutes):
    """The bot is mortal, so after each death it goes back a little and thinks differently."""
    legs, chance = [new_run(level=10)], random.Random(0)
    furthest = deaths_since = 0
    while legs[-1].tick < minutes * MINUTE:
        last = legs[-1]
        run = Run(
            last.game, last.setup, state=copy.deepcopy(last.state), log=last.log, tick=last.tick
        )
        if let_bot_play(run, LEG, budget=chance.randrange(64, 512)).over:
            deaths_since += 1
            del legs[max(len(legs) - deaths_since // 3, 1) :]
        else:
            legs.append(run)
        if len(legs) > furthest:
            furthest, deaths_since = len(legs), 0
    return legs[-1]


def painting(folder):
    recording = record(bot_game(2), folder / "game.jsonl")
    yield from in_play.painting_rows("Parasites", folder, recording, first_tick=MINUTE // 6)


def latency(folder):
    """Each key turns the parasite round, which shows in its face."""
    faces = {LEFT: ("-•", ">•"), RIGHT: ("•-", "•<")}
    samples, chance = [], random.Random(0)
    for seed in itertools.count():
        command = [*GLYPHCADE, "play", "parasites", "--seed", seed, "--option", "level=10"]
        with Terminal(command, SIZE) as terminal:
            terminal.expect("Flesh")
            for key in itertools.cycle(faces):
                terminal.read_for(chance.uniform(0, 0.04))
                seconds = in_play.seconds_until_shown(
                    terminal, key, lambda text, key=key: any(face in text for face in faces[key])
                )
                if seconds is None:
                    terminal.expect("Game over")  # Nothing else excuses a key going unanswered.
                    break
                samples.append(seconds)
                if len(samples) == 200:
                    yield in_play.latency_row("Parasites", samples)
                    return


def verifying(folder):
    short = in_play.times_real_time(record(bot_game(2), folder / "short.jsonl"))
    long = in_play.times_real_time(record(bot_game(20), folder / "long.jsonl"))
    yield in_play.speed_row("Parasites: verifying 2 minutes", short, 200)
    yield in_play.speed_row("Parasites: verifying 20 minutes", long, 200)
    yield ratio(
        "Parasites: verifying a minute of 20, beside one of 2", 6e4 / long, 6e4 / short, "ms", 1.2
    )


def continuing(folder):
    """From the title screen, where the game's code is loaded already and cannot hide the cost."""
    profile = open_local_profile(folder / "saved")
    profile.suspended.begin(bot_game(20)).save()
    profile.database.close()

    def seconds(label, text):
        return in_play.seconds_from_title(
            folder / "saved", [*GLYPHCADE, "play", "parasites"], label, text
        )

    pairs = [(seconds("Continue", "Paused"), seconds("New game", "Flesh")) for _ in range(7)]
    resumed, new = map(median_ms, zip(*pairs, strict=True))
    yield ratio("Parasites: Continue at 20 minutes, beside a new game", resumed, new, "ms", 2)


def memory(folder):
    with Terminal([sys.executable, "-c", "import tcod" + MINIMAL_APP], SIZE) as terminal:
        terminal.expect("minimal app")
        terminal.read_for(1)
        minimal = psutil.Process(terminal.process.pid).memory_info().rss
    with Terminal([*GLYPHCADE, "play", "parasites", "--option", "level=10"], SIZE) as terminal:
        terminal.expect("Flesh")
        for key in (LEFT, DOWN, RIGHT):
            terminal.send(key)
            terminal.read_for(1)
        playing = psutil.Process(terminal.process.pid).memory_info().rss
    yield ratio("Parasites: memory in play", playing / 1e6, minimal / 1e6, "MB", 1.3)
    hour = record(bot_game(60), folder / "hour.jsonl")
    sizes = performed(folder, "marathon", hour, 5 * MINUTE, 60 * MINUTE - 6)
    late, early = sizes["late"] / 1e6, sizes["early"] / 1e6
    yield ratio("Parasites: memory after an hour, beside 5 minutes", late, early, "MB", 1.05)
