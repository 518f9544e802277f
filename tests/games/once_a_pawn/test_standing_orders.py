from itertools import pairwise

import pytest

from games.engine.game import MalformedAction
from games.once_a_pawn import turns
from games.once_a_pawn.actions import Move, notation, parse
from games.once_a_pawn.boards import generated_board
from games.once_a_pawn.economy import income
from games.once_a_pawn.movement import attacked_by, destinations
from games.once_a_pawn.rules import new_match, play_and_list
from games.once_a_pawn.standing_orders import (
    StandingOrder,
    after_ply,
    interruption,
    next_step,
    parse_order,
    risk_of,
    turns_of,
    why_not_send,
)
from games.once_a_pawn.wayfinding import good_sites, route
from maps.chessboard.position import BLUE, UNITS
from maps.chessboard.squares import NAMED, NAMES, ONLY, each, set_of
from tests.support.boards import position


def stops(board, origin, goal):
    found = route(board, BLUE, NAMED[origin], NAMED[goal])
    return found and [NAMES[at] for at in found]


def fewest_moves(board, origin):
    """A plain breadth-first search that moves the unit by the rules."""
    board, found, queue = turns.copy_of(board), {origin: 0}, [origin]
    kind, enemy = board.mover.units.pop(origin), board.opponent
    for at in queue:
        board.mover.units[at] = kind
        for target in each(destinations(board, BLUE, at)):
            if target not in found:
                found[target] = found[at] + 1
                queue += [target] * (target not in enemy.units | enemy.buildings)
        del board.mover.units[at]
    return found


@pytest.mark.parametrize("kind", UNITS)
def test_a_route_is_legal_and_as_short_as_any_but_for_a_safe_detour(kind):
    board = generated_board(UNITS.index(kind))
    origin = next(at for at, it in board.mover.units.items() if it == "pawn")
    board.mover.units[origin] = kind
    fewest, fire = fewest_moves(board, origin), attacked_by(board, 1, origin)
    for goal in [*NAMES][::23]:
        way = route(board, BLUE, origin, goal)
        assert (way is None) == (goal not in fewest)
        if way:
            is_safe = not fire & set_of(way[:-1])
            assert fewest[goal] <= len(way) <= fewest[goal] + 2 * is_safe
            walked = turns.copy_of(board)
            for start, stop in pairwise([origin, *way]):
                assert destinations(walked, BLUE, start) & ONLY[stop]
                walked.mover.units[stop] = walked.mover.units.pop(start)


def test_a_route_keeps_out_of_fire_unless_that_is_much_longer():
    assert stops(position("Ka1 Pe5"), "e5", "e11") == ["e7", "e9", "e11"]
    assert "7" not in "".join(stops(position("Ka1 Pe5", "Kaf32 Rz7"), "e5", "e11"))
    gauntlet = position("Ka1 Pe5", "Kaf32 Rz7 Rz8", land="")
    assert stops(gauntlet, "e5", "e11") == ["e7", "e9", "e11"]
    assert risk_of(gauntlet, parse("e5-e7")) == "e7 is under fire"


@pytest.mark.parametrize("seed", range(3))
def test_every_good_site_can_be_built_and_earns_what_it_says(seed):
    board = generated_board(seed)
    board.mover.wood = 10_000
    pawns = [at for at, kind in board.mover.units.items() if kind == "pawn"]
    sites, pawn = good_sites(board, BLUE, pawns), pawns[0]
    assert {site.kind for site in sites} == {"camp", "mine"}
    for site in sites:
        orders, before = [StandingOrder(pawn, site.at, site.kind)], sum(income(board, board.mover))
        while orders:
            ply = next_step(board, orders).ply
            assert not turns.why_not(board, ply)
            turns.play(board, ply)
            orders = after_ply(orders, ply, board, BLUE)
            turns.play(board, None)
        assert sum(income(board, board.mover)) == before + site.earns
        pawn = site.at


def test_an_order_follows_a_unit_that_dodges_and_ends_with_one_that_is_taken():
    board, orders = position("Ka1 Pe5", "Kaf32 Rf20"), [parse_order("go e5 e11")]
    assert turns_of(board, BLUE, orders[0]) == 3
    for action, left in (("e5-f5", [parse_order("go f5 e11")]), ("f20-f5", [])):
        turns.play(board, parse(action))
        assert (orders := after_ply(orders, parse(action), board, BLUE)) == left


def test_a_pawn_that_cannot_pay_lets_the_next_order_go_first():
    board = position("Ka1 Pe5 Pk5", land="Tf7:h8", stock=(20, 0))
    waiting, walking = parse_order("go e5 e5 camp"), parse_order("go k5 k9")
    assert next_step(board, [waiting]) == "a camp needs 40 more wood"
    assert next_step(board, [waiting, walking]).ply == Move(NAMED["k5"], NAMED["k7"])


@pytest.mark.parametrize(
    ("line", "objection"),
    [
        ("go e6 e9", "you have no unit on e6"),
        ("go e5 f7", "f7 is forest, which cannot be entered"),
        ("go a1 e9 camp", "only a pawn builds"),
        ("go e5 m9 camp", "the camp on k9 is within 6 squares"),
        ("go e5 k9 city", "nothing can be built on k9"),
        ("go e5 e25", "the pawn on e5 has no way to e25"),
        ("Send E5 to K12", None),
    ],
)
def test_an_order_that_cannot_be_done_says_why(line, objection):
    board = position("Ka1 Pe5 Wk9", land="Tf7 ~a20:af21")
    assert why_not_send(board, BLUE, parse_order(line)) == objection


def test_only_a_line_that_begins_as_an_order_is_read_as_one():
    assert parse_order("g5-g7") is None
    with pytest.raises(MalformedAction, match="like go c3 k9"):
        parse_order("go e5 zz9")


@pytest.mark.parametrize(
    ("actions", "wood", "news"),
    [
        ("e5-e6 af32-af31", 0, None),
        ("e5-e6 z20-e20", 0, "your pawn on e6 is attacked"),
        ("e5-g5 af32-af31", 0, "you took a mine"),
        ("e5-e6 z20-z9", 0, "you lost a pawn"),
        ("e5-e6 af32-af31", 55, "you can afford a pawn"),
        ("e5-e6 af32-af31", 60, None),
    ],
)
def test_what_stops_playing_on(actions, wood, news):
    match = new_match(position("Ka1 Pe5 Pz9 Cb3 Wk9", "Kaf32 Rz20 Mg5", "Tk10:m11", (wood, 0)))
    for action in actions.split():
        play_and_list(match, parse(action))
        assert match.history[-1].action == notation(parse(action))
    assert interruption(match.opening, match.position, match.history, BLUE) == news
