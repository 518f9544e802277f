"""A player who went on with 0.1.0 after generator 2 had begun.

0.1.0 wrote the store and the export in `late-upgrade`. Its player finished one day with every
disk, and on the next saved checkpoint 9 and suspended the game.
"""

import datetime
import json
import lzma
from pathlib import Path

import pytest

from games.engine.daily import Daily
from games.engine.game import BadOption
from games.engine.run import Run
from games.sneak_ops.career import Badge
from games.sneak_ops.options import level_on
from games.sneak_ops.practice import rooms_met, rooms_on, rooms_withheld
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.rules import GAME
from games.sneak_ops.tracker import CareerTracker
from games.sneak_ops.versions import generator_of
from saves.profile import open_local_profile
from saves.sqlite import FILE_NAME
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.support.dailies import begin
from tests.support.playing import Played
from tui.games.registry import find_bad_keys
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.rivals import best_replay
from tui.screens.context import PlayerContext

FINISHED, TODAY = datetime.date(2028, 3, 13), datetime.date(2028, 3, 14)
FINISHED_DIGEST, SUSPENDED_DIGEST = "f33404126721977b", "f2764dd65a408e47"


def unpack(name, folder):
    packed = Path(__file__).with_name("late-upgrade") / f"{name}.xz"
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(lzma.decompress(packed.read_bytes()))
    return folder / name


@pytest.fixture
def late(home, monkeypatch):
    assert generator_of(FINISHED) == 2
    monkeypatch.setenv("GLYPHCADE_TODAY", TODAY.isoformat())
    profile = open_local_profile(unpack(FILE_NAME, home).parent)
    yield profile
    profile.database.close()


def imported(path):
    profile = open_local_profile(None)
    assert import_profile(profile, path, find_bad_keys).unknown == ()
    return profile


def win(profile, setup):
    """Enter a mission in the career as if it had reached the helicopter."""
    run = Run(GAME, setup)
    run.state.outcome = "won"
    CareerTracker(CareerStore(profile), setup, run.view(), TODAY).commit(TODAY)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["store", "export", "export again"])
def test_all_of_it_opens_as_generator_1(late, source, tmp_path):
    if source == "export":
        late = imported(unpack("profile.toml", tmp_path))
    elif source == "export again":
        export_profile(late, tmp_path / "again.toml")
        late = imported(tmp_path / "again.toml")
    (suspended,), (replay,), store = late.suspended.all(), late.replays.all(), CareerStore(late)
    assert late.suspended.resume(suspended).run.digest() == SUSPENDED_DIGEST
    assert late.replays.recording_of(replay.uid).play().digest() == FINISHED_DIGEST
    assert [(it.generator, it.badge) for it in store.levels()] == [
        (1, Badge.STAR),
        (1, Badge.BRONZE),
    ]
    assert (store.day(FINISHED), store.day(TODAY)) == (None, None)
    first_eight = [it.id for it in level_on(TODAY, 1).chunks if it.kind == "normal"][:8]
    assert rooms_met(store).keys() == {*rooms_on(FINISHED, 1), *first_eight}
    assert [(it.date, it.generator) for it in late.first_tries.all()] == [(FINISHED, 1), (TODAY, 1)]


def test_a_checkpoint_is_only_of_its_own_level(late):
    day = CareerStore(late).day(TODAY, 1)
    setup = starting.from_checkpoint(PlayerContext(late, {}), day)
    assert (setup.generator, setup.rules, Run(GAME, setup).state.disks) == (1, 1, 62)
    with pytest.raises(BadOption, match="not one of this day's level"):
        GAME.check_options(setup.options | {"generator": 2})


def test_todays_own_level_has_a_first_try_and_is_spoiled_on_its_own(late):
    late.spoiled.add(Daily("sneak-ops", TODAY, generator=1), "spoiler watched")
    slot = begin(late, "sneak-ops", TODAY)
    rankings = late.first_tries.rankings_on("sneak-ops", TODAY)
    tries = [(daily.generator, rows[0].result.unplaced) for daily, rows in rankings.items()]
    assert (tries, slot.run.unranked) == ([(2, "under way"), (1, "not recorded")], None)


def test_both_levels_keep_their_records_through_an_export_and_pay_each_badge_once(late, tmp_path):
    store = CareerStore(late)
    before = store.day(TODAY, 1)
    win(late, starting.from_the_start(PlayerContext(late, {}), TODAY))
    assert store.career().unshown[-3:] == ["bronze", "silver", "gold"]
    assert store.career().unshown.count("bronze") == 2
    assert (store.day(TODAY, 1), store.day(TODAY).save) == (before, None)
    assert store.days()[TODAY].badge == Badge.GOLD
    assert rooms_withheld(store, TODAY) == rooms_on(TODAY, 1)
    export_profile(late, tmp_path / "me.toml")
    other = imported(tmp_path / "me.toml")
    assert CareerStore(other).export() == store.export()


def test_a_best_run_is_raced_only_on_its_own_level(late):
    context = PlayerContext(late, {})
    assert best_replay(late, starting.from_the_start(context, FINISHED, 1)).score == 193
    assert best_replay(late, starting.from_the_start(context, FINISHED)) is None


def test_scores_says_which_rules_its_leaderboard_has(late, glyphcade):
    out = glyphcade("scores", "sneak-ops").out
    assert f"Sneak Ops {FINISHED} real (rules 1)" in out
    assert f"Sneak Ops first tries, {TODAY} (generator 1)" in out
    assert [row["score"] for row in json.loads(glyphcade("scores", "--json").out)] == [193]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "generator", "disks"),
    [
        ("choose Continue", 1, 62),
        ("choose Last save", 1, 62),
        ("choose Restart", 1, 0),
        ("choose The v2 level; expect The v1 level; choose Play", 2, 0),
    ],
)
def test_the_days_details_lead_to_either_level(late, steps, generator, disks):
    script = f"expect v1 bronze; choose Daily mission; expect before you upgraded; {steps}"
    run = Played(script, "sneak-ops", late).run
    assert (run.setup.generator, run.setup.rules, run.state.disks) == (generator, generator, disks)


@pytest.mark.slow
def test_a_past_day_shows_its_best_and_its_own_level_is_unlocked(late):
    script = "choose Calendar; press left enter; expect 193 disks, 7:12; choose Scores"
    script += "; expect rules 1; expect First tries · v1; press escape"
    played = Played(f"{script}; choose The v2 level; expect Play", "sneak-ops", late)
    assert "193 disks, 7:12" not in played.text
