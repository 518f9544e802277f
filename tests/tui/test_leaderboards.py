"""Where first tries are shown: the Scores screen, the end of a game, and the command."""

from functools import partial

import pytest

from games.sneak_ops.solver import solve_chunk
from saves.scores import Leaderboard
from tests.support.dailies import beat, begin, give_up, rival
from tests.support.playing import TODAY, Played
from tui.games.parasites import ui as parasites_ui
from tui.screens.standing import standing_words


def place_of(words, played):
    """Find the column and row at which these words first stand."""
    lines = enumerate(played.text.splitlines())
    return next((line.index(words), y) for y, line in lines if words in line)


@pytest.mark.slow
def test_sneak_ops_ranks_both_paces_together_by_grade_and_then_time(profile):
    for name, pace, is_clean, delay in (
        ("fast", "real", False, 0),
        ("slow", "real", True, 900),
        ("best", "turns", True, 300),
    ):
        slot = begin(rival(profile, name), "sneak-ops", pace=pace)
        while not slot.run.over:
            solve_chunk(slot.run)
        slot.run.state.ticks = 20_000 + delay
        if not is_clean:
            slot.run.state.crossings.clear()
        slot.save()
    played = Played("choose Scores", "sneak-ops", profile)
    rows = [line for line in played.text.splitlines() if line.startswith(" │  ")]
    _, *ranked = (" ".join(row.split("│")[1].split()) for row in rows[:4])
    assert ranked[:2] == ["1 best turns 11:16 Ghost", "2 slow real time 11:36 Ghost"]
    assert ranked[2].startswith("3 fast real time 11:06") and "Ghost" not in ranked[2]


@pytest.mark.slow
def test_a_short_panel_gives_its_heading_to_a_third_row_and_takes_clicks(profile, monkeypatch):
    boards = {title: Leaderboard("parasites") for title in "ABCD"}
    monkeypatch.setattr(parasites_ui, "UI", parasites_ui.UI._replace(leaderboards=lambda _: boards))
    for player, score in ((profile, 0), (profile, 777), (rival(profile, "bo"), 555)):
        give_up(begin(player), score)
    scores = Played("choose Scores", "parasites", profile)
    assert scores.text.count("777") == scores.text.count("3 Player") == len(boards)
    for row, opened in (("3 Player", "Marks"), ("2 bo", "Spoil this daily?")):
        x, y = place_of(row, scores)
        assert opened in Played(f"choose Scores; click {x} {y}", "parasites", profile).text


def test_a_first_try_that_has_not_ended_has_no_replay(profile):
    begin(rival(profile, "bo"))
    played = Played("choose Scores; press down enter", "parasites", profile)
    assert "That try is under way, so it has no replay." in played.text


def test_the_end_of_a_game_says_when_it_was_a_first_try(profile):
    words = partial(standing_words, profile)
    assert words(give_up(begin(profile), 50)) == "First try. A new best!"
    assert words(give_up(begin(profile), 20)) == "A later try. Number 2; the best is 50"
    bo = rival(profile, "bo")
    assert standing_words(bo, give_up(begin(bo), 30)) == "First try: place 2 of 2."
    assert words(give_up(begin(profile, "once-a-pawn"))) == "First try. Only a win is ranked."


def test_on_a_server_the_end_of_a_game_counts_players_and_not_games(profile):
    bo = rival(profile, "bo")
    for player, score in ((bo, 90), (bo, 80), (bo, 70), (profile, 10)):
        give_up(begin(player), score)
    words = [standing_words(profile, give_up(begin(profile), it), True) for it in (50, 20, 99)]
    places = "Number 2; the best is 90", "Your best is still number 2.", "A new best!"
    assert words == [f"A later try. {place}" for place in places]


def test_the_scores_command_prints_todays_first_tries_first(profile, glyphcade):
    beat(profile, "hard", 40)
    begin(rival(profile, "bo"), "once-a-pawn")
    title, won, begun, following, *_ = glyphcade("scores", "once-a-pawn").out.splitlines()
    assert (title, following) == (f"Once A Pawn first tries, {TODAY}", "Once A Pawn hard")
    assert won.split()[:3] == ["1", profile.name, "40"] and won.endswith("Hard")
    assert begun.split() == ["-", "bo", "under", "way"]
