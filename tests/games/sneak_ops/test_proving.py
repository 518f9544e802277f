"""Proving a room, playing it from its text, and keeping it."""

import pytest
from msgspec.structs import replace

from chunks.codes import code_of, room_in
from chunks.draft import read_draft
from chunks.library import room_ids
from chunks.writer import text_of
from games.engine.game import BadOption
from games.sneak_ops import orders
from games.sneak_ops.editor.proof import TOO_MUCH_WORK, TRAP, Unproved, prove, rated
from games.sneak_ops.editor.starters import EXAMPLES, examples
from games.sneak_ops.editor.trial import Trial
from games.sneak_ops.my_rooms import OwnMission, OwnRoom, TooMany
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.reckless import tier_for, tier_warning
from games.sneak_ops.solver import action_for, solve, ticks_of
from saves.profile import open_local_profile
from saves.recordings import parse_recording, recording_of
from tests.support.missions import chunk_text, shipped_rooms
from tests.support.playing import new_run

GAP, ROUNDABOUT, LURE = (read_draft(it.text) for it in examples())


def room(picture, tables=""):
    return read_draft(chunk_text(picture, tables, "rules = 2"))


def failure_of(draft, **budget):
    with pytest.raises(Unproved) as failure:
        prove(draft, **budget)
    return failure.value


@pytest.mark.exhaustive
def test_the_examples_pass_the_check_of_shipped_rooms_and_no_generator_deals_them(glyphcade):
    paths = sorted(EXAMPLES.glob("*.toml"))
    result = glyphcade("sneak-ops", "check", *paths)
    assert (result.code, result.err, len(paths)) == (0, "", 3)
    assert not {path.stem for path in paths} & set(room_ids())


@pytest.mark.exhaustive
def test_every_shipped_room_is_proved_within_the_budget():
    assert all(prove(read_draft(path.read_text("utf-8"))).moves for path in shipped_rooms())


def test_the_budget_is_work_which_is_the_same_however_warm_the_caches_are():
    draft, pauses = replace(ROUNDABOUT, name="Never yet proved"), []
    work = prove(draft, pause=lambda: pauses.append(1)).work
    assert (prove(draft, budget=work).work, len(pauses) > 20) == (work, True)
    assert failure_of(draft, budget=work - 1).fault.cause == TOO_MUCH_WORK


def test_a_room_of_very_many_switches_is_refused_within_the_budget():
    draft = room("####P#### " + "SSSSSSSSS " * 8 + ".", "[switch.S]; seconds = 30; opens = 'P'")
    assert failure_of(draft, budget=50_000).fault.cause == TOO_MUCH_WORK


@pytest.mark.parametrize(
    ("draft", "cause", "at", "needs_a_run"),
    [
        (room(". ..+ ."), "a door needs a wall", (3, 2), False),
        (room("$# ## ."), "cannot be reached at all", (1, 1), False),
        (room(". ### #.# #A# ."), TRAP, (2, 3), False),
        (replace(LURE, route=""), "without noise or a punch", (9, 5), True),
        (replace(LURE, route="n9"), "the route is seen", (5, 15), True),
        (replace(GAP, type="easing", guards=(), cameras=()), "safe", None, False),
    ],
    ids=range(6),
)
def test_what_is_not_proved_says_why_and_where(draft, cause, at, needs_a_run):
    failure = failure_of(draft)
    assert cause in failure.fault.cause
    assert (failure.fault.at, failure.needs_a_run) == (at, needs_a_run)


def test_a_route_that_no_longer_works_is_dropped_if_the_solver_has_another():
    proof = prove(replace(ROUNDABOUT, route="n"))
    assert (proof.draft, proof.route_fault.cause) == (
        ROUNDABOUT,
        "the route leaves this disk behind",
    )


@pytest.mark.exhaustive
def test_check_warns_of_a_tier_that_is_far_out(glyphcade, write):
    path = write("easy.toml", text_of(replace(LURE, tier=0)))
    assert "warning: it is tier 0, but 100%" in glyphcade("sneak-ops", "check", path).err


def test_a_tier_that_is_far_out_is_warned_of():
    assert [tier_for(it) for it in (0.21, 0.54, 0.74, 0.82, 0.97)] == [0, 1, 2, 2, 3]
    assert (tier_warning(1, 0.82), "82%" in tier_warning(0, 0.82)) == (None, True)
    assert rated(room(". $")) == 0


def played(draft, moves, start=None, late=0):
    trial = Trial(draft, start or draft.entrance, 0, "real")
    for _ in range(late):
        trial.advance()
    for move in (*moves, "n"):
        if action := action_for(move):
            trial.run.act(action)
        for _ in range(ticks_of(move)):
            trial.advance()
    return trial


def test_a_ghosts_run_from_the_entrance_becomes_the_route_and_no_other_run_does():
    bare, moves = replace(LURE, route=""), prove(LURE).moves
    assert played(bare, moves).with_route() == LURE
    assert played(bare, moves, late=2 * 180 + 1).with_route() == LURE
    open_room = room(". ....$ .")
    assert played(open_room, ["n"] * 3, start=(5, 3)).with_route() is None
    assert played(open_room, ["n", "ne", "nw", "n"]).with_route() is None
    assert played(bare, ["n"] * 6).seen_at == (5, 14)


def test_a_run_that_works_only_off_the_beat_is_kept_to_the_tick(monkeypatch):
    monkeypatch.setattr("games.sneak_ops.editor.trial.ROUNDINGS", ())
    routed = played(
        room(". ....$ ."), ["n", "tick", "tick", "n", "wait", "n", "n"], late=3
    ).with_route()
    assert (routed.route, prove(routed).draft) == ("tick3 n tick2 n wait n2", routed)


def test_clicks_crawls_and_a_step_onto_the_landing_all_come_down_to_a_route():
    trial = Trial(room("W....$...## ######### W.........#"), (5, 4), 0, "real")
    level = trial.mission.level
    for tile in (5, 5), (0, 3), (5, -1):
        trial.run.act(orders.go_to(level.place(1, tile)))
        for _ in range(100):
            trial.advance()
    routed = trial.with_route()
    assert ("stop" in routed.route, prove(routed).draft) == (True, routed)


def test_a_room_from_a_code_is_an_ordinary_game_whose_recording_stands_alone():
    run = solve(new_run("sneak-ops", own_rooms=[text_of(room_in(code_of(LURE)))]))
    replayed = parse_recording("sent", recording_of(run).decode()).play()
    assert (replayed.status.outcome, replayed.status.score, replayed.state.alerts) == ("won", 6, 0)
    assert (replayed.setup.rules, replayed.unranked) == (2, "a player's rooms")


def test_a_mission_has_a_checkpoint_between_each_two_rooms():
    texts = [chunk_text(". $"), text_of(room("$ $")), chunk_text("$")]
    run = solve(new_run("sneak-ops", own_rooms=texts))
    assert (len(run.view().level.checkpoints), run.status.score, run.setup.rules) == (2, 4, 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"own_rooms": "text"}, "a list"),
        ({"own_rooms": []}, "1 to 12"),
        ({"own_rooms": [chunk_text(".")] * 13}, "1 to 12"),
        ({"own_rooms": ["#" * 100_001]}, "larger than the limit"),
        ({"own_rooms": [chunk_text(". ..+ .")]}, "a door needs"),
        ({"own_rooms": [chunk_text(".") + "\f" + chunk_text(".")]}, "not valid TOML"),
        ({"own_rooms": [chunk_text(".", head='type = "easing"')]}, "not a room"),
        ({"own_rooms": [chunk_text(".")], "level": "gauntlet"}, "give no chunk"),
    ],
    ids=range(8),
)
def test_bad_own_rooms_are_a_bad_option(options, cause):
    with pytest.raises(BadOption, match=cause):
        new_run("sneak-ops", **options)


def test_two_windows_that_change_one_room_both_keep_their_work(profile):
    rooms = CareerStore(profile).my_rooms
    first = rooms.add("Mine", "one")
    rooms.keep(replace(first, text="two"), replacing="one")
    rooms.keep(replace(first, text="three"), replacing="one")
    assert sorted(it.text for it in rooms.rooms()) == ["three", "two"]


def test_my_rooms_has_a_limit_and_a_deleted_room_leaves_its_missions(profile, monkeypatch):
    monkeypatch.setattr("games.sneak_ops.my_rooms.MOST_ROOMS", 2)
    rooms = CareerStore(profile).my_rooms
    one, two, again = (rooms.add("Mine", text) for text in "aba")
    with pytest.raises(TooMany):
        rooms.add("Mine", "c")
    rooms.keep_mission(OwnMission("m", "Both", (one.id, two.id)))
    rooms.delete(one.id)
    assert (again, rooms.missions()[0].rooms) == (one, (two.id,))


def test_rooms_and_missions_travel_in_an_export_and_replace_none(
    profile, glyphcade, tmp_path, monkeypatch
):
    theirs = CareerStore(profile).my_rooms
    theirs.keep(OwnRoom("a", "Theirs", text_of(GAP), True))
    theirs.keep(OwnRoom("b", "Faulty", chunk_text(". ..+ .")))
    theirs.keep_mission(OwnMission("m", "Mission", ("a", "example-roundabout")))
    assert glyphcade("profile", "export", tmp_path / "export.toml").code == 0
    monkeypatch.setenv("GLYPHCADE_HOME", str(tmp_path / "other"))
    other = open_local_profile(tmp_path / "other")
    ours = CareerStore(other).my_rooms
    ours.keep(OwnRoom("a", "Ours", text_of(LURE)))
    for _ in range(2):
        assert glyphcade("profile", "import", tmp_path / "export.toml").code == 0
    (mission,) = ours.missions()
    assert sorted(it.name for it in ours.rooms()) == ["Faulty", "Ours", "Theirs"]
    assert ours.room(mission.rooms[0]).text == text_of(GAP)
    other.database.close()


def test_a_trial_from_a_watched_tile_starts_out_of_sight():
    trial = Trial(room("....a . . . . .", "[[guard]]; route = 'a'"), (5, 2), 0, "real")
    for _ in range(300):
        trial.advance()
    assert trial.is_clean and not trial.is_from_entrance
