"""`python -m tests.released.keep` keeps what this version stores. Run it once, at each release."""

import json
import os
from importlib.metadata import version
from pathlib import Path

from games import GAME_IDS, load_game
from games.engine.game import GIVE_UP
from games.engine.run import Run
from games.nichimoto.course import learn_from
from games.nichimoto.items import Item
from games.nichimoto.progress import LearningStore
from games.sneak_ops.career import Badge, Save
from games.sneak_ops.progress import CareerStore
from saves.accounts import Accounts
from saves.moderation import Moderation
from saves.profile import open_local_profile
from saves.recordings import read_recording, write_recording
from saves.sqlite import FILE_NAME
from saves.tables import Tables
from saves.transfer.exporting import export_profile
from tests.released.contents import contents_of, result_of, servers_part_of
from tests.support.playing import TODAY, new_run

HERE = Path(__file__).parent
MOST_ENTRIES = 300


def played(game_id, entries):
    recording = read_recording(HERE.parent / "replays" / f"{game_id}.jsonl")
    run = Run(load_game(game_id), recording.setup)
    for entry in recording.log[:entries]:
        run.follow(entry)
    return run


def fill_in_games(profile, folder):
    results = {}
    for game_id in GAME_IDS:
        profile.suspended.begin(played(game_id, 20)).save()
        slot = profile.suspended.begin(run := played(game_id, MOST_ENTRIES))
        if not run.over:
            run.act(GIVE_UP)
        slot.save()
        if game_id == "nichimoto":
            learn_from(LearningStore(profile), slot.uid, run, TODAY)
        write_recording(folder / f"{game_id}.jsonl", run)
        results[f"{game_id}.jsonl"] = result_of(run)
    return results


def fill_in_progress(profile):
    profile.rename("Zoë")
    profile.change_settings(colors="256", pace="turns", keys={"up": ["i"]})
    LearningStore(profile).keep_set("runes", [Item(*it) for it in zip("ᚠᚢᚦᚨ", "futa", strict=True)])
    store = CareerStore(profile)
    with store.changing_career() as career, store.changing_day(TODAY) as day:
        career.finish_tutorial()
        career.open_prize(luck=3)
        career.award(day, Badge.SILVER, on_the_day=True)
        day.save, day.rating = Save(5, [(3, 4)], 2, ticks=900), 4


def fill_in_a_server(database):
    accounts = Accounts(database)
    blue, red = (accounts.sign_up(f"SHA256:{name}", name, "", 9) for name in ("blue", "red"))
    Moderation(database, "operator").ban("red", "Spam", None)
    table = Tables(database).open(
        blue, new_run("once-a-pawn", board="kings-ford", players=2).setup, 2, True
    )
    table.sit(red)
    table.start(blue)
    table.act(blue, "o4-o5")
    table.chat.say(red, "Good luck", None, 9)


def main():
    os.environ["GLYPHCADE_TODAY"] = TODAY.isoformat()
    (folder := HERE / version("glyphcade")).mkdir()
    profile = open_local_profile(None)
    recordings = fill_in_games(profile, folder)
    fill_in_progress(profile)
    fill_in_a_server(profile.database)
    export_profile(profile, folder / "profile.toml")
    profile.database.back_up(folder / FILE_NAME)
    held = {
        "profile": contents_of(profile),
        "server": servers_part_of(profile.database),
        "recordings": recordings,
    }
    (folder / "contents.json").write_text(
        json.dumps(held, ensure_ascii=False, indent=1) + "\n", "utf-8"
    )


if __name__ == "__main__":
    main()
