import pytest

from games.nichimoto.items import Item, fault_of, width_of


@pytest.mark.parametrize(
    ("symbol", "width"),
    [("ありがとうございます", 20), ("می\u200cرود", 5), ("שָׁלוֹם", 4), ("น้ำ", 2), ("👩\u200d🍳", 2)],
)
def test_a_word_of_any_script_is_a_symbol(symbol, width):
    assert (fault_of(Item(symbol, "word")), width_of(symbol)) == (None, width)


def test_a_vowel_sign_that_0_1_0_took_is_still_a_symbol():
    assert fault_of(Item("ा", "aa")) is None


@pytest.mark.parametrize(
    ("item", "fault"),
    [
        (Item("ありがとうございます!", "thanks"), "too wide"),
        (Item("a" + "\u0301" * 80, "a"), "too wide"),
        (Item("\u0301\u200d", "acute"), "no letter"),
        (Item("a\u202eb", "ab"), "control character"),
        (Item("a", "a", meaning="\x1b[2J"), "control character"),
    ],
)
def test_what_cannot_be_drawn_is_no_item(item, fault):
    assert fault in fault_of(item)
