import re

import pytest

from games.espionage import GRADES
from games.espionage.cases.clues import described_by
from games.espionage.cases.explaining import walk_through
from games.espionage.cases.rules import accusation_of
from games.espionage.cases.suspects import NAMES, SUSPECTS
from tests.support.cut_off import no_text_is_cut_off  # noqa: F401
from tests.support.playing import Played, new_arcade, new_run
from tui.games.espionage.cases.closing import summary_of
from tui.games.espionage.cases.debrief import CaseDebrief
from tui.games.registry import ui_of
from tui.kit.canvas.frame import Frame
from tui.screens.match import LocalMatch

pytestmark = pytest.mark.slow


def played(script, **settings):
    return Played(script, new_run("espionage", 0, case="easy").setup, **settings)


def test_a_clue_clears_the_lit_or_the_rest_and_undo_takes_that_back():
    view = played("press down c").run.view()
    lit = described_by(view.case.clues[0], view.case.outfits)
    assert list(view.marked("cleared")) == lit
    run = played("press down c z g").run
    assert (set(run.view().marked("cleared")), run.unranked) == (set(SUSPECTS) - set(lit), None)


def test_the_clock_stops_with_the_dossier_shut_and_goes_on_after_a_suspension():
    game = played("wait 7; expect 0:07; press p; wait 30; expect dossier is shut")
    assert "Exactly" not in game.text
    script = "choose Continue; choose Resume; wait 2; expect 0:09"
    Played(script, profile=game.profile)


def test_an_accusation_needs_just_the_spies_marked_and_is_asked_first():
    game = played(
        "press !; expect First mark; press left enter enter up enter enter !; choose Cancel"
    )
    assert not game.run.over


def test_an_accusation_that_a_search_has_ruled_out_says_so():
    run = new_run("espionage", 0, case="easy")
    row = next(it for it in range(5) if all(who // 5 != it for who in run.state.answer))
    one, other = NAMES[5 * row], NAMES[run.state.answer[0]]
    typed = f"type :row {row + 1}; press enter; type :mark {one} {other} spy; press enter"
    words = played(f"expect ██ hat ██ glasses ██ scarf; {typed}; press !").text.replace("│", " ")
    assert re.search(rf"though.*cleared\b.*{one}\.", words, re.DOTALL)


def test_a_hint_explains_a_step_and_lights_whom_it_clears():
    game = played("press v; expect Hint: apply a clue; expect Unranked: hint used; press c")
    assert list(game.run.view().marked("cleared")) == walk_through(game.run.view().case)[0].suspects


def test_a_summary_gives_nothing_away():
    run = new_run("espionage", 0, case="easy")
    for action in ("row 1", "clock 75", accusation_of(run.state.answer)):
        run.act(action)
    summary = "\n".join(summary_of(run))
    assert summary.endswith("■□□ Solved, 1 search, 1:15")
    assert not any(name in summary for name in (*NAMES, "row"))


def test_a_solved_case_is_the_best_until_a_game_has_been_played(profile):
    slot = profile.suspended.begin(run := new_run("espionage", 0, case="easy"))
    for action in ("row 1", "clock 75", accusation_of(run.state.answer)):
        run.act(action)
    slot.save()
    assert "Best: 1 search 1:15 in easy cases" in Played("", "espionage", profile).text
    slot = profile.suspended.begin(new_run("espionage"))
    slot.run.act("give up", 0)
    slot.save()
    assert "Best: 0 won" in Played("", "espionage", profile).text


def test_many_leaderboards_are_shown_a_page_at_a_time(profile):
    for level in ("easy", "normal", "master"):
        for command in ("team", "spy"):
            slot = profile.suspended.begin(new_run("espionage", level=level, command=command))
            slot.run.act("give up", 1)
            slot.save()
    script = (
        "choose Scores; expect Page 1/2; expect Easy, 2 a side, team; press tab; expect Normal, 2"
    )
    assert "Easy" not in Played(script, "espionage", profile).text


@pytest.mark.parametrize(
    "seeds",
    [range(2), pytest.param(range(2, 80), marks=pytest.mark.exhaustive)],
    ids=["few", "many"],
)
@pytest.mark.parametrize("grade", GRADES)
def test_every_clue_is_in_sight_in_play_and_no_step_is_cut_off(grade, seeds):
    arcade, frame = new_arcade(), Frame.blank(80, 22)
    with arcade._context():
        for seed in seeds:
            run = new_run("espionage", seed, case=grade)
            screen = ui_of("espionage").new_play_screen(
                LocalMatch(arcade.context.profile.suspended.begin(run))
            )
            player, clues = screen.player, range(len(run.view().case.clues))
            selections = [("dossier", it, None) for it in (None, *clues)]
            for player.focus, player.clue, player.aiming in (
                *selections,
                ("crowd", 0, None),
                ("crowd", 0, "column"),
            ):
                screen.renderer.draw(frame)
                assert list(screen.renderer.layout.clues) == list(clues)
            run.act(accusation_of(SUSPECTS[: run.view().case.spies]))
            debrief = CaseDebrief(run.view(), "")
            for _ in debrief.steps:
                debrief._draw(frame)
                debrief.index += 1
