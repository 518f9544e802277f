import gc
import random

import pytest

from games.once_a_pawn import bots
from games.once_a_pawn.actions import Move
from games.once_a_pawn.bots import tactics
from games.once_a_pawn.bots.armies import Try
from games.once_a_pawn.bots.context import SearchContext
from games.once_a_pawn.bots.styles import MASTER
from games.once_a_pawn.bots.tree import WINNING, Tree
from games.once_a_pawn.movement import attacked_by, legal_moves, threats_to_king
from games.once_a_pawn.rules import new_match
from games.once_a_pawn.turns import after
from maps.chessboard.squares import set_of
from tests.support.boards import position

LAND = "Te5 Th8 ^f9 ~i4:j4"
BLUE, RED = "Kc2 Qd4 Rb6 Bg3 Nf5 Pc6 Pg6 Cc3 Wb8", "Kk10 Qj8 Rh11 Be11 Ng9 Pi7 Pd9 Cj10 Mk6"


def melee(seed, plies=24):
    """Walk through one search's tree by moves that often capture, beside the rules' position."""
    chance, where = random.Random(seed), position(BLUE, RED, LAND)
    context = SearchContext(where, MASTER)
    tree = Tree(context)
    node = tree.root
    for _ in range(plies):
        yield context, node, where
        prey = {*where.opponent.units, *where.opponent.buildings}
        moves = [it for it in legal_moves(where) if it.target != where.opponent.king]
        move = chance.choice(
            (chance.random() < 0.4 and [it for it in moves if it.target in prey]) or moves
        )
        spoils = context.capture_value(node.them, move.target)
        node = tree.child(node, Try(0, node.us.places.index(move.origin), move.target, spoils))
        where = after(where, move)


@pytest.mark.parametrize("seed", range(8))
def test_the_searchs_armies_keep_in_step_with_the_rules(seed):
    for _, node, where in melee(seed):
        for army, side in ((node.us, where.to_move), (node.them, 1 - where.to_move)):
            realm, enemy = where.realms[side], where.realms[1 - side]
            assert (army.units, army.buildings) == (realm.units, set_of(realm.buildings))
            assert army.attacks == attacked_by(where, side, enemy.king)
        assert (node.status == WINNING) == bool(threats_to_king(where, 1 - where.to_move))


@pytest.mark.parametrize("seed", range(8))
def test_the_search_tries_only_legal_moves_and_misses_no_capture_or_evasion(seed):
    for context, node, where in melee(seed):
        if node.status == WINNING:
            continue
        scene, legal = (context, node.us, node.them), set(legal_moves(where))

        def moves(tries, node=node, context=context):
            assert all(it.spoils == context.capture_value(node.them, it.target) for it in tries)
            return {Move(node.us.places[it.slot], it.target) for it in tries}

        prey = {*where.opponent.units, *where.opponent.buildings}
        assert moves(tactics.captures(*scene, 9999)) == {it for it in legal if it.target in prey}
        if threats_to_king(where, where.to_move):
            saving = {it for it in legal if not threats_to_king(after(where, it), where.to_move)}
            assert saving <= moves(tactics.evasions(*scene)) <= legal
        else:
            quiet = tactics.flights(*scene, 4) + tactics.defences(*scene, 4)
            assert moves(quiet + tactics.checks(*scene) + tactics.threats(*scene)) <= legal


def test_a_search_is_freed_without_the_garbage_collector(monkeypatch):
    freed = []
    monkeypatch.setattr(SearchContext, "__del__", lambda _: freed.append(None), raising=False)
    gc.disable()
    try:
        bots.choose(new_match(position(BLUE, RED, LAND)), "normal", 0)
        assert freed
    finally:
        gc.enable()
