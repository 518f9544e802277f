import datetime

import pytest
from msgspec.structs import replace

from games import GAME_IDS, load_game
from games.engine.setups import daily_game
from games.engine.streaks import streak_of
from games.engine.unranked import Unranked
from games.nichimoto.learner import Memory
from games.nichimoto.progress import LearningStore
from games.once_a_pawn import puzzle_number_on
from games.once_a_pawn.progress import PawnProgress
from saves.accounts import Accounts
from saves.agenda import agenda_of, streak_in
from saves.profile import Profile, open_local_profile
from tests.support.playing import TODAY, Played
from tui.games.registry import ui_of
from tui.screens.standing import best_words

pytestmark = pytest.mark.slow

GIVE_UP = "press p; choose Give up; choose Give up"


def ago(days):
    return TODAY - datetime.timedelta(days)


def begin(profile, game, date):
    profile.first_tries.begin(daily_game(load_game(game), date, {}, date), "0" * 16)


@pytest.mark.parametrize(
    ("ages", "streak"),
    [
        ([], (0, 0)),
        ([0, 0, 1], (2, 2)),
        ([1, 2, 4, 5, 6], (2, 3)),
        ([2, 3], (0, 2)),
        ([-1, 0], (1, 1)),
    ],
)
def test_a_streak_ends_today_or_yesterday(ages, streak):
    assert streak_of(map(ago, ages), TODAY) == streak


def test_any_game_keeps_the_arcades_streak_and_only_its_own(profile):
    begin(profile, "parasites", ago(3))
    PawnProgress(profile).enter_puzzle(puzzle_number_on(ago(2)), ago(2), solved=True)
    begin(profile, "once-a-pawn", ago(1))
    LearningStore(profile).note_days([TODAY])
    assert agenda_of(profile, TODAY).streak == (4, 4)
    games = "parasites", "once-a-pawn", "nichimoto", "espionage"
    assert [streak_in(profile, it, TODAY).current for it in games] == [0, 2, 1, 0]


def test_nichimotos_days_move_with_a_profile(profile):
    LearningStore(profile).note_days([ago(1)])
    other = LearningStore(open_local_profile(None))
    other.note_days([TODAY])
    other.merge(LearningStore(profile).export())
    assert other.days() == [ago(1), TODAY]


def leave_two_to_review(profile):
    with LearningStore(profile).changing_learner("hiragana") as learner:
        learner.memories = {it: Memory(1, 5, ago(2), ago(1)) for it in "あい"}


def test_the_home_screen_marks_each_task(profile):
    Played(f"choose Daily cave; wait 1; {GIVE_UP}", "parasites", profile)
    begin(profile, "espionage", TODAY)
    leave_two_to_review(profile)
    text = Played("", profile=profile).text
    for words in ("○ Mission", "✓ Cave", "○ Infection", "○ Puzzle", "◐ Case", "○ 2 to review"):
        assert words in text
    assert "Arcade streak: 1 day" in text
    assert "▸ Review" in Played("press down down down down down tab enter", profile=profile).text


def test_a_click_on_a_task_opens_its_game():
    lines = Played("").text.split("\n")
    row = next(at for at, line in enumerate(lines) if "○ Case" in line)
    assert "▸ Daily case" in Played(f"click {lines[row].index('Case')} {row}").text


@pytest.mark.parametrize(
    ("keys", "title", "item"),
    [
        ("tab tab tab", "Parasites", "Daily infection"),
        ("down right", "Parasites", "Daily cave"),
        ("down down tab left", "Parasites", "Daily infection"),
        ("down tab tab escape", "Parasites", "New game"),
        ("tab left down", "Parasites", "New game"),
    ],
)
def test_keys_lead_to_each_task_and_back_to_the_menu(keys, title, item):
    text = Played(f"press {keys} enter").text
    assert f"› {title}" in text and f"▸ {item}" in text


def test_a_later_try_says_so_in_its_result_and_its_summary(profile):
    script = f"choose Daily cave; wait 1; {GIVE_UP}; expect First try; choose Play again; wait 1"
    script += f"; {GIVE_UP}; expect A later try; choose Copy summary"
    summary = Played(script, "parasites", profile).arcade.clipboard
    assert summary.startswith("Glyphcade Parasites: cave of 2026-03-14 (a later try)\n")


def test_a_daily_ends_with_a_summary_and_any_other_game_does_not(profile):
    begin(profile, "parasites", ago(1))
    script = f"choose Daily cave; wait 1; {GIVE_UP}; expect Streak: 2 days; choose Copy summary"
    assert Played(script, "parasites", profile).arcade.clipboard.split("\n") == [
        "Glyphcade Parasites: cave of 2026-03-14",
        "0 points, level 1, 0:01",
        "Streak: 2 days",
    ]
    ended = Played(f"choose New game; wait 1; {GIVE_UP}", "parasites", profile).text
    assert "Play again" in ended and "Copy summary" not in ended


def test_an_infections_summary_has_its_score_and_how_far_it_came(profile):
    script = f"choose Daily infection; press right; wait 1; {GIVE_UP}; choose Copy summary"
    _, how, where, _ = Played(script, "parasites", profile).arcade.clipboard.split("\n")
    assert how == "1 point. Gave up" and where.startswith("Cave 1 of")


def test_a_boards_summary_is_worded_for_a_friend(profile):
    setup = daily_game(load_game("once-a-pawn"), TODAY, {"level": "normal"}, TODAY)
    summary = Played(f"{GIVE_UP}; choose Copy summary", setup, profile).arcade.clipboard
    assert summary.split("\n")[1] == "Lost to Normal on turn 1"


def test_tab_comes_in_at_a_task_that_is_left(profile):
    Played(f"choose Daily cave; wait 1; {GIVE_UP}", "parasites", profile)
    assert "▸ Daily infection" in Played("press down tab enter", profile=profile).text


def test_the_card_names_each_games_daily_once(profile):
    leave_two_to_review(profile)
    assert "Daily case: not played" in Played("press down down down", profile=profile).text
    assert "Today: 2 to review" in Played("press down down down down", profile=profile).text


def test_a_best_names_its_mode_and_nothing_scored_is_none(profile):
    Played(f"choose New game; {GIVE_UP}", "parasites", profile)
    assert best_words(profile, "parasites") == "no score yet"
    played = Played(f"choose Infection; press right; wait 6; {GIVE_UP}", "parasites", profile)
    assert best_words(profile, "parasites") == f"{played.run.status.score} points in Infection"


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_tasks_item_is_on_its_title_screen(profile, game):
    leave_two_to_review(profile)
    items, text = ui_of(game).task_items, Played("", game, profile, by_hand=True).text
    assert set(items) <= {it.name for it in agenda_of(profile, TODAY).tasks[game]}
    assert all(label in text for label in items.values())


def test_a_guests_daily_shows_as_played(profile):
    profile = Profile(profile.database, Accounts(profile.database).admit_guest("192.0.2.1"))
    setup = daily_game(load_game("parasites"), TODAY, {}, TODAY)
    Played(f"wait 1; {GIVE_UP}", replace(setup, unranked=Unranked.GUEST), profile)
    text = Played("choose Parasites; expect   played; press escape", profile=profile).text
    assert "✓ Cave" in text and "Daily cave: played" in text
