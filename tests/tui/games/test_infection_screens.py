"""What Infection shows, and what its keys and clicks do."""

from collections import deque
from types import SimpleNamespace

import numpy as np
import pytest

from games.parasites.infection import numbers
from games.parasites.infection.bot import Glutton
from games.parasites.infection.codex import CodexStore
from games.parasites.infection.mutations import MUTATIONS
from games.parasites.infection.organs import ORGANS
from games.parasites.infection.tiles import each, point_of
from games.parasites.rules import GAME
from saves.scores import Leaderboard
from tests.support.caves import state_of
from tests.support.infections import at_the_cards, infection_run
from tests.support.playing import TODAY, Played, resumed
from tui.games.parasites.infection import body_map, hud, words
from tui.games.parasites.infection.cast import place_of
from tui.games.parasites.infection.choices import draw_choices
from tui.games.parasites.infection.icons import MUTATION_ART
from tui.games.parasites.infection.inks import TINTS, palette_of
from tui.games.parasites.infection.renderer import InfectionRenderer
from tui.games.parasites.infection.scenery import TEXTURES
from tui.games.parasites.scene import Scene
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look
from tui.kit.sound.sheets import sheet_of

pytestmark = pytest.mark.slow

HALF_A_SECOND = 15
GLYPHS = {
    "antibody": "●!z",
    "macrophage": "M!",
    "killer": "K!",
    "pill": "×=",
    "acid": "°≈",
    "shock": "!%",
}
WARNINGS = set("".join(GLYPHS.values()) + "◀▶▲▼")


def renderer_of(run, look):
    return InfectionRenderer(SimpleNamespace(look=look, zooms={}), run)


def text_of(frame):
    return "\n".join("".join(map(chr, row)) for row in frame.glyphs.tolist())


def test_each_organ_has_its_own_palette_texture_music_words_and_place_on_the_map():
    themes = sheet_of("parasites").themes
    for table in (TINTS, TEXTURES, words.ORGANS, body_map.ORGANS, themes):
        assert len({repr(table[organ]) for organ in ORGANS}) == len(ORGANS)
    assert len({palette_of(it, Look("256"))["flesh-3"] for it in ORGANS}) == len(ORGANS)
    assert [renderer_of(infection_run(organ=it), Look()).theme() for it in ORGANS] == list(ORGANS)


def test_every_card_has_a_picture_and_all_its_words_at_80_columns():
    assert set(MUTATION_ART) == set(words.MUTATIONS) == set(MUTATIONS)
    state = infection_run(mutations=",".join(list(MUTATIONS)[4:])).state
    for phase, entries in (("mutating", words.MUTATIONS), ("travelling", words.ORGANS)):
        for name, entry in entries.items():
            state.phase, state.journey.offers = phase, [name] * (3 if phase == "mutating" else 2)
            draw_choices(frame := Frame.blank(80, 22), GAME.view(state, 0), 0, Look())
            card = " ".join(text_of(frame.window(3, 3, 22, 16)).replace("│", "").split())
            assert entry.about in card
            assert ("More " in card) == (phase == "travelling")


def shown_threats(renderer, frame):
    """Find the threats that a frame shows, or marks at its edge, by their identities."""
    view, camera = renderer.run.view(), renderer.scene.camera
    rows = text_of(frame).split("\n")[hud.ROWS :]

    def is_shown(x, y):
        column, row = camera.cell_of(x, y)
        column, row = min(max(column, 0), frame.width - 1), min(max(row, 0), len(rows) - 1)
        near = (line[max(column - 2, 0) : column + 3] for line in rows[max(row - 1, 0) : row + 2])
        return bool(WARNINGS & set("".join(near)))

    def middle(defender):
        return [at + defender.side / 2 for at in place_of(defender, view.cave.tick)]

    shown = [it for it in view.cave.defenders if is_shown(*middle(it))]
    for threat in view.cave.threats:
        if any(is_shown(x + 0.5, y + 0.5) for x, y in map(point_of, each(threat.tiles))):
            shown.append(threat)
    return shown


@pytest.mark.parametrize(
    ("organ", "ticks"),
    [("gut", 500), *(pytest.param(it, 1500, marks=pytest.mark.exhaustive) for it in ORGANS)],
)
def test_at_80x24_whatever_wounds_has_been_in_sight_for_half_a_second(organ, ticks):
    run, bot, frame = infection_run(organ=organ, level=6, strain=5), Glutton(), Frame.blank(80, 22)
    renderer, history, wounds = renderer_of(run, Look("none")), deque(maxlen=HALF_A_SECOND), 0
    cave, body = run.state.cave, run.state.body
    while cave.tick < ticks and run.state.phase == "playing":
        body.has_shell = True
        renderer.draw(frame)
        history.append(shown_threats(renderer, frame))
        if action := bot.choose(run.view()):
            run.act(action)
        before = list(cave.defenders)
        renderer.show(happened := run.advance())
        renderer.animate_one_tick()
        if any(it.cue == "ShellBroke" for it in happened):
            wounds += 1
            suspects = [it for it in (*before, *cave.threats) if it.tiles & body.tiles]
            assert any(all(any(it is seen for seen in then) for then in history) for it in suspects)
    assert wounds > 1


@pytest.mark.exhaustive
@pytest.mark.parametrize("look", [Look(), Look("256"), Look("none", ascii=True)])
def test_every_organ_is_drawn_at_every_zoom(look):
    for organ in ORGANS:
        run = infection_run(organ=organ, level=6, strain=5, mutations="decoy,bud,sac")
        run.state.body.blink, run.state.cave.next_volley, run.state.cave.next_wave = 999, 1, 1
        run.act("use")
        run.advance_to(numbers.WARNING + 5)
        renderer, pictures = renderer_of(run, look), set()
        for zoom in renderer.scene.camera.zooms:
            renderer.scene.camera.chosen_zoom = zoom
            renderer.draw(frame := Frame.blank(80, 22, look.ascii))
            pictures.add(frame.cells.tobytes())
            assert "?" not in text_of(frame)
        assert len(pictures) == 4


@pytest.mark.parametrize(("row", "ticks"), [("#" * 30, (0, 6)), ("." * 30, (20, 32))])
@pytest.mark.parametrize("is_calm", [False, True])
def test_in_classic_flesh_beats_and_cells_drift_unless_motion_is_reduced(row, ticks, is_calm):
    state, frames = state_of(" ".join(["@" + "#" * 29, *[row] * 16])), []
    for state.level_tick in ticks:
        frames.append(Frame.blank(80, 21))
        Scene((32, 19)).draw(frames[-1], GAME.view(state, 0), Look(reduced_motion=is_calm))
    assert np.array_equal(frames[0].cells, frames[1].cells) == is_calm


@pytest.mark.parametrize("use", ["press e", "press enter", "click 10 10 right"])
def test_a_key_or_the_right_button_uses_the_active_mutation(use):
    played = Played(f"expect Dash ready; {use}", infection_run(mutations="dash").setup)
    assert [move.action for move in played.run.log] == ["use"]


@pytest.mark.parametrize(
    "choose",
    ["press right enter right enter", "click 40 10; click 10 10; wait 0.3; click 70 10"],
    ids=["keys", "mouse"],
)
def test_the_cards_ignore_the_first_half_second_and_then_take_a_choice(choose, profile):
    run = at_the_cards()
    mutation, trial = run.view().journey.offers[1], run.copy()
    trial.act(f"take {mutation}")
    organs = trial.view().journey.offers
    played = resumed(f"press enter; click 10 10; wait 9; {choose}; expect 2/7", run, profile)
    assert played.run.state.body.mutations == [mutation]
    assert played.run.state.cave.organ == organs[1]
    assert played.run.tick < run.tick + 4 * 30
    assert {mutation, "antibody"} <= set(CodexStore(profile).export().met)


def test_a_first_meeting_is_explained_once(profile):
    script, setup = "wait 9", infection_run(3).setup
    tips = [words.THREATS[it].tip for it in ("antibody", "macrophage")]
    shown = [Played(script, setup, profile).text for _ in range(2)]
    assert [any(tip in text for tip in tips) for text in shown] == [True, False]


@pytest.mark.exhaustive
def test_a_death_names_its_cause_and_one_key_starts_again():
    played = Played("choose Infection; wait 90; expect Killed by; press enter", "parasites")
    assert (played.run.tick, played.run.setup.options["mode"]) == (0, "infection")


def test_a_win_shows_the_ending_and_opens_the_next_strain(profile):
    run = infection_run()
    run.state.begin("ending")
    script = "wait 6; expect draws; wait 3; expect The host falls; choose Begin strain 2"
    assert resumed(script, run, profile).run.state.journey.strain == 2
    again = Played("choose Infection", "parasites", profile)
    assert again.run.state.journey.strain == 2


@pytest.mark.exhaustive
def test_the_daily_has_its_own_leaderboard_and_the_codex_changes_nothing_in_it(profile):
    script = "choose Daily infection; press right; wait 1; press p; choose Give up; choose Give up"
    first = Played(script, "parasites", profile).run
    CodexStore(profile).add([*MUTATIONS, *ORGANS], strain_won=5)
    assert Played(script, "parasites", profile).run.digest() == first.digest()
    boards = [Leaderboard("parasites", name, TODAY) for name in ("infection", "")]
    assert [len(profile.scores.ranking(board)) for board in boards] == [2, 0]
    assert "not played" in Played("", "parasites", profile).text


def test_the_codex_names_only_what_has_been_met(profile):
    CodexStore(profile).add(["killer", "of a later release"])
    text = Played("choose Codex; press down down", "parasites", profile).text
    assert ("Met: 1 of 33" in text, "arrowhead" in text, "Macrophage" in text) == (
        True,
        True,
        False,
    )
