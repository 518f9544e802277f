"""A short run of what `python -m tests.bench random-input` does at length."""

import pytest

from games import GAME_IDS
from tests.support.explorer import never_reached
from tests.support.monkey import Monkey
from tui.games.parasites.play import Play

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game_id", [None, *GAME_IDS])
@pytest.mark.exhaustive
def test_random_input_breaks_nothing_and_traps_nobody(game_id):
    monkey = Monkey(game_id, seed=1, steps_a_visit=50).play(150)
    assert len(monkey.screens) > 2


@pytest.mark.exhaustive
def test_a_screen_counts_as_reached_by_itself_or_by_a_subclass():
    missed = {name.rpartition(".")[2] for name in never_reached([Play])}
    assert missed >= {"Home", "Lobby", "WorkshopPage", "TurnScreen"}
    assert not missed & {"PlayScreen", "Page", "ArcadeScreen"}
