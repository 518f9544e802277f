"""Which generator and rules each way into Sneak Ops plays, and where twists are named."""

import datetime
import json

import pytest
from msgspec.structs import replace

import glyphcade as api
from chunks.generator import GENERATORS, generate
from games import open_run
from games.engine.game import BadOption, NeedsNewerVersion
from games.engine.run import Run
from games.sneak_ops import INFO, level
from games.sneak_ops.events import RoomLeft
from games.sneak_ops.marks import ALL_MARKS
from games.sneak_ops.practice import rooms_on
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.records import RoomBest
from games.sneak_ops.rules import GAME
from games.sneak_ops.solver import solve, solve_chunk
from games.sneak_ops.tracker import CareerTracker
from games.sneak_ops.versions import RULES_OF_GENERATOR, first_days
from saves.recordings import read_recording
from saves.scores import Leaderboard, Score
from tests.support.careers import nearly_finished, room_run
from tests.support.missions import chunk_text
from tests.support.playing import TODAY, Played, new_run, resumed
from tui.games.sneak_ops import starting
from tui.games.sneak_ops.rivals import own_best
from tui.screens.context import PlayerContext

FIRST_DAY = GENERATORS[2].first_day
EVE = FIRST_DAY - datetime.timedelta(1)
ROOM = "airlock"
OFFER = "expect Learn them first"


def versions_of(setup):
    return setup.generator, setup.rules


@pytest.fixture
def first_day(monkeypatch):
    monkeypatch.setenv("GLYPHCADE_TODAY", FIRST_DAY.isoformat())


@pytest.fixture
def deal(first_day, monkeypatch):
    """Deal known rooms on generator 2's first day, with a twist or a variant's name."""

    def deal(twist=None, variant=""):
        plan = generate(1, 0, EVE)
        chunks = [replace(it, variant=variant) if it.kind == "normal" else it for it in plan.chunks]
        plan = plan._replace(chunks=chunks, twist=twist)
        monkeypatch.setattr(level, "generate", lambda *_: plan)
        level.recent_level.cache_clear()

    yield deal
    level.recent_level.cache_clear()


@pytest.fixture
def graduate(profile):
    with CareerStore(profile).changing_career() as career:
        career.tutorial_done = True
    return profile


def test_every_generator_has_a_first_day_and_rules_of_its_own():
    assert first_days() == {version: it.first_day for version, it in GENERATORS.items()}
    assert list(RULES_OF_GENERATOR) == list(GENERATORS)
    assert sorted(set(RULES_OF_GENERATOR.values())) == list(RULES_OF_GENERATOR.values())
    assert max(RULES_OF_GENERATOR.items()) == (INFO.generator_version, INFO.rules_version)


def test_programs_get_generator_1_unless_they_ask_or_the_date_has_another(first_day):
    runs = [
        api.new_run("sneak-ops", 7),
        api.daily_run("sneak-ops", EVE),
        api.new_run("sneak-ops", 7, generator=2),
        api.daily_run("sneak-ops", FIRST_DAY),
    ]
    assert [versions_of(run.setup) for run in runs] == [(1, 1), (1, 1), (2, 2), (2, 2)]


def test_a_recording_cannot_name_a_generator_before_its_day_or_rules_too_old_for_it():
    with pytest.raises(BadOption, match="had not begun"):
        GAME.check_options({"day": EVE.isoformat(), "generator": 2})
    with pytest.raises(NeedsNewerVersion, match="rules 1 cannot play"):
        open_run(replace(new_run("sneak-ops", generator=2).setup, rules=1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "version"),
    [
        ("--seed 7", 1),
        ("--option level=generated", 1),
        ("--option pace=turns", 1),
        ("--option level=gauntlet --option generator=1", 1),
        ("--seed 7 --option generator=2", 2),
        ("--option generator=2", 2),
        ("--option level=gauntlet", 2),
        (f"--option room={ROOM} --option twist=Rain", 2),
    ],
)
def test_flags_choose_the_versions(glyphcade, tmp_path, flags, version):
    played = glyphcade(
        "play", "sneak-ops", *flags.split(), "--headless", "--record", tmp_path / "r"
    )
    assert played.code == 0
    assert versions_of(read_recording(tmp_path / "r").setup) == (version, version)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--option generator=3", "from 1 to 2"),
        (f"--date {TODAY} --option generator=2", "is dealt by generator 1"),
        ("--option level=training --option generator=2", "has no generator"),
        ("--option twist=rain", "twist goes with room"),
        (f"--option room={ROOM} --option twist=snow", "must be one of blackout"),
        (f"--option room={ROOM} --option twist=rain --option generator=1", "needs rules 2"),
        ("--seed 7 --option variant=mirrored", "variant goes with room"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(glyphcade, flags, words):
    refused = glyphcade("play", "sneak-ops", *flags.split(), "--headless")
    assert (refused.code, words in refused.err) == (2, True)


def test_a_chunk_takes_a_twist_only_by_rules_2():
    run = new_run("sneak-ops", chunk=chunk_text(". . . . .", head="rules = 2"), twist="hush")
    assert run.view().level.plan.twist == "hush"
    with pytest.raises(BadOption, match="put rules = 2"):
        new_run("sneak-ops", chunk=chunk_text(". . . . ."), twist="hush")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "by_hand", "version"),
    [
        ("choose Practice", True, 2),
        ("choose Practice", False, 1),
        ("choose More; choose Gauntlet", False, 2),
        ("choose More; choose Practice rooms; press enter enter", False, 2),
    ],
)
def test_the_menus_use_generator_2_before_its_first_day(profile, steps, by_hand, version):
    CareerStore(profile).note_room(RoomBest(ROOM))
    setup = Played(steps, "sneak-ops", profile, by_hand=by_hand).run.setup
    assert versions_of(setup) == (version, version)


@pytest.mark.parametrize("generator", [1, 2])
def test_playing_again_keeps_the_versions(profile, first_day, generator):
    context = PlayerContext(profile, {})
    room = min(rooms_on(EVE) - rooms_on(FIRST_DAY))
    repeats = [
        context.another_like(new_run("sneak-ops", level="gauntlet", generator=generator).setup),
        context.another_like(starting.from_the_start(context, FIRST_DAY, generator)),
        starting.again(context, room_run(room, generator=generator).setup),
    ]
    assert set(map(versions_of, repeats)) == {(generator, generator)}


def test_a_past_days_leaderboard_stays_current_and_its_best_stays_the_best(profile, glyphcade):
    day = Score("a", "sneak-ops", 190, "7:12", TODAY, True, f"{TODAY} real")
    profile.scores.add(day)
    profile.scores.add(Score("b", "sneak-ops", 3, "room 1", TODAY, False, "gauntlet real", rules=2))
    assert profile.scores.own(Leaderboard("sneak-ops", f"{TODAY} real")) == day
    assert profile.scores.best("sneak-ops") == day
    assert "rules" not in glyphcade("scores", "sneak-ops").out
    text = Played("choose Scores; expect 190", "sneak-ops", profile).text
    assert "rules" not in text


@pytest.mark.slow
def test_a_room_keeps_its_best_and_its_ghost_only_from_the_plain_room_by_the_same_rules(profile):
    store = CareerStore(profile)
    twisted, plain = room_run(ROOM, generator=2, twist="rain"), room_run(ROOM, generator=2)
    script = "wait 2; expect Only the plain room; choose Try again"
    again = resumed(script, nearly_finished(solve(twisted)), profile).run
    assert (again.tick, again.state.blueprint.twist) == (0, "rain")
    assert (store.rooms(), store.room_run(ROOM)) == ({ROOM: RoomBest(ROOM)}, None)
    resumed("wait 2; expect your best", nearly_finished(solve(plain)), profile)
    ghosts = [own_best(profile, run.setup) for run in (plain, twisted, room_run(ROOM))]
    assert list(map(bool, ghosts)) == [True, False, False]


@pytest.mark.slow
def test_the_calendar_marks_the_first_day_and_says_what_that_means(first_day):
    legend = f"+ new rooms and rules from {FIRST_DAY.day} {FIRST_DAY:%B}"
    Played(f"choose Calendar; expect {FIRST_DAY.day}+; expect {legend}", "sneak-ops")


@pytest.mark.slow
def test_the_twist_is_named_on_the_title_in_the_details_and_by_level(deal, glyphcade):
    deal(twist="rain")
    script = "expect New rooms and rules! Today's twist: Rain; expect deadens noise"
    Played(f"{script}; choose Calendar; press enter; expect Twist   Rain", "sneak-ops")
    assert "Twist: rain. Rain deadens" in glyphcade("sneak-ops", "level").out
    assert json.loads(glyphcade("sneak-ops", "level", "--json").out)["twist"] == "rain"


def test_level_names_each_rooms_variant(deal, glyphcade):
    deal(variant="b")
    assert glyphcade("sneak-ops", "level").out.count(", variant b)") == 24
    assert json.loads(glyphcade("sneak-ops", "level", "--json").out)["chunks"][1]["variant"] == "b"


@pytest.mark.parametrize("change", [{}, {"variant": "b"}, {"twist": "rain"}])
def test_a_days_room_is_met_in_any_form_but_timed_only_when_plain(deal, profile, change):
    deal(**change)
    store, run = CareerStore(profile), api.daily_run("sneak-ops", FIRST_DAY)
    tracker = CareerTracker(store, run.setup, run.view(), FIRST_DAY)
    solve_chunk(run)
    solve_chunk(run)
    tracker.note([RoomLeft(1, ALL_MARKS)])
    tracker.commit(FIRST_DAY)
    assert (store.rooms()[run.view().level.chunks[1].id].ticks is None) == bool(change)


def test_a_level_of_generator_1_has_no_twist_and_no_variant(glyphcade):
    day = json.loads(glyphcade("sneak-ops", "level", "--json").out)
    assert (day["twist"], {chunk["variant"] for chunk in day["chunks"]}) == (None, {""})


@pytest.mark.slow
def test_the_results_and_the_summary_name_the_twist(profile):
    run = new_run("sneak-ops", chunk=chunk_text(". . . . .", head="rules = 2"), twist="hush")
    script = "wait 3; expect hush; choose Copy summary; expect Sneak Ops: chunk; expect , hush"
    resumed(script, nearly_finished(solve(run)), profile)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choice", "kind"), [("The basics", "training"), ("More ways to sneak", "training-2")]
)
def test_tutorial_asks_which(graduate, choice, kind):
    played = Played(f"choose Tutorial; choose {choice}", "sneak-ops", graduate, by_hand=True)
    assert played.run.setup.options["level"] == kind


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "kind"),
    [("Learn them first", "training-2"), ("Straight to the mission", "generated")],
)
def test_the_second_tutorial_is_offered_once(graduate, first_day, answer, kind):
    script = f"choose Daily mission; {OFFER}; press escape; choose Daily mission; choose {answer}"
    assert Played(script, "sneak-ops", graduate, by_hand=True).run.setup.options["level"] == kind
    assert Played("choose More; choose Gauntlet", "sneak-ops", graduate, by_hand=True).run


@pytest.mark.slow
def test_it_is_not_offered_before_a_mission_by_rules_1_or_to_a_key_script(graduate):
    assert Played("choose Daily mission", "sneak-ops", graduate, by_hand=True).run.setup.daily
    assert Played("choose More; choose Gauntlet", "sneak-ops", graduate).run
    assert not Played(
        f"choose More; choose Gauntlet; {OFFER}", "sneak-ops", graduate, by_hand=True
    ).run


def test_the_second_tutorial_earns_no_rookie_badge_and_is_not_offered_afterwards(profile):
    store = CareerStore(profile)
    run = Run(GAME, starting.second_tutorial(PlayerContext(profile, {})))
    run.state.outcome = "won"
    CareerTracker(store, run.setup, run.view(), TODAY).commit(TODAY)
    assert (store.career().unshown, store.knows_of_second_tutorial()) == ([], True)
