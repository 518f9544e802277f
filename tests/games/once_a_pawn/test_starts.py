import datetime

import pytest

from games.engine.game import BadOption, IllegalAction
from games.engine.setups import daily_game
from games.once_a_pawn import ACCEPT_DRAW, DECLINE_DRAW, OFFER_DRAW, SPEC
from games.once_a_pawn.economy import income
from games.once_a_pawn.movement import attacked_by
from games.once_a_pawn.options import DESIGNED_BOARDS, HANDICAPS
from games.once_a_pawn.rules import GAME
from maps.chessboard.squares import opposite, set_of
from tests.support.boards import board, text_of
from tests.support.playing import new_run


def match(seed=0, **options):
    return new_run("once-a-pawn", seed, **options)


def is_quiet(position):
    return not any(
        attacked_by(position, 1 - side) & set_of((*realm.units, *realm.buildings))
        for side, realm in enumerate(position.realms)
    )


@pytest.mark.parametrize(
    ("seed", "name"), [*((it, "generated") for it in range(8)), *enumerate(DESIGNED_BOARDS)]
)
def test_the_developed_start_is_fair_quiet_and_a_legal_board(seed, name):
    run = match(seed, board=name, start="developed")
    position = run.state.position
    blue, red = position.realms
    assert run.setup.rules == 2
    assert red.units == {opposite(at): kind for at, kind in blue.units.items()}
    assert red.buildings == {opposite(at): kind for at, kind in blue.buildings.items()}
    assert sorted(blue.buildings.values()) == ["camp", "city", "mine"]
    assert {*blue.units.values()} >= {"king", "pawn", "knight", "bishop", "rook", "queen"}
    assert min(income(position, blue)) >= 10
    assert is_quiet(position)
    assert match(board=text_of(position), start="developed").state.position == position


def test_only_the_developed_start_has_cities_that_earn():
    for start, earned in (("original", (0, 0)), ("developed", (10, 10))):
        position = match(board=board("Ka1 Cc3 Cc9"), start=start).state.position
        assert income(position, position.mover) == earned


@pytest.mark.parametrize("handicap", HANDICAPS)
def test_a_handicap_is_one_more_unit_and_is_unranked(handicap):
    even, run = match(3, start="developed"), match(3, start="developed", handicap=handicap)
    extra = [
        (side, kind)
        for side, realm in enumerate(run.state.position.realms)
        for at, kind in realm.units.items()
        if at not in even.state.position.realms[side].units
    ]
    assert extra == [HANDICAPS[handicap]]
    assert is_quiet(run.state.position)
    assert GAME.why_unranked(run.setup.options) == "handicap"


def test_a_handicap_needs_room():
    with pytest.raises(BadOption, match="no quiet square"):
        match(board=board(land="~a1:af32 .a1 .af32"), handicap="red-rook")


@pytest.mark.parametrize(
    ("start", "table"), [("original", "hard"), ("developed", "hard developed")]
)
def test_playing_red_ranks_only_a_win_of_reds(start, table):
    for loser, ranked in ((0, table), (1, None)):
        run = match(side="red", level="hard", start=start)
        assert SPEC.seats.opposing(run.setup.options) == [0]
        run.act("give up", loser)
        assert run.status.table == ranked
    assert SPEC.rules_for(table) == run.setup.rules


def test_the_daily_board_is_the_same_whatever_is_asked():
    day = datetime.date(2026, 3, 14)
    asked = {"start": "developed", "side": "red", "handicap": "red-queen"}
    assert daily_game(GAME, day, asked, day) == daily_game(GAME, day, {}, day)


def refuses(run, action, seat):
    with pytest.raises(IllegalAction) as refusal:
        run.act(action, seat)
    return str(refusal.value)


@pytest.mark.parametrize("options", [{"draws": "on"}, {"start": "developed"}])
def test_a_draw_takes_an_offer_and_the_other_sides_consent(options):
    run = match(players=2, **options)
    assert "no draw" in refuses(run, ACCEPT_DRAW, 1)
    run.act(OFFER_DRAW, 0)
    assert "no draw" in refuses(run, ACCEPT_DRAW, 0)
    run.act(DECLINE_DRAW, 1)
    assert "declined" in refuses(run, OFFER_DRAW, 0)
    run.act(run.legal_actions(0)[0], 0)
    run.act(OFFER_DRAW, 0)
    run.act(run.legal_actions(1)[0], 1)
    assert "no draw" in refuses(run, ACCEPT_DRAW, 1)
    run.act(OFFER_DRAW, 0)
    run.act(run.legal_actions(0)[0], 0)
    run.act(ACCEPT_DRAW, 1)
    assert (run.status.outcome, run.status.table) == ("draw", None)


@pytest.mark.parametrize("options", [{"players": 2}, {"draws": "on"}, {"start": "developed"}])
def test_no_draw_is_offered_to_an_ai_or_by_the_first_rules(options):
    assert "this match" in refuses(match(**options), OFFER_DRAW, 0)
