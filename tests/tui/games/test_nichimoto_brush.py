import numpy as np
import pytest

from games.nichimoto import SCRIPTS
from games.nichimoto.charsets import shipped_set
from tui.games.nichimoto.brush import brushed


@pytest.mark.parametrize("set_id", SCRIPTS)
def test_every_shipped_symbol_is_drawn_unlike_the_rest_of_its_set(set_id):
    seen = {}
    for item in shipped_set(set_id).items:
        mask = brushed(item.symbol, 30, 16)
        assert mask is not None, item.symbol
        assert mask.shape == (16, 30) and mask.any(), item.symbol
        assert seen.setdefault(mask.tobytes(), item.symbol) == item.symbol


@pytest.mark.parametrize("symbol", ["猫", "あ猫", "é", "ά", ""])
def test_a_symbol_with_an_unknown_character_is_not_drawn(symbol):
    assert brushed(symbol, 30, 16) is None


@pytest.mark.parametrize(("width", "height", "pen", "side"), [(30, 16, 1, 15), (60, 34, 2, 34)])
def test_a_larger_symbol_has_thicker_strokes(width, height, pen, side):
    cross = brushed("十", width, height)
    assert cross[0].sum() == pen
    assert cross.any(axis=0).sum() == cross.any(axis=1).sum() == side


def test_a_voiced_kana_is_the_same_however_it_is_encoded():
    assert np.array_equal(brushed("か\u3099", 30, 16), brushed("が", 30, 16))


@pytest.mark.parametrize(("width", "height"), [(0, 0), (1, 1), (5, 40), (41, 3)])
def test_any_room_gives_a_mask_of_its_size(width, height):
    assert brushed("ぴょ", width, height).shape == (height, width)
