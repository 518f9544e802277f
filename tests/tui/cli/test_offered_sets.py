"""The sets that an operator offers to everyone."""

import json

import pytest

from games.nichimoto.library import known_set
from games.nichimoto.progress import LearningStore
from tests.support.dailies import rival
from tests.support.playing import Played

WORDS = "犬,dog\n猫,cat\n鳥,bird\n魚,fish\n"


@pytest.fixture
def pupil(profile, glyphcade, tmp_path):
    (tmp_path / "words.csv").write_text(WORDS, "utf-8")
    assert "Everyone now has" in glyphcade("admin", "add-set", "Week 1", tmp_path / "words.csv").out
    return rival(profile, "pupil")


def test_it_costs_a_player_nothing_until_it_is_withdrawn(pupil, glyphcade):
    store = LearningStore(pupil)
    assert len(known_set("week-1", store).items) == 4 and pupil.stored_bytes() == 0
    assert json.loads(glyphcade("admin", "sets", "--json").out) == [{"set": "week-1", "items": 4}]
    assert "week-1" in glyphcade("admin", "remove-set", "week-2").err
    assert glyphcade("admin", "remove-set", "Week 1").code == 0
    assert known_set("week-1", store) is None


def test_a_player_can_offer_nothing_and_their_own_set_hides_one_of_its_name(pupil):
    store = LearningStore(pupil)
    backwards = store.offered_set("week-1")[::-1]
    store.offer_set("mine", backwards)
    store.keep_set("week-1", backwards)
    assert store.added_set_names() == ["week-1"]
    assert known_set("week-1", store).items[0].symbol == "魚"


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_player_can_play_it_but_not_remove_it(pupil):
    script = "choose More; choose Your sets; choose week-1; expect Offered to everyone"
    assert "Remove" not in Played(script, "nichimoto", pupil, online=True).text
    played = Played(f"{script}; choose Play", "nichimoto", pupil, online=True)
    assert played.run.setup.options["set"] == "week-1"
