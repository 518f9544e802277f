"""What the cave shows, read from frames in the look that has nothing but glyphs."""

import pytest

from games.parasites.events import AntibodyComing
from games.parasites.infection.codex import CodexStore
from games.parasites.rules import GAME
from tests.support.caves import play, state_of
from tests.support.playing import Played, new_arcade, new_run, resumed
from tui.games.parasites.scene import Scene
from tui.games.parasites.ui import UI
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look

pytestmark = pytest.mark.slow

PLAIN = Look("none", ascii=True)
FAR = "." * 60


def frame_of(state, look=PLAIN, events=(), ticks=0):
    scene, frame, view = Scene((32, 19)), Frame.blank(80, 21, look.ascii), GAME.view(state, 0)
    scene.effects.answer(events, view)
    for _ in range(ticks):
        scene.tick(view)
    scene.draw(frame, view, look)
    return frame


def text_of(frame):
    return "\n".join("".join(map(chr, row)) for row in frame.glyphs.tolist())


def test_the_boundary_looks_like_flesh_until_it_is_bitten():
    state = state_of("@" + "#" * 11)
    assert "##@@######################" + "##" in text_of(frame_of(state))
    play(state, "left", 1)
    assert "XX@@####" in text_of(frame_of(state))


def test_the_last_ten_tiles_pulse_unless_motion_is_reduced():
    def pulses(flesh, **look):
        state = state_of("@" + "#" * flesh)
        before = frame_of(state, Look("none", **look)).cells
        play(state, 8)
        return (frame_of(state, Look("none", **look)).cells != before).any()

    assert (pulses(11), pulses(10), pulses(10, reduced_motion=True)) == (False, True, False)


def test_marks_at_the_edge_point_to_antibodies_and_last_tiles_out_of_view():
    text = text_of(frame_of(state_of(f"o{FAR}@{FAR}#")))
    assert any(line.startswith("<!") and line.endswith("*>") for line in text.split("\n"))


def test_pills_rotate():
    state = state_of("@...p" + "#" * 11)
    seen = {play(state, 3) or text_of(frame_of(state)) for _ in range(4)}
    assert len(seen) == 4


@pytest.mark.parametrize("reduced", [False, True])
def test_a_bite_floats_its_points_unless_motion_is_reduced(reduced):
    state = state_of("@" + "#" * 12)
    frame = frame_of(state, Look(reduced_motion=reduced), play(state, "right", 1), ticks=2)
    assert ("+10" in text_of(frame)) != reduced


def test_the_hud_shows_score_level_size_growth_and_flesh():
    played = Played("press right; wait 3", new_run(level=3).setup)
    state = played.run.state
    figures = [word for word in played.lines[1].split() if word.isalnum()]
    score, flesh = state.score, state.cave.flesh_left
    assert score > 0
    assert figures == f"Score {score} Level 3 Size 1 Grow {1000 - score} Flesh {flesh}".split()


@pytest.mark.parametrize("zoom", ["", "press +", "press + +"])
def test_a_click_heads_for_the_tile_under_the_pointer(zoom):
    setup = new_run().setup
    lines = Played(f"wait 1; {zoom}", setup, ascii=True).lines
    row, line = next((y, line) for y, line in enumerate(lines) if "@" in line)
    played = Played(f"wait 1; {zoom}; click {line.index('@') + 1} {row}", setup, ascii=True)
    assert played.run.state.parasite.goal == played.run.state.parasite.centre


def test_minus_shows_the_whole_of_the_largest_cave():
    lines = Played("wait 1; press -", new_run(level=9).setup, ascii=True).lines
    cave = [line.strip() for line in lines[2:-1] if line.strip()]
    assert [len(row) for row in cave] == [50] * 18


def test_the_demo_plays_by_itself_and_is_no_game_of_the_players():
    still, later = Played("", "parasites"), Played("wait 3", "parasites")
    assert still.text != later.text
    assert (later.run, later.profile.suspended.all()) == (None, [])
    calm = [Played(script, "parasites", reduced_motion=True).text for script in ("", "wait 3")]
    assert calm[0] == calm[1]


@pytest.mark.parametrize("start", ["New game", "Infection"])
def test_playing_again_keeps_the_zoom(start):
    again = "press p; choose Give up; choose Give up; choose Play again; press p"
    plain, zoomed = (
        Played(f"choose {start}; {keys}; {again}", "parasites").arcade.context.zooms
        for keys in ("wait 0.1", "press +")
    )
    assert not plain
    context = new_arcade(None).context
    context.zooms = zoomed
    run = new_run("parasites", **({"mode": "infection"} if start == "Infection" else {}))
    assert UI.new_renderer(context, run).scene.camera.chosen_zoom == zoomed["parasites"]


def test_the_parasites_label_stays_over_it():
    screens = (Played(f"wait {seconds}", new_run().setup).lines for seconds in (0.1, 0.8))
    first, later = (next(at for at, it in enumerate(lines) if "You" in it) for lines in screens)
    assert first == later


def test_the_first_level_points_out_the_parasite_until_its_player_steers():
    waiting, steered = (Played(f"{keys}; wait 4.7", new_run().setup) for keys in ("", "press up"))
    assert ("You" in waiting.text, "steer into the flesh" in waiting.text) == (True, True)
    assert "steer into the flesh" not in steered.text


@pytest.mark.parametrize(("level", "is_told"), [(1, True), (2, False)])
def test_the_first_level_counts_down_to_growth_and_explains_the_first_antibody(level, is_told):
    state = state_of("@####.o" + "#" * 12)
    state.level, state.score = level, 240
    bitten = text_of(frame_of(state, events=play(state, "right", 1)))
    hunted = text_of(frame_of(state, events=[AntibodyComing((6, 1))]))
    assert ("75 more bites" in bitten, "You outrun it" in hunted) == (is_told, is_told)


@pytest.mark.parametrize(("cave", "killer"), [("@p..#", "a pill"), ("@..o#", "an antibody")])
def test_a_death_names_its_cause(cave, killer, profile):
    run = new_run()
    run.state = state_of(cave)
    assert f"Killed by {killer}" in resumed("press right; wait 5", run, profile).text


def test_the_demo_is_of_the_mode_that_the_marker_is_on():
    for keys, mode in (("", "Classic"), ("press down down down", "Infection")):
        assert f"Demo of {mode}" in Played(f"{keys}; wait 0.1", "parasites").text


def test_the_title_offers_the_codex_once_there_is_something_in_it(profile):
    assert "Codex" not in Played("", "parasites", profile).text
    CodexStore(profile).add(["gut"])
    assert "Codex" in Played("", "parasites", profile).text


def test_after_an_infection_the_titles_marker_is_on_it():
    script = "choose Infection; press p; choose Give up; choose Give up; choose Title screen"
    assert "▸ Infection" in Played(script, "parasites").text
