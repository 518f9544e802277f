import re

import pytest

from games.once_a_pawn import bots
from games.once_a_pawn.actions import notation, parse
from games.once_a_pawn.bots.analysis import DECISIVE, MISTAKE, advise, rate
from games.once_a_pawn.bots.reasons import reason_for
from games.once_a_pawn.review import Review
from maps.chessboard.squares import NAMES
from tests.support.boards import position
from tests.support.playing import new_run
from tui.games.once_a_pawn.explanations import explained


@pytest.mark.parametrize(
    ("blue", "red", "action", "idea", "targets"),
    [
        ("Ka1 Rc3", "Kaf32 Bc20", "c3-c20", "takes", "bishop c20"),
        ("Ka1 Rc3", "Kaf32 Mc20", "c3-c20", "takes", "mine c20"),
        ("Ka1 Rc3", "Kaf32 Pc5", "c3-h3", "escapes", "rook c3"),
        ("Ka1 Rc3", "Kaf32 Ra20", "c3-a3", "saves", "king a1"),
        ("Ka1 Nh8", "Kk12 Qg12", "h8-i10", "advances", "king k12"),
        ("Ka1 Nh9", "Kk12 Qg12", "h9-i11", "forks", "king k12, queen g12"),
        ("Ka1 Rc3", "Kz20", "c3-c20", "threatens the king", "king z20"),
        ("Ka1 Rc3", "Kaf32 Pz20", "c3-c20", "attacks", "pawn z20"),
        ("Ka1 Pc3 Mg3", "Kaf32 Rg20", "c3-e3", "defends", "mine g3"),
        ("Ka1 Pc3", "Kaf32", "camp@c3", "builds", "camp c3"),
        ("Ka1 Cc3", "Kaf32", "rook@c3", "trains", "rook c3"),
        ("Ka1 Cc3 Rc3", "Kaf32", "c3-c2", "clears the city", "city c3"),
        ("Ka1 Pm3", "Kaf32", "m3-o3", "heads for a site", "camp q1"),
    ],
)
def test_the_reason_for_an_action(blue, red, action, idea, targets):
    reason = reason_for(position(blue, red, "Tr2:t4", (900, 900)), parse(action))
    assert reason.idea == idea
    assert ", ".join(f"{kind} {NAMES[at]}" for kind, at in reason.targets) == targets


def test_advice_counts_the_moves_of_a_forced_win_from_blues_side():
    advice = advise(position("Kp32 Pz3", "Ka1 Rc31 Rd5", head='to_move = "red"'))
    assert (notation(advice.best), advice.wins_in, advice.lead) == ("d5-d32", 2, -DECISIVE)
    assert advice.reason.idea == "forces a win"
    assert advise(position("Ka1 Rc3", "Kc20")).wins_in == 1


def test_hanging_a_queen_is_a_blunder_with_its_punishment():
    where = position("Ka1 Qj10", "Kaf31 Pj22")
    rating = rate(where, parse("j10-j20"))
    assert (rating.fault, notation(rating.punishment.best)) == ("blunder", "j22-j20")
    assert rating.advice.lead > 300 > 0 > rating.lead
    best = rate(where, rating.advice.best)
    assert (best.loss, best.fault, best.punishment) == (0, None, None)


@pytest.mark.parametrize(
    ("blue", "red", "words"),
    [
        (
            "Ka1 Nh9",
            "Kk12 Qg12",
            r"The knight on h9 goes to i11, forking the king on k12 and the queen on g12\. "
            r"If red's king goes to \w+, blue's knight takes the queen on g12\.",
        ),
        (
            "Ka1 Rc3 Pz3",
            "Kaf31 Qc20 Pd21",
            r"The rook on c3 takes the queen on c20\. Red's pawn can take the rook in return\.",
        ),
        (
            "Ka1 Rc31 Rd5",
            "Kp32 Pz3",
            r"The rook on d5 goes to d32, and the king falls in 2 moves\. "
            r"If red's king goes to \w+, blue's rook takes the king on \w+\.",
        ),
    ],
)
def test_advice_names_the_piece_the_square_and_what_follows(blue, red, words):
    assert re.fullmatch(words, explained(advise(position(blue, red), nodes=3000)))


def test_missing_a_pawn_is_a_mistake_and_missing_the_king_a_blunder():
    assert rate(position("Ka1 Pj10", "Kaf31 Pj12"), parse("j10-j8")).fault == "mistake"
    assert rate(position("Ka1 Rc3", "Kc20"), parse("a1-a2")).fault == "blunder"


@pytest.mark.slow
def test_a_move_is_a_fault_only_if_the_lead_turns_against_it():
    run = new_run("once-a-pawn", 3, players=2, start="developed")
    while len(run.state.history) < 12:
        run.act(bots.choose(run.view(), "classic", 3), run.status.to_act)
    (review := Review(run.state)).rate_all()
    assert review.signs()
    for index in review.signs():
        gain = review.lead_at(index + 1) - review.lead_at(index)
        assert (gain if run.state.history[index].side else -gain) >= MISTAKE
