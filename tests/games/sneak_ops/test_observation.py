import pytest

from chunks.chunk import MARKS
from games.sneak_ops import numbers as n
from games.sneak_ops.devices import laser_state
from games.sneak_ops.observation import DOINGS, FACINGS, LEGEND
from games.sneak_ops.routes import is_free
from games.sneak_ops.state import Doing
from maps import sight
from maps.grid import COMPASS
from tests.support.missions import Trial, daily_run, shipped_rooms, step_on_checkpoint
from tests.support.observing import observed
from tests.support.playing import new_run
from tui.games.sneak_ops.fixtures import pilot_is_lit

WALKABLE = ".,:$+S-CHBK"
SENTRY = '[[guard]]; route = "a"; wait = "a"; facing = "left"'


def at(trial, x, y):
    return list(trial.level.place(1, (x, y)))


def rows_of(trial, layer="map"):
    """The rows inside the trial's own room."""
    seen = observed(trial.run)
    room = next(room for room in seen["rooms"] if room["name"] == "Test")
    return seen[layer][room["top"] + 1 - seen["top"] : room["bottom"] - seen["top"]]


def tiles(seen, layer, marks):
    rows = enumerate(seen[layer], seen["top"])
    return {(x, y) for y, row in rows for x, mark in enumerate(row) if mark in marks}


def test_every_mark_state_and_facing_has_a_name():
    assert (set(LEGEND), set(DOINGS)) == (set(MARKS), set(Doing))
    assert len(FACINGS) == len(sight.FACINGS)
    assert all(FACINGS[sight.facing_towards((0, 0), to)] == way for way, to in COMPASS.items())


def test_the_map_shows_the_floor_as_it_is_now():
    trial = Trial("@$:O%&*.$ a...b", '[[guard]]; route = "a b"')
    assert rows_of(trial) == ["#.$:O###.$#", "#,,,,,....#"]
    trial.play("step e", 1)
    assert rows_of(trial)[0] == "#..:O###.$#"
    seen = trial.run.observe()
    agent = {"at": at(trial, 2, 1), "busy": True, "path": [], "oxygen": 150}
    assert seen["agent"] == agent | {"card": False, "hidden": False}
    assert seen["disks"] == {"taken": 1, "in_hand": 1, "total": trial.level.disk_count}


def test_a_guard_shows_with_his_cone_and_his_aim():
    trial = Trial("@.....a", SENTRY)
    assert rows_of(trial, "watched") == ["...ggggg..."]
    calm = {"at": at(trial, 7, 1), "facing": "w", "immune": False}
    calm |= {"kind": "plain", "card": False, "stirring": False}
    assert trial.run.observe()["guards"] == [calm | {"doing": "patrolling", "ticks_left": None}]
    trial.play("run e")
    trial.until(lambda: trial.state.alert)
    trial.play("stop")
    seen = observed(trial.run)
    assert (seen["alert"], seen["times_seen"], seen["guards"][0]["doing"]) == (180, 1, "aiming")
    assert trial.until(lambda: trial.state.dying) == seen["guards"][0]["ticks_left"]
    seen = observed(trial.run)
    assert (seen["phase"], seen["deaths"], trial.run.legal_actions()) == ("dying", 1, [])


def test_a_guards_plans_do_not_show():
    trial = Trial("@.#a...b", '[[guard]]; route = "a b"')
    trial.play(20)
    seen, guard = trial.run.observe(), trial.guard
    guard.route, guard.timer, guard.leg, guard.turns = [], 17, 1, [4]
    assert trial.run.observe() == seen


def test_a_camera_shows_with_its_cone():
    trial = Trial("@.#c", '[[camera]]; at = "c"; facing = "right"')
    assert rows_of(trial, "watched") == ["......ccc.."]
    place = at(trial, 4, 1)
    assert trial.run.observe()["cameras"] == [{"at": place, "facing": "e", "rail": [place]}]


def test_a_laser_warns_of_a_change_just_when_its_pilot_light_does():
    trial = Trial("1---------< @", "[laser.1]; on = 1.6; off = 1.2")
    states = set()
    for _ in range(90):
        trial.play(1)
        seen = trial.run.observe()
        (laser,) = seen["lasers"]
        assert tiles(seen, "watched", "l") == {tuple(it) for it in laser["beam"] if laser["on"]}
        states.add((laser["on"], laser["changing"]))
        stage = trial.level.stage(1)
        _, change_in = laser_state(stage, trial.room, stage.chunk.lasers[0])
        assert laser["changing"] != pilot_is_lit(trial.room.clock, change_in, still=True)
    assert len(states) == 4


def test_a_switch_shows_what_it_works():
    trial = Trial("#P######### @S", '[switch.S]; opens = "P"; seconds = 2')
    door = {"at": at(trial, 1, 1), "kind": "power"}
    switch = {"at": at(trial, 2, 2), "works": [door["at"]]}
    for on, sign, mark in ((False, "POWER LOCK", "X"), (True, None, "+")):
        seen = trial.run.observe()
        assert door | {"sign": sign} in seen["doors"]
        assert (seen["switches"], rows_of(trial)[0][1]) == ([switch | {"on": on}], mark)
        trial.play("step e", 1)


def test_a_vent_leads_where_it_says():
    trial = Trial("#W###.###W# @")
    vent = trial.run.observe()["vents"][0]
    assert (vent["at"], vent["mouth"]) == (at(trial, 1, 1), at(trial, 1, 2))
    trial.play("go {} {}".format(*vent["at"]), 6 * n.BEAT)
    assert observed(trial.run)["agent"]["at"] == vent["leads_to"] == at(trial, 9, 2)


@pytest.mark.parametrize("path", shipped_rooms()[::8], ids=lambda path: path.stem)
def test_the_marks_that_can_be_walked_on_are_those_that_the_rules_let_the_agent_on(path):
    run = new_run("sneak-ops", chunk=path.read_text())
    seen, mission = observed(run), run.view()
    free = {tile for tile in tiles(seen, "map", WALKABLE + "#OV=X") if is_free(mission, tile)}
    assert tiles(seen, "map", WALKABLE) == free
    gas = {mission.level.place(1, tile) for tile in mission.level.chunks[1].gas}
    assert set(map(tuple, seen["gas"])) == gas


@pytest.mark.parametrize("pace", ["real", "turns"])
def test_steps_that_cannot_be_queued_and_orders_that_hold_are_not_listed(pace):
    run = new_run("sneak-ops", pace=pace)
    everything = {*run.legal_actions(), "stop"}
    for orders, left_out in (
        ([], {"stop"}),
        (["run n"], {"run n"}),
        (["wait", "wait"], {"wait"}),
        (["step n", "step e"], {"wait", *(f"step {way}" for way in COMPASS)}),
    ):
        for order in orders:
            run.act(order)
        assert observed(run)["pace"] == pace
        assert everything - set(run.legal_actions()) == left_out


@pytest.mark.parametrize(
    ("disks", "free", "answers"),
    [
        (19, False, ["save briefing", "skip"]),
        (20, False, ["save disks", "save briefing", "skip"]),
        (20, True, ["save free", "skip"]),
    ],
)
def test_a_checkpoint_lists_only_its_answers(disks, free, answers):
    run = daily_run(free_checkpoints=free)
    run.state.disks = disks
    step_on_checkpoint(run, 12)
    seen = observed(run)
    assert (seen["phase"], run.legal_actions()) == ("checkpoint", answers)
    assert seen["checkpoint"] == {"asking": 12, "saved": None, "price": 0 if free else 20}
    assert tuple(seen["agent"]["at"]) in tiles(seen, "map", "C")


def test_a_briefing_lists_nothing_and_ends_in_a_save():
    run = daily_run()
    step_on_checkpoint(run, 12)
    run.act("save briefing")
    assert (observed(run)["phase"], run.legal_actions()) == ("briefing", [])
    run.advance_to(run.tick + n.BRIEFING_TIME)
    seen = observed(run)
    assert (seen["phase"], seen["checkpoint"]["saved"]) == ("playing", 12)


def step_up(seen):
    """Head for the helipad or else the highest tile, and wait while the next tile is watched."""
    free, here = tiles(seen, "map", WALKABLE), tuple(seen["agent"]["at"])
    vents = {tuple(vent["at"]): tuple(vent["leads_to"]) for vent in seen["vents"]}
    first_steps = {here: None}
    for x, y in (queue := [here]):
        for way, (dx, dy) in COMPASS.items():
            to = x + dx, y + dy
            is_open = {to, (x + dx, y), (x, y + dy)} <= free or (to in vents and not dx * dy)
            if is_open and (to := vents.get(to, to)) not in first_steps:
                first_steps[to] = first_steps[x, y] or (way, to)
                queue.append(to)
    goals = tiles(seen, "map", "H") & set(first_steps) or first_steps
    step = first_steps[min(goals, key=lambda tile: tile[1])]
    watched = tiles(seen, "watched", "gcl")
    return f"step {step[0]}" if step and (step[1] not in watched or here in watched) else "wait"


def test_a_bot_reaches_checkpoints_by_the_observation_alone():
    run, asked = daily_run(free_checkpoints=True), []
    while run.tick < 3000 and len(asked) < 2:
        seen = run.observe()
        if seen["phase"] == "checkpoint":
            asked.append(seen["checkpoint"]["asking"])
            run.act("save free")
        elif seen["phase"] == "playing" and not seen["agent"]["busy"]:
            run.act(step_up(seen))
        run.advance_to(run.tick + n.BEAT)
    assert asked == [12, 11]
