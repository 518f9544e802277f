import pytest

import glyphcade
from games.engine.run import Run
from tests.support.caves import state_of
from tests.support.observing import observed
from tests.support.playing import new_run


def run_of(picture, **more):
    run = new_run()
    return Run(run.game, run.setup, state=state_of(picture, **more))


def test_an_observation_shows_the_cave_as_it_is():
    run = run_of("@#..o .##p.", level=2, score=30)
    assert observed(run) == {
        "phase": "playing",
        "level": 2,
        "score": 30,
        "points_to_grow": 970,
        "flesh_left": 3,
        "map": ["XXXXXXX", "X.#...X", "X.##..X", "XXXXXXX"],
        "parasite": {
            "at": [1, 1],
            "size": 1,
            "heading": None,
            "goal": None,
            "ready": True,
            "blinking": False,
        },
        "antibodies": [{"at": [5, 1], "awake": True}],
        "pills": [{"at": [4, 2]}],
    }


def test_the_map_has_the_coordinates_of_go():
    run = run_of("@... ..#. #...")
    assert run.observe()["map"][2][3] == "#"
    run.act("go 3 2")
    assert observed(run)["parasite"]["goal"] == [3, 2]
    run.advance_to(20)
    seen = observed(run)
    assert (seen["parasite"]["at"], seen["map"][2][3], seen["score"]) == ([3, 2], ".", 10)


def test_the_heading_that_holds_already_is_not_listed():
    run = run_of("@..#")
    assert run.legal_actions() == ["up", "right", "down", "left"]
    run.act("right")
    assert observed(run)["parasite"]["heading"] == "right"
    assert run.legal_actions() == ["up", "down", "left", "stop"]
    run.act("go 2 1")
    assert run.legal_actions() == ["up", "right", "down", "left", "stop"]


def test_ready_means_that_the_next_tick_takes_a_step():
    run = run_of("@.#..#...#")
    run.act("right")
    for _ in range(25):
        before = run.observe()["parasite"]
        run.advance()
        assert (run.observe()["parasite"]["at"] != before["at"]) == before["ready"]


def test_a_wound_a_cleared_cave_and_a_death_show():
    hurt, cleared, dead = run_of("@@p# @@.."), run_of("@#"), run_of("@p#")
    for run in (hurt, cleared, dead):
        run.act("right")
        run.advance()
    assert observed(hurt)["parasite"]["blinking"]
    assert [observed(run)["phase"] for run in (cleared, dead)] == ["cleared", "lost"]


def test_plans_timers_and_the_seed_do_not_show():
    run = run_of("@...o #..p.")
    run.state.antibodies[0].warning = 40
    seen = run.observe()
    antibody, run.state.seed, run.state.level_tick = run.state.antibodies[0], 99, 149
    antibody.warning, antibody.route, antibody.replan_in = 30, [(4, 1)], 7
    run.state.pills[0].life = 1
    assert run.observe() == seen
    assert seen["antibodies"] == [{"at": [5, 1], "awake": False}]


def nearest_flesh(seen):
    (x, y), rows = seen["parasite"]["at"], seen["map"]
    flesh = [(a, b) for b, row in enumerate(rows) for a, mark in enumerate(row) if mark == "#"]
    return min(flesh, key=lambda tile: abs(tile[0] - x) + abs(tile[1] - y))


def test_a_bot_eats_by_the_observation_alone():
    run = new_run(seed=3)
    while run.tick < 400 and not run.over:
        seen = run.observe()
        if seen["parasite"]["ready"] and not seen["parasite"]["goal"]:
            run.act("go {} {}".format(*nearest_flesh(seen)))
        run.advance()
    assert run.status.score >= 400


def test_the_built_in_bot_plays_legal_actions_and_eats():
    run, bot = new_run(seed=3), glyphcade.bot("parasites", "normal")
    for _ in range(400):
        if action := bot.choose(run, 0):
            assert action in run.legal_actions()
            run.act(action)
        run.advance()
    assert run.status.score >= 400


@pytest.mark.parametrize("game_id", ["sneak-ops", "nichimoto"])
def test_the_other_real_time_games_have_no_built_in_bot(game_id):
    with pytest.raises(glyphcade.BadOption, match="no built-in bot"):
        glyphcade.bot(game_id, "normal")
