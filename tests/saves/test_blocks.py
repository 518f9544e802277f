"""Muting and blocking."""

import pytest

from saves.accounts import Accounts
from saves.blocks import Blocks
from saves.database import Refused
from saves.tables import Tables
from tests.support.playing import new_run


@pytest.fixture
def database(open_profile):
    return open_profile().database


def players(database, *names):
    return [Accounts(database).sign_up(f"key of {name}", name, "", 9) for name in names]


def test_a_block_parts_two_players_whoever_made_it_and_a_mute_does_not(database):
    (ann, bob, cat), blocks = players(database, "ann", "bob", "cat"), Blocks(database)
    blocks.put(ann, bob, "muted")
    assert not blocks.between(ann, bob)
    blocks.put(ann, bob, "blocked")
    blocks.put(bob, ann, None)
    assert blocks.between(ann, bob) and blocks.between(bob, ann) and not blocks.between(ann, cat)
    assert blocks.of(ann) == [(bob, "bob", "blocked")]
    blocks.put(ann, bob, None)
    assert not blocks.between(ann, bob)
    for nobody in (ann, 99):
        with pytest.raises(Refused):
            blocks.put(ann, nobody, "blocked")


@pytest.mark.parametrize("kind", ["muted", "blocked"])
def test_either_hides_their_chat_from_that_player_alone(database, kind):
    ann, bob, cat = players(database, "ann", "bob", "cat")
    chat = Tables(database).open(ann, new_run("espionage").setup, 4, True).chat
    for profile, text in ((bob, "boo"), (cat, "hello")):
        chat.say(profile, text, None, 5)
    Blocks(database).put(ann, bob, kind)
    assert [it.text for it in chat.heard_by(None, ann)] == ["hello"]
    assert [it.text for it in chat.heard_by(None, cat)] == ["boo", "hello"]
