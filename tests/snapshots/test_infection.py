"""A picture of each organ and each screen of Infection."""

import pytest

from games.parasites.infection.codex import CodexStore
from games.parasites.infection.organs import ORGANS
from saves.profile import open_local_profile
from tests.support.infections import at_the_cards, infection_run, let_bot_infect

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (140, 45)
PLAY = "choose Continue; press p; wait 0.1"
SCREENS = {
    "cards": (f"{PLAY}; wait 1; press right", SMALL, {}),
    "body_map": (f"{PLAY}; wait 1; press enter", SMALL, {}),
    "body_map_large": (f"{PLAY}; wait 1; press enter", LARGE, {}),
    "codex": ("choose Parasites; choose Codex; press down down", SMALL, {}),
}


def profile_with(run):
    profile = open_local_profile(None)
    profile.suspended.begin(run).save()
    return profile


@pytest.mark.exhaustive
@pytest.mark.parametrize("organ", ORGANS)
def test_organ(organ, compare):
    run = infection_run(organ=organ, level=5, mutations="shell,spit")
    let_bot_infect(run, until=lambda view: view.cave.tick > 400 and view.cave.volleys_left == 1)
    assert compare(PLAY, SMALL, profile_with(run), {})


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, compare):
    script, size, settings = SCREENS[name]
    profile = profile_with(at_the_cards(mutations="dash,fangs"))
    CodexStore(profile).add(["antibody", "killer", "gut"])
    assert compare(script, size, profile, settings)
