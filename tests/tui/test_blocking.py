"""Muting, blocking and reporting, by keys and by mouse."""

import pytest

from saves.blocks import Blocks
from saves.presence import Presence
from saves.reports import Reports
from tests.support.pests import SPAM, Pestered
from tui.online.chat import Inbox

pytestmark = pytest.mark.slow


@pytest.fixture
def ann(profile):
    return Pestered(profile.database)


def test_a_message_is_reported_and_its_author_blocked_by_mouse_alone(ann, profile):
    clicks = "CHEAP", "Report this message", "Spam", "CHEAP", "Block"
    screen = ann.play("chat", "; ".join(f"click on {it}" for it in clicks))
    assert "[/]pest is blocked." in screen and "CHEAP" not in screen and "stop it" in screen
    (made,) = Reports(profile.database).all()
    assert made[2:5] == ("ann", "Spam", "message")
    assert (made.name, made.text, made.context) == ("[/]pest", SPAM, "Cressida: hello")
    assert Blocks(profile.database).between(ann.own, ann.pest)


@pytest.mark.exhaustive
def test_keys_reach_a_message_that_has_scrolled_away_and_typing_still_sends(ann):
    for number in range(12):
        ann.table.chat.say(ann.friend, f"line {number}", None, 99)
    back_up = f"press{' up' * 20}; expect Cressida: hello; press down enter; expect CHEAP GOLD"
    ann.play("chat", f"{back_up}; press escape up h i enter")
    assert ann.table.chat.heard_by(None)[-1].text == "hi"


@pytest.mark.exhaustive
def test_a_mute_silences_notices_until_it_is_undone_in_the_account(ann):
    inbox = Inbox(ann.table, None, ann.own)
    ann.play("page", "choose Mute, block or report; choose Mute; expect muted")
    ann.table.chat.say(ann.pest, "boo", None, 99)
    inbox.fetch()
    assert inbox.next_notice() is None
    ann.play("account", "choose Muted and blocked; press enter; choose Unmute; expect nobody")
    inbox.fetch()
    assert inbox.next_notice() == "[/]pest: boo"


def test_a_blocked_player_is_not_offered_the_blockers_game_to_watch(ann, profile):
    Presence(profile.database, ann.own).play("parasites", "ab")
    Blocks(profile.database).put(ann.own, ann.pest, "blocked")
    Blocks(profile.database).put(ann.own, ann.friend, "muted")
    offered = [len(Presence(profile.database, it).others()) for it in (ann.pest, ann.friend)]
    assert offered == [0, 1]
