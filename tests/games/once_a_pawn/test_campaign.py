import pytest

from games import open_run
from games.engine.game import BadOption
from games.once_a_pawn import bots
from games.once_a_pawn.campaign.battles import BATTLES
from games.once_a_pawn.progress import PawnProgress
from maps.chessboard.squares import NAMES
from saves.profile import open_local_profile
from saves.recordings import parse_recording
from tests.replays.once_a_pawn_battles import FOLDER
from tests.support.playing import new_run


def stored(number):
    return parse_recording("battle", (FOLDER / f"{number}.jsonl").read_text())


@pytest.mark.parametrize("number", BATTLES)
def test_a_stored_game_wins_each_battle_in_time_for_its_star(number):
    recording = stored(number)
    run = open_run(recording.setup, recording.log)
    assert (run.state.battle, run.status.outcome, run.status.table) == (number, "won", None)
    assert run.state.resigned is None
    assert sum(played.side == 0 for played in run.state.history) <= BATTLES[number].par


@pytest.mark.parametrize("number", [it.number for it in BATTLES.values() if it.level == "classic"])
def test_red_plays_as_it_would_against_a_player(number):
    """The other levels may change, so their stored games show only how they once played."""
    run = open_run((recording := stored(number)).setup)
    for played in open_run(recording.setup, recording.log).state.history:
        if played.side:
            assert played.action == bots.choose(run.view(), "classic", run.setup.seed)
        run.act(played.action, played.side)


@pytest.mark.parametrize("number", [*range(1, 8), pytest.param(8, marks=pytest.mark.exhaustive)])
def test_no_battle_is_won_by_shuffling_the_king(number):
    run = new_run("once-a-pawn", seed=0, battle=number)
    while (seat := run.status.to_act) is not None:
        position = run.state.position
        steps = [
            it for it in run.legal_actions(0) if it.startswith(f"{NAMES[position.mover.king]}-")
        ]
        off_city = [it for it in steps if not it.endswith("-p9")]
        level = "classic" if number != 5 else run.state.level
        action = bots.choose(run.view(), level, 0) if seat else off_city[position.turn % 2 - 1]
        run.act(action, seat)
    assert run.status.outcome == "lost"
    assert run.status.score <= BATTLES[number].last_turn + 1


def test_each_battle_has_its_own_board_which_bears_its_name():
    assert len({battle.position().terrain for battle in BATTLES.values()}) == 8
    assert all(battle.position().name == battle.name for battle in BATTLES.values())


def test_a_battle_settles_the_other_options():
    run = new_run("once-a-pawn", battle=1, level="master", side="red", players=2)
    assert (run.state.level, run.state.person, run.unranked) == ("classic", 0, "campaign")
    with pytest.raises(BadOption, match="0 to 8"):
        new_run("once-a-pawn", battle=9)


def test_the_quickest_win_is_kept_and_merged(profile):
    here, there = PawnProgress(profile), PawnProgress(open_local_profile(None))
    for progress, number, turns in ((here, 1, 15), (here, 1, 18), (here, 2, 20), (there, 2, 14)):
        progress.enter_battle(number, turns)
    here.merge(there.export())
    assert here.battles() == {1: 15, 2: 14}
