import pytest

from chunks.library import FOLDER
from games.sneak_ops import orders
from games.sneak_ops.checkpoints import die
from games.sneak_ops.inspection import at_threshold
from saves.profile import open_local_profile
from tests.support.careers import begin_career
from tests.support.missions import daily_run, step_on_checkpoint, twisted
from tests.support.playing import TODAY, new_run

pytestmark = pytest.mark.slow

SMALL, LARGE = (80, 24), (140, 45)
PLAY = "choose Continue; press p"


def room(name, alert=False, pace="real"):
    def start():
        run = at_threshold((FOLDER / "rooms" / f"{name}.toml").read_text(), TODAY)
        run.state.pace = pace
        run.advance_to(run.tick + 75)
        if alert:
            run.act(orders.go_to(run.view().level.place(1, (5, 0))))
            while not run.state.alert:
                run.advance()
            run.advance_to(run.tick + 9)
        return run

    return start


def lesson(name, *orders_given, twist=None, ticks=0):
    def start():
        run = at_threshold((FOLDER / "tutorial" / f"{name}.toml").read_text(), TODAY)
        twisted(run, twist).state.pace = "turns"
        for order in orders_given:
            run.act(orders.go_to(run.view().level.place(1, order)))
            while run.state.player.is_busy:
                run.advance()
        run.advance_to(run.tick + ticks)
        return run

    return start


def asked():
    run = daily_run()
    step_on_checkpoint(run, 12)
    return run


def asked_in_second_tutorial():
    run = twisted(new_run("sneak-ops", level="training-2"), "hush")
    step_on_checkpoint(run, 2)
    return run


def dying():
    run = daily_run()
    run.state.ticks = 9999
    die(run.state, "camera")
    return run


SCREENS = {
    "start": (daily_run, f"{PLAY}; hover 24 10", SMALL, {}),
    "lasers": (room("sculpture-court"), PLAY, SMALL, {}),
    "switches_large": (room("control-room"), PLAY, LARGE, {}),
    "gas_256": (room("broken-flasks"), PLAY, SMALL, {"colors": "256"}),
    "vents_16": (room("cross-draught"), PLAY, SMALL, {"colors": "16"}),
    "alert": (room("armoury", alert=True), PLAY, SMALL, {}),
    "no_colour": (room("sculpture-court"), PLAY, SMALL, {"colors": "none"}),
    "ascii": (room("control-room"), PLAY, SMALL, {"ascii": True, "colors": "none"}),
    "turns_zoomed": (room("armoury", pace="turns"), f"{PLAY}; press plus", SMALL, {}),
    "looking_ahead": (room("armoury"), f"{PLAY}; press v tab", (120, 30), {}),
    "last_death": (room("armoury", alert=True), f"{PLAY}; wait 2; press x; wait 7", SMALL, {}),
    "earshot": (lesson("knock-knock", (2, 8)), f"{PLAY}; press f", SMALL, {}),
    "earshot_large": (lesson("knock-knock", (2, 8)), f"{PLAY}; press f", LARGE, {}),
    "in_a_locker": (lesson("the-pass-key", (5, 9), twist="rain"), PLAY, SMALL, {}),
    "card_in_rain": (lesson("the-pass-key", (5, 9), twist="rain"), PLAY, LARGE, {}),
    "dozer_in_blackout": (lesson("forty-winks", (5, 14), twist="blackout"), PLAY, LARGE, {}),
    "dozer_stirring": (lesson("forty-winks", (5, 18), ticks=66), PLAY, SMALL, {"colors": "256"}),
    "more_instructions": (lesson("knock-knock"), f"{PLAY}; press ? right", SMALL, {}),
    "offer": (asked, f"{PLAY}; wait 0.1", SMALL, {}),
    "briefing": (asked, f"{PLAY}; wait 0.1; choose Briefing; wait 9", SMALL, {}),
    "briefing_rules_2": (
        asked_in_second_tutorial,
        f"{PLAY}; wait 0.1; choose Briefing; wait 9",
        SMALL,
        {},
    ),
    "tip": (dying, f"{PLAY}; wait 1", SMALL, {}),
    "instructions": (daily_run, f"{PLAY}; press ?", SMALL, {}),
}


@pytest.mark.parametrize("name", SCREENS)
def test_sneak_ops(name, compare):
    start, script, size, settings = SCREENS[name]
    profile = open_local_profile(None)
    begin_career(profile)
    profile.suspended.begin(start()).save()
    assert compare(script, size, profile, settings)
