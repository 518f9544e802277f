"""New match's options, draws, Review, puzzles and the campaign, as they are played."""

from typing import get_args

import pytest

from games import open_run
from games.once_a_pawn.actions import notation, parse
from games.once_a_pawn.bots.reasons import Idea
from games.once_a_pawn.campaign.battles import BATTLES
from games.once_a_pawn.progress import PawnProgress
from games.once_a_pawn.puzzles import catalogue
from games.once_a_pawn.puzzles.solving import main_line
from games.once_a_pawn.turns import exposes_king, legal_plies
from maps.chessboard.reader import parse_board
from saves.recordings import parse_recording
from tests.replays.once_a_pawn_battles import FOLDER
from tests.support.boards import board
from tests.support.playing import TODAY, Played, new_run
from tui.games.once_a_pawn import explanations, puzzle_words
from tui.games.once_a_pawn.chapters import CHAPTERS

pytestmark = pytest.mark.slow

GAME = "once-a-pawn"
GIVE_UP = "press p; choose Give up; choose Give up"


def typed(*lines):
    return "; ".join(f"type :{line}; press enter" for line in lines)


def test_new_match_opens_on_the_developed_start_except_under_a_script():
    for by_hand, start in ((True, "developed"), (False, "original")):
        game = Played("choose New match; choose Start", GAME, by_hand=by_hand)
        assert game.run.setup.options["start"] == start


def test_red_is_played_from_its_own_side_of_the_board():
    form = "choose New match; choose Play as; choose Handicap; expect Blue +knight; choose Start"
    game = Played(f"{form}; press f p up enter z f p up enter", GAME)
    state = game.run.state
    assert [played.side for played in state.history] == [0, 1, 0]
    move = parse(state.history[1].action)
    assert move.target > move.origin
    assert "knight" in state.opening.realms[0].units.values()


def test_a_win_as_red_is_called_a_win():
    setup = new_run(GAME, board=board("Ka1", "Kz9 Rb9 Rz2 Rz1"), side="red", level="classic").setup
    Played("press v enter; wait 1.1; expect The spell is broken", setup)


def test_two_at_a_keyboard_can_agree_a_draw():
    offer = "choose New match; press down left up enter p; choose Offer a draw; expect Blue offers"
    assert not Played(f"{offer}; press escape; expect Red declines", GAME).run.over
    game = Played(f"{offer}; choose Accept the draw; wait 1.1; expect A draw was agreed", GAME)
    assert game.run.status.outcome == "draw"


def reviewed(script, profile=None):
    setup = new_run(GAME, board=board("Kc2 Qe5 Pb2", "Kaf32 Rk20 Pae31"), level="classic").setup
    return Played(
        f"{typed('e5-k5')}; {GIVE_UP}; choose Review; {script}", setup, profile, (140, 45)
    )


def test_review_marks_a_blunder_with_why_and_a_better_move():
    game = reviewed("expect Blue: 0 mistakes, 1 blunder; press tab; expect Turn 1: a blunder")
    for words in ("e5-k5 ??", "Now the rook on k20 takes the", "Better: ★", "pawns ahead"):
        assert words in game.text


def test_a_reviewed_position_can_be_played_on_or_saved(profile, home):
    game = reviewed("press tab enter; choose Try that move again")
    assert (game.run.state.history, game.run.unranked) == ([], "custom board")
    game = reviewed(
        "press tab enter; choose Save as a board file; choose Back; choose Play on as red", profile
    )
    (saved,) = (home / "boards").iterdir()
    assert parse_board(saved, saved.read_text()) == game.run.state.opening
    assert game.run.state.person == game.run.status.to_act == 1


def test_reviewing_todays_daily_asks_first():
    script = f"choose Daily board; choose Start; press tab up enter; {GIVE_UP}; choose Review"
    text = Played(script, GAME).text
    assert ("Spoil this daily?" in text, "Review anyway" in text) == (True, True)


def test_every_idea_has_words():
    assert set(explanations.WORDS) == set(get_args(Idea))
    assert set(puzzle_words.IDEAS) == set(get_args(catalogue.Idea))


def test_todays_puzzle_can_be_failed_and_then_solved_for_the_streak():
    puzzle = catalogue.puzzle_of(TODAY)
    start, solution = puzzle.position(), parse(puzzle.solution)
    wrong = next(it for it in legal_plies(start) if it != solution and not exposes_king(start, it))
    right = map(notation, main_line(start, solution, puzzle.moves)[::2])
    game = Played(
        f"choose Puzzles; choose Daily puzzle; expect Blue to move; {typed(notation(wrong))}; "
        f"wait 1.1; expect The idea is; choose Show the answer; expect Play {puzzle.solution}; "
        f"choose Back; choose Try again; {typed(*right)}; "
        "wait 1.1; expect The idea was; expect Streak: 1 day; choose Puzzles; expect ··●",
        GAME,
    )
    record = PawnProgress(game.profile).puzzles()
    assert record.solved == record.missed == [puzzle.id]


def test_a_daily_puzzle_that_is_given_up_counts_as_played_and_has_a_summary():
    game = Played(
        f"choose Puzzles; expect not played; choose Daily puzzle; {GIVE_UP}; "
        "choose Copy summary; expect Not solved:; choose Back; choose Puzzles; press escape; "
        "expect Puzzles           played",
        GAME,
    )
    assert PawnProgress(game.profile).puzzles().days == [TODAY]


def test_the_archive_opens_a_puzzle_whose_hints_name_the_piece_and_then_the_move():
    puzzle = min(catalogue.all_puzzles(), key=lambda it: (it.grade, it.id))
    game = Played(
        f"choose Puzzles; choose {catalogue.GRADE_NAMES[puzzle.grade]}; choose Puzzle {puzzle.id}; "
        f"press v; expect Use the; press v; expect Play {puzzle.solution}; press enter",
        GAME,
    )
    assert game.run.state.history[0].action == puzzle.solution


def test_battles_open_in_order_and_a_lost_one_can_be_fought_again():
    game = Played(
        "choose Campaign; choose 2 Timber and Ore; expect Win battle 1 first; choose 1 The Waking; "
        f"press enter v; expect nearer; {GIVE_UP}; expect You gave up; choose Fight it again",
        GAME,
    )
    assert (game.run.state.battle, game.run.over) == (1, False)
    assert PawnProgress(game.profile).battles() == {}


def test_the_last_battle_ends_the_story(profile):
    recording = parse_recording("battle", (FOLDER / "8.jsonl").read_text())
    *earlier, last = open_run(recording.setup, recording.log).state.history
    run = open_run(recording.setup)
    for played in earlier:
        run.act(played.action, played.side)
    profile.suspended.begin(run).save()
    ending = "wait 1.1; choose The end; expect knees; press enter; expect 1 of 8"
    Played(f"choose Continue; choose Resume; {typed(last.action)}; {ending}", profile=profile)


@pytest.mark.parametrize("number", BATTLES)
def test_each_lesson_fits_the_smallest_screen(number):
    text = Played("", new_run(GAME, battle=number).setup).text
    assert CHAPTERS[number].lesson.split()[-1] in text


def test_a_battles_orders_lead_to_its_marks_and_to_no_site_that_cannot_be_paid_for():
    script = "choose Campaign; press enter enter; press o; expect Marked squares; expect Go to v12"
    assert "Good sites" not in Played(script, "once-a-pawn").text
