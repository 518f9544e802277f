"""A short run of what `python -m tests.bench random-input` does at length."""

import pytest

from games import GAME_IDS
from tests.support.monkey import Monkey

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game_id", [None, *GAME_IDS])
@pytest.mark.exhaustive
def test_random_input_breaks_nothing_and_traps_nobody(game_id):
    monkey = Monkey(game_id, seed=1, steps_a_visit=50).play(150)
    assert len(monkey.screens) > 2
