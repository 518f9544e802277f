"""What every game promises."""

import json
import subprocess
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import GAME_IDS, game_info, load_game
from games.engine import codec
from games.engine.game import GIVE_UP, BadOption, IllegalAction
from games.engine.run import Run
from saves.recordings import read_recording, recording_of
from tests.support.conformance import OPTIONS, any_legal_action, plays, try_steps
from tests.support.observing import check_legal_actions, check_observation, seats_of
from tests.support.playing import new_arcade, new_run
from tests.support.terminal import GLYPHCADE
from tui.games.registry import ui_of
from tui.kit.canvas.frame import Frame
from tui.screens.match import LocalMatch

PLAYTHROUGHS = Path(__file__).parents[1] / "replays"

pytestmark = pytest.mark.parametrize("game_id", GAME_IDS)


def random_run(game_id, data):
    seed, options = data.draw(st.integers(0, 2**63 - 1)), data.draw(OPTIONS[game_id])
    return try_steps(new_run(game_id, seed, **options), data.draw(plays(game_id)))


def test_the_list_and_the_game_agree(game_id):
    assert load_game(game_id).info == game_info(game_id) == ui_of(game_id).info
    assert game_info(game_id).id == game_id


@pytest.mark.slow
@settings(max_examples=3)
@given(data=st.data())
@pytest.mark.exhaustive
def test_the_same_log_gives_the_same_digest_in_another_process(game_id, tmp_path, data):
    run = random_run(game_id, data)
    (tmp_path / "game").write_bytes(recording_of(run))
    verified = subprocess.check_output(
        [*GLYPHCADE, "replay", tmp_path / "game", "--verify", "--json"]
    )
    assert json.loads(verified)["digest"] == run.digest()


@pytest.mark.slow
@given(data=st.data())
def test_resuming_from_the_log_or_a_copy_equals_playing_through(game_id, data):
    run = random_run(game_id, data)
    from_log = Run(run.game, run.setup)
    for entry in run.log:
        from_log.follow(entry)
    from_log.advance_to(run.tick)
    state = codec.decode(codec.encode(run.state), run.game.state_type)
    from_copy = Run(run.game, run.setup, state=state, log=run.log, tick=run.tick)
    rest = data.draw(plays(game_id))
    endings = [recording_of(try_steps(each, rest)) for each in (run, from_log, from_copy)]
    assert endings[0] == endings[1] == endings[2]


@pytest.mark.slow
@settings(max_examples=8)
@given(data=st.data(), depth=st.sampled_from(["true", "256", "16", "none"]), ascii=st.booleans())
def test_a_view_and_a_drawn_frame_change_nothing(game_id, data, depth, ascii):
    run = random_run(game_id, data)
    before = run.digest()
    run.view(None)
    arcade = new_arcade(colors=depth, ascii=ascii)
    with arcade._context():
        screen = ui_of(game_id).new_play_screen(
            LocalMatch(arcade.context.profile.suspended.begin(run))
        )
        for size in ((80, 22), (140, 43), (211, 61)):
            frame = Frame.blank(*size, ascii)
            frame.cells[:] = -1
            screen.renderer.draw(frame)
            assert frame.cells.min() >= 0, "a cell was left unpainted"
            letters = {
                it for it in "".join(map(frame.spell, np.unique(frame.glyphs))) if not it.isascii()
            }
            assert not ascii or letters <= set(str(run.setup.options.get("deck")))
    assert run.digest() == before


@pytest.mark.slow
@settings(max_examples=12)
@given(data=st.data())
def test_the_legal_actions_are_those_that_the_rules_accept(game_id, data):
    check_legal_actions(random_run(game_id, data))


@pytest.mark.slow
@settings(max_examples=12)
@given(data=st.data())
def test_an_observation_is_a_plain_copy(game_id, data):
    check_observation(random_run(game_id, data))


@pytest.mark.slow
def test_listing_and_observing_hold_through_a_long_game(game_id):
    run, chance = new_run(game_id, seed=5), Random(5)
    for turn in range(200):
        if action := any_legal_action(run, chance):
            run.act(action, run.status.to_act or 0)
        for _ in range(chance.choice([0, 0, 1, 20])):
            run.advance()
        if turn % 10 == 0:
            check_legal_actions(run)
            check_observation(run)
    assert len(run.log) > 20


def test_a_finished_game_lists_nothing_and_can_still_be_observed(game_id):
    run = new_run(game_id)
    assert run.legal_actions(run.status.to_act or 0)
    run.act(GIVE_UP)
    assert not any(run.legal_actions(seat) for seat in seats_of(run))
    check_observation(run)


@pytest.mark.parametrize("seat", [-1, 99])
def test_a_seat_that_is_not_there_lists_nothing_and_cannot_observe(game_id, seat):
    run = new_run(game_id)
    assert run.legal_actions(seat) == []
    with pytest.raises(BadOption, match="no seat"):
        run.observe(seat)


def test_giving_up_loses_and_stops_the_clock(game_id):
    run = new_run(game_id)
    run.act(GIVE_UP)
    ended = run.tick
    assert (run.status.outcome, run.advance(), run.tick) == ("lost", (), ended)
    with pytest.raises(IllegalAction):
        run.act(GIVE_UP)


def test_a_seat_that_is_not_there_cannot_act(game_id):
    with pytest.raises(IllegalAction):
        new_run(game_id).act(GIVE_UP, seat=99)


@pytest.mark.slow
def test_the_stored_playthrough_still_plays(game_id):
    run = read_recording(PLAYTHROUGHS / f"{game_id}.jsonl").play()
    assert run.over != (game_id == "parasites")
    assert run.tick > 40
