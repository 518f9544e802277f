"""`python -m tests.released.keep` keeps what this version stores. Run it once, at each release."""

import json
import os
import subprocess
from importlib.metadata import version
from pathlib import Path

from chunks.codes import code_of
from chunks.draft import read_draft
from chunks.writer import text_of
from games.engine.daily import Daily
from games.engine.game import GIVE_UP
from games.engine.unranked import Unranked
from games.nichimoto.course import learn_from
from games.nichimoto.items import Item
from games.nichimoto.progress import LearningStore
from games.once_a_pawn import puzzle_number_on
from games.once_a_pawn.progress import PawnProgress
from games.sneak_ops.career import Badge, Save
from games.sneak_ops.editor.starters import examples
from games.sneak_ops.progress import CareerStore
from saves.accounts import Accounts
from saves.blocks import Blocks
from saves.browsers import Browsers, id_of
from saves.moderation import Moderation
from saves.notices import post_notice
from saves.profile import Profile, open_local_profile
from saves.recordings import write_recording
from saves.reports import Reports, Subject
from saves.sqlite import FILE_NAME
from saves.tables import Tables
from saves.transfer.exporting import export_profile
from tests.released.contents import COOKIE, contents_of, result_of, servers_part_of
from tests.released.names import public_names
from tests.released.samples import KEY_SCRIPTS, each_mode, newest_mission
from tests.support.dailies import begin, give_up
from tests.support.opponents import arrive, beat
from tests.support.playing import TODAY, let_bot_play, new_run
from tests.support.terminal import GLYPHCADE
from tests.support.workshop import clear, corridor, keep, plays, publish

HERE = Path(__file__).parent
FEW_ENTRIES, MOST_ENTRIES = 2, 300


def fill_in_games(profile, folder):
    for run in each_mode(FEW_ENTRIES).values():
        profile.suspended.begin(run).save()
    results = {}
    for name, run in (each_mode(MOST_ENTRIES) | {"sneak-ops-newest": newest_mission()}).items():
        slot = profile.suspended.begin(run)
        if not run.over:
            run.act(GIVE_UP, run.status.to_act or 0)
        slot.save()
        if name == "nichimoto":
            learn_from(LearningStore(profile), slot.uid, run, TODAY)
        write_recording(folder / f"{name}.jsonl", run)
        results[f"{name}.jsonl"] = result_of(run)
    daily = begin(profile)
    let_bot_play(daily.run, 300)
    give_up(daily)
    profile.spoiled.add(Daily("once-a-pawn", TODAY), Unranked.SPOILER)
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
    keep(profile, corridor())
    PawnProgress(profile).enter_puzzle(puzzle_number_on(TODAY), TODAY, solved=True)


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


def fill_in_a_community(profile):
    database = profile.database
    winner, loser = (Profile(database, it) for it in arrive(database, "green", "gold"))
    beat(database, winner.id, loser.id)
    give_up(begin(winner))
    Blocks(database).put(loser.id, winner.id, "muted")
    Reports(database).add(loser.id, Subject("message", "1", winner.id, "green", "Easy"), "Rude")
    Moderation(database, "operator").ban("192.0.2.0/24", "Flooding", 4_000_000_000)
    post_notice(database, "message of the day", "Welcome")
    Browsers(database).sign_up(id_of(COOKIE), "Firefox", "violet", "198.51.100.1", 9)
    room = publish(winner, corridor())
    clear(loser, room, tries=3)
    plays(loser, room).like(True)


def keep_key_scripts(folder):
    folder.mkdir()
    results = {}
    for name, (arguments, keys) in KEY_SCRIPTS.items():
        (script := folder / f"{name}.keys").write_text(f"{keys}\n", "utf-8")
        command = [*GLYPHCADE, "play", *arguments.split(), "--keys", script, "--headless", "--json"]
        played = json.loads(subprocess.check_output(command))
        results[script.name] = {"arguments": arguments.split()} | {
            key: played[key] for key in ("game", "digest", "score", "outcome")
        }
    write_json(folder / "results.json", results)


def write_json(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", "utf-8")


def main():
    os.environ.pop("GLYPHCADE_HOME", None)
    os.environ["GLYPHCADE_TODAY"] = TODAY.isoformat()
    (folder := HERE / version("glyphcade")).mkdir()
    profile = open_local_profile(None)
    recordings = fill_in_games(profile, folder)
    fill_in_progress(profile)
    fill_in_a_server(profile.database)
    fill_in_a_community(profile)
    keep_key_scripts(folder / "keys")
    export_profile(profile, folder / "profile.toml")
    profile.database.back_up(folder / FILE_NAME)
    held = {
        "profile": contents_of(profile),
        "server": servers_part_of(profile.database),
        "recordings": recordings,
        "room codes": {code_of(it): text_of(it) for it in (read_draft(examples()[0].text),)},
        "names": public_names(),
    }
    write_json(folder / "contents.json", held)


if __name__ == "__main__":
    main()
