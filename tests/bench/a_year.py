"""What a player and an operator pay on a store with a year of a busy server in it."""

import gc
import os
import statistics
import subprocess
import time
from contextlib import closing
from functools import partial
from itertools import count

from saves.accounts import Accounts
from saves.addresses import parse_network
from saves.bans import Bans
from saves.profile import Profile, open_local_profile
from saves.sqlite import SqliteDatabase
from tests.bench.report import Row, ratio
from tests.support import pests
from tests.support.busy_store import (
    A_YEAR,
    ERRANDS,
    SERVER_ERRANDS,
    fill,
    place_first_tries,
    rate_everyone,
)
from tests.support.playing import Played, let_bot_play, new_run
from tests.support.terminal import GLYPHCADE
from tests.support.workshop import corridor, publish, publish_for_a_year

_numbers = count()


def years_store(folder):
    """Make it, and return the CPU seconds that its migration from 0.1.0 takes."""
    fill(folder, A_YEAR)
    began = time.process_time()
    with closing(SqliteDatabase(folder)) as database:
        seconds = time.process_time() - began
        place_first_tries(database)
        rate_everyone(database)
        publish_for_a_year(database)
    return seconds


def newcomer(database):
    name = f"new{next(_numbers)}"
    return Profile(database, Accounts(database).sign_up(name, name, name, 1))


def autosave(database):
    slot = newcomer(database).suspended.begin(new_run())
    slot.save()
    let_bot_play(slot.run, 90)
    return slot.save


def finding_a_replay(database):
    profile, run = newcomer(database), new_run()
    run.act("give up")
    (slot := profile.suspended.begin(run)).save()
    return partial(profile.replays.recording_of, slot.uid)


def guest(database):
    accounts = Accounts(database)
    return lambda: accounts.leave(accounts.admit_guest(""))


def errand(opening, script, database):
    return partial(Played, script, opening, newcomer(database))


def dealing_with_a_pest(screen, script, database):
    keys = [f"SHA256:pestered{next(_numbers)}" for _ in range(2)]
    return partial(pests.Pestered(database, keys).play, screen, script)


def looking_for_a_ban(database):
    bans = Bans(database)
    return lambda: (bans.on_player(2, "key"), bans.on_address("192.0.2.1"))


def server_errand(opening, script, database):
    """The first account has a year's play behind it, or on the empty store none."""
    return partial(Played, script, opening, Profile(database, 2), online=True)


def cpu_of(stores, prepare, times):
    """The median milliseconds on each store, interleaved. `prepare` returns what is timed."""
    samples = [[] for _ in stores]
    for _ in range(times):
        for store, own in zip(stores, samples, strict=True):
            work = prepare(store)
            gc.collect()
            began = time.process_time()
            work()
            own.append((time.process_time() - began) * 1000)
    return map(statistics.median, samples)


def command(folder, *words):
    before = sum(os.times()[2:4])
    environment = {**os.environ, "GLYPHCADE_HOME": str(folder)}
    subprocess.run([*GLYPHCADE, *words], env=environment, check=True, stdout=subprocess.DEVNULL)
    return sum(os.times()[2:4]) - before


def costs(folder):
    homes = folder / "year", folder / "empty"
    migrating = years_store(homes[0])
    open_local_profile(homes[1]).database.close()
    with closing(SqliteDatabase(homes[0])) as year, closing(SqliteDatabase(homes[1])) as empty:
        publish(newcomer(empty), corridor())
        yield Row(
            f"Migrating {year.size / 1e6:.0f} MB from 0.1.0, once",
            f"{migrating:.1f} s",
            "",
            "",
            "",
            True,
        )
        for network in (f"10.{it // 250}.{it % 250}.0/24" for it in range(1000)):
            Bans(year).add(network, network=parse_network(network))
        measures = {
            "One autosave": (autosave, 31),
            "Finding a replay": (finding_a_replay, 31),
            "A guest in and out": (guest, 31),
            "Looking for a ban, among 1,000": (looking_for_a_ban, 31),
            **{
                f"Dealing with a pest: {name}": (partial(dealing_with_a_pest, *each), 3)
                for name, each in pests.ERRANDS.items()
            },
            **{name: (partial(errand, *each), 7) for name, each in ERRANDS.items()},
            **{name: (partial(server_errand, *it), 7) for name, it in SERVER_ERRANDS.items()},
        }
        for name, (prepare, times) in measures.items():
            yield ratio(
                f"{name}, beside an empty store", *cpu_of((year, empty), prepare, times), "ms", 1.5
            )
    yield ratio("admin status", *(command(it, "admin", "status") for it in homes), "s", 1.5)
    listing = [f"{command(it, 'admin', 'players'):.1f} s" for it in homes]
    yield Row("admin players", *listing, "", "", True)
