"""The one test in a browser that plain ./check runs."""

import pytest

from tests.support.browser import needs_chromium
from tests.support.web import WEB

pytestmark = [pytest.mark.slow, needs_chromium]
FLAGS = WEB


def test_a_visitor_plays_from_a_link_and_a_reload_comes_back_paused(server, new_tab):
    tab = new_tab(server.site).open("/play/sneak-ops").expect("Credits")
    game = tab.click("Start").link("game")
    tab.page.reload()
    assert tab.expect("Paused").path == game
