import pytest

from games.engine.game import GIVE_UP, BadOption, IllegalAction, MalformedAction
from games.once_a_pawn.actions import notation, parse
from games.once_a_pawn.economy import income
from games.once_a_pawn.numbers import NUMBERS
from maps.chessboard.squares import NAMED, NAMES
from tests.support.boards import actions, board, position
from tests.support.playing import new_run

RICH = 5000, 5000


def match(*arguments, players=2, **options):
    return new_run("once-a-pawn", board=board(*arguments, **options), players=players)


def play(run, *moves):
    for move in moves:
        run.act(move, run.status.to_act)
    return run.state.position


def targets(where, origin):
    return {action.split("-")[1] for action in actions(where, f"{origin}-")}


def named(layer):
    return {NAMES[square]: kind for square, kind in layer.items()}


def test_each_side_starts_with_a_king_a_city_three_pawns_and_its_stock():
    run = new_run("once-a-pawn")
    assert run.status.to_act == 0
    for realm in run.state.position.realms:
        assert sorted(realm.units.values()) == ["king", "pawn", "pawn", "pawn"]
        assert (list(realm.buildings.values()), realm.wood, realm.metal) == (["city"], 250, 50)


def test_nothing_is_free():
    assert all(price.wood + price.metal > 0 for price in NUMBERS[1].prices.values())


@pytest.mark.parametrize(
    ("piece", "count", "some"),
    [
        ("P", 16, {"j11", "j12", "l12", "h8", "l10"}),
        ("N", 8, {"k12", "l11", "h9"}),
        ("B", 9 + 22 + 9 + 9 + 4, {"a1", "af32", "s1", "j11", "i10"}),
        ("R", 62, {"j1", "j32", "a10", "af10"}),
        ("Q", 62 + 49, {"j32", "af32", "a19"}),
    ],
)
def test_how_each_unit_moves(piece, count, some):
    reached = targets(position(f"Kb1 {piece}j10", "Kae32"), "j10")
    assert len(reached) == count
    assert some <= reached


def test_the_king_steps_one_square_even_into_fire():
    assert targets(position("Kb2", "Kaf32 Ra20"), "b2") == set("a1 a2 a3 b1 b3 c1 c2 c3".split())


@pytest.mark.parametrize(("mark", "reach"), [("T", 1), ("~", 1), ("^", 1), ("=", 31), (".", 31)])
def test_only_open_ground_and_bridges_can_be_entered(mark, reach):
    where = position("Kb1 Ra1", land=f"{mark}a3")
    assert len(targets(where, "a1")) == reach


def test_a_diagonal_step_needs_only_its_own_square():
    assert targets(position("Ka1", land="~a2 ^b1"), "a1") == {"b2"}


def test_a_pawn_cannot_jump_but_a_knight_leaps_over_anything():
    walls = {"blue": "Kz1 Pa2", "red": "Kaf32 Mb2", "land": "~b1"}
    assert targets(position(**walls | {"blue": "Kz1 Pa2 Pa1"}), "a1") == {"b2"}
    assert targets(position(**walls | {"blue": "Kz1 Pa2 Na1"}), "a1") == {"b3", "c2"}


def test_no_move_wraps_round_the_edge():
    assert targets(position("Ka1 Naf10"), "af10") == {"ae12", "ae8", "ad11", "ad9"}


@pytest.mark.parametrize(("blue", "red"), [("Wa4", ""), ("", "Wa4"), ("", "Pa4")])
def test_a_move_ends_at_a_building_of_either_side_or_at_an_enemy(blue, red):
    assert targets(position(f"Kb1 Ra1 {blue}", f"Kaf32 {red}"), "a1") == {"a2", "a3", "a4"}


def test_entering_an_enemy_building_takes_it_and_the_unit_on_it():
    after = play(match("Kb1 Ra1", "Kaf32 Ma9 Qa9"), "a1-a9")
    blue, red = after.realms
    assert (named(blue.buildings), red.buildings) == ({"a9": "mine"}, {})
    assert named(red.units) == {"af32": "king"}


def test_taking_the_king_wins_and_scores_the_turn():
    run = match("Kb1 Ra1", "Ka9", head="turn = 41", players=1)
    play(run, "a1-a9")
    assert (run.status.outcome, run.status.score, run.status.table) == ("won", 41, "normal")
    run = match("Ka1", "Kaf32 Ra9", head='to_move = "red"')
    play(run, "a9-a1")
    assert (run.status.outcome, run.status.table) == ("lost", None)


def test_pass_is_legal_only_when_nothing_else_is():
    with pytest.raises(IllegalAction, match="only"):
        play(match(), "pass")
    walled = {"land": "^a2:b2 ^b1"}
    assert actions(position(**walled)) == {"pass"}
    assert play(match(**walled), "pass").to_move == 1
    assert actions(position("Ka1 Cj9", stock=(60, 0), **walled)) == {"pawn@j9"}


def test_the_match_is_drawn_after_300_turns_each():
    run = match(head="turn = 300")
    play(run, "a1-a2")
    assert not run.over
    play(run, "af32-af31")
    assert (run.status.outcome, run.status.score) == ("draw", 300)


def test_a_side_acts_only_in_its_turn_and_may_resign_at_any_time():
    run = match()
    with pytest.raises(IllegalAction, match="blue's turn"):
        run.act("af32-af31", 1)
    run.act(GIVE_UP, 1)
    assert run.status.outcome == "won"


@pytest.mark.parametrize(
    ("blue", "red", "land", "order", "cause"),
    [
        ("Pj10", "", "=j10", "city@j10", "bridge"),
        ("Pj10 Mj10", "", "", "camp@j10", "mine here"),
        ("Nj10", "", "", "camp@j10", "only a pawn"),
        ("Pj10 Wp16", "", "", "camp@j10", "p16 is within 6"),
        ("Pj10", "Md4", "", "mine@j10", "d4 is within 6"),
        ("Pj10", "Pp10 mine@p10", "", "mine@j10", "p10 is within 6"),
        ("Cj10 Pj10", "", "", "rook@j10", "must leave"),
        ("Cj10", "", "", "king@j10", "cannot be trained"),
        ("Mj10", "", "", "pawn@j10", "only a city"),
        ("", "Cj10", "", "pawn@j10", "only a city"),
    ],
)
def test_an_order_that_cannot_be_placed_says_why(blue, red, land, order, cause):
    with pytest.raises(IllegalAction, match=cause):
        play(match(f"Ka1 {blue}", f"Kaf32 {red}", land, RICH), order)


def test_only_buildings_of_one_kind_keep_their_distance():
    where = position("Ka1 Pj10 Wq17 Mk10 Cj11", stock=RICH)
    assert {order for order in actions(where) if order.endswith("@j10")} == {"camp@j10", "city@j10"}


@pytest.mark.parametrize("kind", NUMBERS[1].prices)
def test_an_order_costs_its_price_at_once_and_finishes_next_turn(kind):
    price, order = (
        NUMBERS[1].prices[kind],
        f"{kind}@{'j10' if kind in ('camp', 'mine', 'city') else 'c3'}",
    )
    with pytest.raises(IllegalAction, match="needs 1 more wood"):
        play(match("Ka1 Pj10 Cc3", stock=(price.wood - 1, price.metal)), order)
    run = match("Ka1 Pj10 Cc3", stock=price)
    blue = play(run, order).realms[0]
    assert (blue.wood, blue.metal, len(blue.units), len(blue.buildings)) == (0, 0, 2, 1)
    play(run, "af32-af31")
    layer = blue.buildings if order.endswith("j10") else blue.units
    assert (named(layer)[order.split("@")[1]], blue.pending) == (kind, None)


@pytest.mark.parametrize(("order", "raid"), [("camp@j10", "j20-j10"), ("rook@c20", "j20-c20")])
def test_an_order_is_lost_with_its_pawn_or_city(order, raid):
    blue, red = play(match("Ka1 Pj10 Cc20", "Kaf32 Rj20", stock=RICH), order, raid).realms
    assert blue.pending is None
    assert "camp" not in [*blue.buildings.values(), *red.buildings.values()]
    assert "rook" not in blue.units.values()


def test_income_counts_squares_within_three_and_is_paid_after_finishing():
    run = match("Ka1 Pj10 Mu10", land="Tg13:m14 ^g7 ^x13:y13", stock=(60, 0))
    blue = play(run, "camp@j10", "af32-af31").realms[0]
    assert (blue.wood, blue.metal) == income(run.state.position, blue) == (7, 1)


def test_a_position_file_is_the_moment_of_choice():
    where = position("Ka1 Wj10 Pc3 mine@c3", "Kaf32 Cz20 rook@z20", "Tj11")
    assert (where.mover.wood, named(where.mover.buildings)["c3"]) == (0, "mine")
    assert notation(where.opponent.pending) == "rook@z20"


def test_armies_have_a_cap_which_a_file_may_exceed():
    def recruits(pawns, rooks):
        army = [f"Pc{n + 1}" for n in range(pawns)] + [f"Rd{n + 1}" for n in range(rooks)]
        where = position(" ".join(["Ka1 Cz9", *army]), stock=RICH)
        return {order.split("@")[0] for order in actions(where) if order.endswith("@z9")}

    assert recruits(7, 7) == {"pawn", "knight", "bishop", "rook", "queen"}
    assert recruits(8, 6) == {"knight", "bishop", "rook", "queen"}
    assert recruits(7, 8) == recruits(20, 0) == set()


def test_undo_takes_back_a_whole_round_and_unranks_the_match():
    run = new_run("once-a-pawn", board="kings-ford")
    play(run, "o4-m4", "r29-t29")
    before, listed = actions(run.state.position), list(run.state.history)
    play(run, "camp@m4", "q29-q27")
    assert run.unranked is None
    run.act("undo")
    assert (actions(run.state.position), run.state.history) == (before, listed)
    assert (run.state.position.realms[0].wood, run.unranked) == (250, "undo used")
    run.act("undo")
    with pytest.raises(IllegalAction, match="nothing to undo"):
        run.act("undo")


@pytest.mark.parametrize(
    "typed", ["c3-x9", "C3-X9", " c3 x9 ", "c3x9", "c3xx9", "c3 x x9", "c3 to x9"]
)
def test_a_move_may_be_typed_in_the_usual_ways(typed):
    assert notation(parse(typed)) == "c3-x9"


@pytest.mark.parametrize(
    "typed", ["", "c3", "c3-c33", "ag1-a1", "hut@c3", "c3-c9-c4", "c3-c" + "9" * 99]
)
def test_what_is_no_action_is_malformed(typed):
    with pytest.raises(MalformedAction):
        parse(typed)


def test_every_square_has_its_name():
    assert len(NAMED) == 32 * 32
    assert notation(parse("MINE AF32")) == "mine@af32"


def test_options():
    assert new_run("once-a-pawn", level="Easy").setup.options["level"] == "classic"
    assert new_run("once-a-pawn", board="the-isle").unranked is None
    assert match(players=1).unranked == "custom board"
    assert new_run("once-a-pawn", players="2").unranked == "two players"
    for bad in ({"level": "rush"}, {"board": "../x"}, {"board": "name = 1\n"}):
        with pytest.raises(BadOption):
            new_run("once-a-pawn", **bad)
