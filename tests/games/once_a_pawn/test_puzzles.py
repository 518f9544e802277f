import datetime
import hashlib
import json
import random
from collections import Counter

import msgspec
import pytest

from games.engine.streaks import streak_of
from games.once_a_pawn import bots
from games.once_a_pawn.actions import Move, notation, parse
from games.once_a_pawn.boards import written_board
from games.once_a_pawn.movement import strikes
from games.once_a_pawn.progress import PawnProgress
from games.once_a_pawn.puzzles.catalogue import Puzzle, all_puzzles, puzzle_of
from games.once_a_pawn.puzzles.prover import Prover
from games.once_a_pawn.puzzles.solving import main_line
from games.once_a_pawn.turns import after, legal_plies
from maps.chessboard.squares import ONLY
from saves.profile import open_local_profile
from tests.support.boards import position
from tests.support.playing import new_run
from tui.games.once_a_pawn.puzzle_words import IDEAS, account_of

DAY = datetime.date(2026, 3, 14)


def wins_by_brute_force(where, moves):
    king = ONLY[where.opponent.king]
    if any(reach & king for reach in strikes(where, where.to_move).values()):
        return True
    return moves > 1 and any(works_by_brute_force(where, it, moves) for it in legal_plies(where))


def works_by_brute_force(where, ply, moves):
    later = after(where, ply)
    answers = (after(later, reply) for reply in legal_plies(later))
    return all(it.to_move == where.to_move and wins_by_brute_force(it, moves - 1) for it in answers)


def crowded_corner(seed):
    """A walled field of 5×5, where pins, recruits and zugzwang are common."""
    chance = random.Random(seed)
    squares = [f"{file}{rank}" for file in "abcde" for rank in range(1, 6)]
    chance.shuffle(squares)
    blue, red = (
        " ".join(it + squares.pop() for it in ["K", *chance.choices("PNBRQCW", k=count)])
        for count in (chance.randint(2, 4), chance.randint(0, 4))
    )
    land = "~a6:f7 ~f1:g7 " + " ".join("T" + squares.pop() for _ in range(chance.randint(2, 7)))
    stocks = chance.choices([(0, 0), (60, 30), (200, 200)], k=2)
    return position(blue, red, land, *stocks)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moves", "seeds"), [(2, 150), (3, 30), pytest.param(3, 1000, marks=pytest.mark.exhaustive)]
)
def test_the_prover_agrees_with_brute_force(moves, seeds):
    won = 0
    for where in map(crowded_corner, range(seeds)):
        if not wins_by_brute_force(where, 1):
            right = {it for it in legal_plies(where) if works_by_brute_force(where, it, moves)}
            assert set(Prover().solutions(where, moves)) == right
            won += bool(right)
    assert won


def some_puzzles():
    quick = [it for it in all_puzzles() if it.moves < 4][::60]
    slow = [it for it in all_puzzles() if it not in quick]
    return [
        *(pytest.param(it, id=str(it.id)) for it in quick),
        *(pytest.param(it, id=str(it.id), marks=pytest.mark.exhaustive) for it in slow),
    ]


@pytest.mark.parametrize("puzzle", some_puzzles())
def test_a_puzzle_has_one_solution_which_takes_all_its_moves(puzzle):
    where, prover = puzzle.position(), Prover()
    assert not prover.wins(where, puzzle.moves - 1)
    assert [*map(notation, prover.solutions(where, puzzle.moves))] == [puzzle.solution]
    line = main_line(where, parse(puzzle.solution), puzzle.moves)
    assert account_of(where, line).startswith(f"The idea was {IDEAS[puzzle.idea].name}: ")
    run = new_run("once-a-pawn", puzzle=puzzle.id)
    while (seat := run.status.to_act) is not None:
        run.act(bots.choose(run.view(), "normal", 0), seat)
    assert (run.status.outcome, run.status.score, run.status.table) == ("won", puzzle.moves, None)


@pytest.mark.parametrize(
    ("blue", "red", "line", "account"),
    [
        (
            "Ka1 Rc31 Rd5",
            "Kp32 Pz3",
            "d5-d32 p32-q32 d32-q32",
            "a chase: the rook attacks from d32, and the king on p32 runs out of squares",
        ),
        (
            "Ka1 Rc31 Rd32 Ng32",
            "Kp32 Bi27",
            "g32-f30 p32-q32 d32-q32",
            "a block: the knight steps to f30, and cuts off the bishop on i27",
        ),
        (
            "Ka1 Rc31 Rd5 Rd4",
            "Kp32 Bi27",
            "d5-d32 i27-d32 d4-d32 p32-q32 d32-q32",
            "a sacrifice: the rook gives itself up on d32, to draw the bishop on i27 there",
        ),
    ],
)
def test_an_idea_is_told_with_its_pieces(blue, red, line, account):
    told = account_of(position(blue, red), [*map(parse, line.split())])
    assert told == f"The idea was {account}."


@pytest.mark.parametrize("right_moves", [0, 1, 2])
def test_a_wrong_move_fails_and_has_an_answer(right_moves):
    puzzle = next(it for it in all_puzzles() if it.moves == 3)
    run = new_run("once-a-pawn", puzzle=puzzle.id, side="red", players=2)
    for seat in (0, 1) * right_moves:
        run.act(bots.choose(run.view(), "classic", 0), seat)
    king = run.state.position.mover.king
    plies = legal_plies(run.state.position)
    run.act(notation(next(it for it in plies if isinstance(it, Move) and it.origin == king)))
    assert (run.status.outcome, run.unranked is None) == ("lost", False)
    escaped = after(run.state.position, parse(bots.choose(run.view(), "normal", 0)))
    assert not Prover().wins(escaped, 2 - right_moves)


def test_the_streak_counts_days_whose_own_puzzle_was_solved_on_the_day():
    progress = PawnProgress(open_local_profile(None))
    days = [DAY + datetime.timedelta(offset) for offset in range(7)]
    progress.enter_puzzle(puzzle_of(days[1]).id, days[1], solved=False)
    for day in (*days[:3], days[4]):
        progress.enter_puzzle(puzzle_of(day).id, day, solved=True)
    record = progress.enter_puzzle(puzzle_of(days[3]).id, days[4], solved=True)
    assert [streak_of(record.days, day).current for day in days[4:]] == [1, 1, 0]
    assert (streak_of(record.days, days[4]).longest, record.missed) == (3, [puzzle_of(days[1]).id])

    other = PawnProgress(open_local_profile(None))
    other.enter_puzzle(puzzle_of(days[3]).id, days[3], solved=True)
    other.merge(progress.export())
    assert streak_of(other.puzzles().days, days[4]).current == 5


@pytest.mark.slow
def test_the_list_keeps_todays_solution_back(glyphcade):
    listed = json.loads(glyphcade("once-a-pawn", "puzzles", "--json").out)
    assert [it["id"] for it in listed if it["solution"] is None] == [puzzle_of(DAY).id]
    for entry, puzzle in list(zip(listed, all_puzzles(), strict=True))[::40]:
        assert written_board("listed", entry["position"]) == puzzle.position()
    assert glyphcade("once-a-pawn", "puzzles").out.count("today's") == 1


def test_a_year_of_puzzles_is_varied_and_each_date_keeps_its_own():
    year = [puzzle_of(DAY + datetime.timedelta(offset)) for offset in range(365)]
    assert sorted(it.id for it in year) == list(range(1, 366))
    lengths = Counter(it.moves for it in year)
    assert (lengths[3] >= 100, lengths[4] >= 20, sorted(lengths)) == (True, True, [2, 3, 4])
    for trait in ("grade", "piece", "idea", "wall"):
        assert len({getattr(it, trait) for it in year}) >= 5
    ideas = Counter(it.idea for it in year)
    assert (len(ideas) >= 10, max(ideas.values()) <= 365 // 4) == (True, True)
    layouts = [(it.board, it.blue, it.red) for it in year]
    assert hashlib.sha256(msgspec.json.encode(layouts)).hexdigest()[:16] == "003e49ede314c471"


@pytest.mark.exhaustive
def test_the_mining_command_prints_proved_puzzles(glyphcade, tmp_path):
    glyphcade("once-a-pawn", "match", "normal", "casual", "--games", 2, "--record", tmp_path / "g")
    mined = glyphcade("once-a-pawn", "mine", *(tmp_path / "g").iterdir(), "--count", 2).out
    puzzles = msgspec.json.Decoder(Puzzle).decode_lines(mined)
    assert [it.id for it in puzzles] == [1, 2]
    for it in puzzles:
        assert [*map(notation, Prover().solutions(it.position(), it.moves))] == [it.solution]
