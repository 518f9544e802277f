"""Every game in real Chromium: by keys at a desk, and by touch alone on a phone."""

import pytest

from games.engine.log import Move
from saves.browsers import Browsers, id_of
from saves.profile import Profile
from tests.support.browser import PHONE, needs_chromium
from tests.support.terminal import ENTER, RIGHT, UP
from tests.support.web import WEB

pytestmark = [pytest.mark.exhaustive, needs_chromium]
FLAGS = WEB
CORNER = 1, 1
"""A cell of the game that no dialog covers."""


def actions_of(server, tab):
    """What the store has of the visitor's one game, be it suspended or over."""
    (cookie,) = tab.context.cookies()
    player = Profile(
        server.database, Browsers(server.database).find(id_of(cookie["value"])).profile
    )
    logs = [slot.run.log for it in player.suspended.all() if (slot := player.suspended.resume(it))]
    logs += [player.replays.recording_of(it.uid).log for it in player.replays.all()]
    return [it.action for log in logs for it in log if isinstance(it, Move)]


def keep_trying(tab, act, resume, is_done):
    """A real-time game saves every few seconds, and pauses itself if the machine stalls."""

    def has_worked():
        resume() if "Resume" in tab.text else act()
        tab.page.wait_for_timeout(200)
        return is_done()

    tab.until(has_worked)


def touch_sneak_ops(tab, trying, has):
    tab.tap("Start").link("game")
    trying(lambda: tab.tap((38, 21)), has(""))


def touch_parasites(tab, trying, has):
    tab.tap("Daily cave").link("game")
    trying(lambda: tab.tap_key("right"), has("right"))


def touch_once_a_pawn(tab, trying, has):
    tab.tap("Daily board").expect("Against").tap("Start").expect("No moves yet")
    x, y = tab.find("♙")
    tab.tap((x, y)).tap((x, y - 1)).until(has("n6-n7"))


def touch_espionage(tab, trying, has):
    tab.tap("Guided game").expect("Assassinate").tap("Row  ").tap((12, 8)).expect("S1 Row 3")
    tab.tap_key("end_turn").expect("Turn 2")


def touch_nichimoto(tab, trying, has):
    tab.tap("Play  ").link("game")
    trying(lambda: tab.tap(CORNER), lambda: "Pick a tile" in tab.text)

    def answer():
        for way in ("left", "up", "right", "down"):
            tab.tap_key(way)
        if tab.cell_of(" 1 ", from_row=20):
            tab.tap_key("1")

    trying(answer, has("choose"))


TOUCHES = {
    "sneak-ops": touch_sneak_ops,
    "parasites": touch_parasites,
    "once-a-pawn": touch_once_a_pawn,
    "espionage": touch_espionage,
    "nichimoto": touch_nichimoto,
}


@pytest.mark.parametrize("game", TOUCHES)
def test_a_phone_plays_by_touch(server, new_tab, game):
    tab = new_tab(server.site, **PHONE).open(f"/play/{game}").expect("Credits")
    TOUCHES[game](
        tab,
        lambda act, is_done: keep_trying(tab, act, lambda: tab.tap_key("back"), is_done),
        lambda begun: lambda: any(it.startswith(begun) for it in actions_of(server, tab)),
    )
    assert actions_of(server, tab)


@pytest.mark.parametrize(
    ("game", "labels", "keys"),
    [
        ("sneak-ops", ["Start"], [UP]),
        ("parasites", ["Daily cave"], [RIGHT]),
        ("once-a-pawn", ["Daily board", "▸ Start"], [*":n6-n7", ENTER]),
        ("espionage", ["Guided game"], [ENTER]),
        ("nichimoto", ["Play  "], [ENTER]),
    ],
)
def test_a_desk_plays_by_mouse_and_keys(server, new_tab, game, labels, keys):
    tab = new_tab(server.site).open(f"/play/{game}").expect("Credits")
    for label in labels:
        tab.click(label)
    tab.link("game")
    keep_trying(
        tab,
        lambda: [tab.send(key) for key in keys],
        lambda: tab.send("Escape"),
        lambda: actions_of(server, tab),
    )


def test_a_phone_held_upright_waits_and_one_held_sideways_can_type_a_name(server, new_tab):
    upright = {"width": 390, "height": 844}
    tab = new_tab(server.site, **PHONE | {"viewport": upright}).open()
    tab.page.get_by_text("Turn your phone sideways").wait_for()
    tab.until(lambda: tab.text)
    assert not tab.context.cookies()
    tab.page.set_viewport_size(PHONE["viewport"])
    tab.tap("Choose a name")
    tab.page.get_by_role("link", name="I have an account").wait_for()
    tab.page.tap("#keyboard")
    for word in ("みおん", "みお"):  # A phone's keyboard rewrites what it has typed.
        tab.page.fill("#typing input", word)
    tab.page.tap("#typing button")
    tab.expect("みお · ").expect("▸ Sneak Ops").tap("Espionage").tap("Guided game").expect(
        "Assassinate"
    )
    tab.page.set_viewport_size(upright)
    tab.expect("▸ Resume")
