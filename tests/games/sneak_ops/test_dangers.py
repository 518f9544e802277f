from hypothesis import given, settings
from hypothesis import strategies as st

from chunks.chunk import GROUND
from games.sneak_ops import events
from games.sneak_ops.dangers import Watcher, hazards_along, watched_next, who_sees
from games.sneak_ops.inspection import at_threshold
from games.sneak_ops.last_moments import LastMoments
from games.sneak_ops.numbers import BEAT
from games.sneak_ops.tiles import tile
from tests.support.missions import Trial, shipped_rooms
from tests.support.playing import TODAY

SENTRY = '[[guard]]; route = "a"; wait = "a"'
LASER = "[laser.1]; on = 5; off = 5"


@settings(max_examples=8)
@given(st.sampled_from(shipped_rooms()), st.integers(0, 100))
def test_the_tiles_watched_next_are_just_those_where_the_next_step_is_seen(path, beats):
    run = at_threshold(path.read_text(), TODAY)
    run.advance_to(run.tick + beats * BEAT)
    mission = run.view()
    watched = watched_next(mission, mission.room(1))
    for point in mission.level.chunks[1].find(GROUND.translate(dict.fromkeys(b"STU")))[::3]:
        probe = run.copy()
        probe.state.player.at = mission.level.place(1, point)
        probe.advance_to(probe.tick + BEAT)
        assert bool(probe.state.alert) == bool(watched & tile(point)), point


def test_a_path_names_each_kind_of_hazard_on_it():
    trial = Trial(
        "....a . . . . 1---------< ....: #####+##### ~~~~~~~~~ #####+##### ....@",
        f"{SENTRY}; {LASER}",
    )
    path = [trial.level.place(1, (5, y)) for y in range(10, 1, -1)]
    hazards = hazards_along(trial.mission, path)
    assert {trial.level.local(1, at)[1]: hazard for at, hazard in hazards.items()} == {
        9: "gas",
        7: "noise",
        6: "beam",
        **dict.fromkeys((5, 4, 3, 2), "cone"),
    }


def test_what_sees_the_agent_is_named_and_found():
    trial = Trial("....a . ....@ . . . 1---------< .", f"{SENTRY}; {LASER}")
    trial.play(1)
    assert who_sees(trial.mission) == Watcher("guard", 1, 0)
    trial.put((5, 7))
    laser = who_sees(trial.mission)
    assert (laser.kind, laser.place(trial.mission)) == ("laser", trial.level.place(1, (0, 7)))
    trial.put((1, 8))
    assert who_sees(trial.mission) is None


def test_a_death_plays_again_from_three_seconds_before_to_the_very_same_state():
    trial = Trial("....a . . . . . . . . ....@", SENTRY)
    moments = LastMoments(trial.run)
    for step in [*[1] * 200, (5, 4), *[1] * 99]:
        moments.note(happened := trial.play(step))
        moments.tick()
        if any(isinstance(event, events.Died) for event in happened):
            break
    death = moments.death
    again = death.rewound()
    assert (death.tick - again.tick, death.shooter) == (90, Watcher("guard", 1, 0))
    while again.tick < death.tick:
        death.advance(again)
    assert again.state == trial.state


def test_going_back_to_a_save_is_no_death_to_see_again():
    trial = Trial(". @")
    moments = LastMoments(trial.run)
    moments.note(trial.play("retry"))
    assert (trial.state.deaths, moments.death) == (1, None)
