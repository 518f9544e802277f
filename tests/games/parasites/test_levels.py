import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.codec import fingerprint
from games.engine.game import BadOption
from games.parasites import bot, events, numbers
from games.parasites.levels import cave_rows, new_level
from games.parasites.rules import GAME
from tests.support.caves import place, play, state_of
from tests.support.playing import let_bot_play, new_run


@pytest.mark.parametrize(
    ("level", "size"), [(1, (37, 26)), (2, (39, 28)), (6, (47, 35)), (8, (50, 35)), (99, (50, 35))]
)
def test_caves_grow_with_the_level(level, size):
    assert new_level(0, level, rules=1).cave.size == size


@given(st.integers(0, 2**63 - 1), st.integers(1, 999))
def test_a_cave_is_ringed_by_boundary_and_starts_the_parasite_in_the_open(seed, level):
    state = new_level(seed, level, rules=1)
    rows, (x, y) = cave_rows(state.cave), place(state.parasite)
    assert set(rows[0] + rows[-1]) == {row[0] for row in rows} | {row[-1] for row in rows} == {"X"}
    assert {mark for row in rows[1:-1] for mark in row[1:-1]} == {".", "#"}
    assert (rows[y][x], state.cave.flesh_left) == (".", "".join(rows).count("#"))


def test_eating_everything_leads_to_the_next_cave_at_size_one_with_the_score_kept():
    state = state_of("@@#..o @@...p", score=500)
    assert events.LevelCleared(1) in play(state, "right", 1)
    assert play(state, numbers.NUMBERS[1].intermission) == [events.LevelBegan(2)]
    assert (state.level, state.score, state.parasite.size, state.pills) == (2, 510, 1, [])
    assert cave_rows(state.cave) == cave_rows(new_level(state.seed, 2, rules=1).cave)
    assert state.parasite.heading is None


def test_only_a_later_level_is_practice():
    assert new_run(level="1").setup.unranked is None
    assert new_run(level=" 7").setup.unranked == "practice level"


@pytest.mark.parametrize(
    "options", [{"level": v} for v in ("0", "1000", "2.5", "", "²", "9" * 5000)]
)
def test_a_bad_level_is_refused(options):
    with pytest.raises(BadOption, match="level must be a whole number from 1 to 999"):
        GAME.check_options(options)


def test_the_bot_turns_from_danger_and_leaves_its_view_untouched():
    state = state_of("#...@.o")
    before = copy.deepcopy(state)
    assert bot.choose(GAME.view(state, 0)) == "left"
    assert fingerprint(state) == fingerprint(before)


@pytest.mark.slow
def test_the_bot_clears_a_level():
    assert let_bot_play(new_run(seed=5), 100 * 30).state.level == 2
