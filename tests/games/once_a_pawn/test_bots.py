import hashlib
import json

import pytest

from games.once_a_pawn import LEVELS, bots
from games.once_a_pawn.actions import parse
from games.once_a_pawn.ground import ground_of
from games.once_a_pawn.movement import attacked_by, threats_to_king
from games.once_a_pawn.rules import GAME, new_match
from games.once_a_pawn.turns import after, legal_plies
from maps.chessboard.squares import NAMED, ONLY
from tests.support.boards import actions, board, position
from tests.support.matches import play_game, shuffle_the_king, turns_to_beat_a_passive_side
from tests.support.playing import new_run

SEEDS = range(3)


def best(where, seed=0, level="normal"):
    return bots.choose(new_match(where), level, seed)


def wins_in(where, moves):
    """Whether the mover can force the king's capture within so many moves, by brute force."""
    side = where.to_move
    if threats_to_king(where, 1 - side):
        return True
    return moves > 1 and any(forces(where, ply, moves) for ply in legal_plies(where))


def forces(where, ply, moves):
    later = after(where, ply)
    replies = (after(later, reply) for reply in legal_plies(later))
    return all(each.to_move == where.to_move and wins_in(each, moves - 1) for each in replies)


@pytest.mark.parametrize("level", bots.BOTS)
def test_every_bot_takes_the_king_and_passes_when_it_must(level):
    assert best(position("Ka1 Rc3", "Kc20 Qd3"), level=level) == "c3-c20"
    assert best(position(land="^a2:b2 ^b1"), level=level) == "pass"


@pytest.mark.parametrize("level", LEVELS)
def test_a_lost_king_still_has_a_legal_action(level):
    where = position("Ka1 Pz9", "Kaf32 Ra20 Rb20")
    assert best(where, level=level) in actions(where)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("blue", "red", "land", "prey"),
    [
        ("Kj10", "Kj30 Rj2", "Ti9:i11 Tk10:k11", "j10"),
        ("Kj10", "Kaf32 Bd4", "", "j10"),
        ("Ka20 Qj10", "Kaf32 Rj3 Pj2", "Ti11:i20 Tk11:k20 Ta19:b19 Tb20:b22", "j10"),
        ("Ka1 Rj10", "Kaf32 Pj9 Pj7", "", "j10"),
    ],
)
def test_it_does_not_flee_along_the_line_of_fire(blue, red, land, prey, seed):
    where = position(blue, red, land)
    move = parse(best(where, seed))
    assert move.origin == NAMED[prey]
    assert not attacked_by(after(where, move), 1) & ONLY[move.target]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("blue", "red", "capture"),
    [
        ("Kj10 Rb20", "Kaf32 Qj20", "b20-j20"),
        ("Kj10 Ph18", "Kaf32 Qj20 Rj30", "h18-j20"),
        ("Ka1 Qj10 Nk18", "Kaf31 Rj20", "-j20"),
        ("Kj10", "Kaf32 Qk11", "j10-k11"),
    ],
)
def test_it_takes_the_attacker_when_that_beats_running(blue, red, capture, seed):
    assert best(position(blue, red), seed).endswith(capture)


def test_it_leaves_a_defended_pawn_alone():
    assert best(position("Ka1 Qj10", "Kaf31 Pj20 Pj22")) != "j10-j20"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("mark", "kind"), [("T", "camp"), ("^", "mine")])
@pytest.mark.parametrize("stock", [(100, 0), (250, 50), (2000, 2000)])
def test_it_walks_past_a_poor_site_to_build_on_a_rich_one(mark, kind, stock, seed):
    land = f"{mark}d5 {mark}e5 {mark}m8:o11 ~a20:af21"
    match = new_match(position("Ka1 Pd4 Cb2", land=land, stock=stock))
    while kind not in (buildings := match.position.realms[0].buildings).values():
        GAME.apply(match, 0, bots.choose(match, "normal", seed))
        GAME.apply(match, 1, min(actions(match.position)))
        assert match.position.turn < 16
    (site,) = (at for at, building in buildings.items() if building == kind)
    assert ground_of(match.position.terrain).yield_of(kind, site) == 12


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
@pytest.mark.parametrize(
    ("blue", "red", "land"),
    [
        ("Ka1 Rc31 Rd5", "Kp32 Pz3", ""),
        ("Ka1 Qc31 Pad29 Cb5", "Kaf32 Pz3", ""),
        ("Ka1 Nac29 Rd5", "Kaf32 Pz3", "Tae31:ae32 Taf31"),
        ("Ka1 Qad20", "Kaf32", "^af31 ^ae32"),
        ("Ka1 Rc31 Rd32 Pf32", "Kp32 Pz3", ""),
    ],
)
def test_it_finds_a_forced_capture_of_the_king_in_two(blue, red, land, level):
    where = position(blue, red, land, stock=(900, 900))
    assert wins_in(where, 2)
    assert forces(where, parse(best(where, level=level)), 2)


def test_it_sees_such_a_capture_coming():
    where = position("Kp1 Pn5 Rz12", "Kaf32 Rc2 Rd25", "Taa25:aa27", stock=(60, 0))
    assert wins_in(after(where, parse("z12-z13")), 2)
    assert not wins_in(after(where, parse(best(where))), 2)


def test_a_bot_is_repeatable_changes_nothing_and_stays_in_its_budget():
    run = new_run("once-a-pawn", board=board("Kb2 Qc5 Rd9 Pf4 Mh8", "Kz20 Qy25 Rw12 Nk9 Wt14"))
    before, breaths = run.digest(), []
    chosen = bots.choose(run.view(), "normal", 5, lambda: breaths.append(None))
    assert (bots.choose(run.view(), "normal", 5), run.digest()) == (chosen, before)
    assert 2500 // 70 <= len(breaths) < 2500 // 64 + 40


@pytest.mark.slow
@pytest.mark.parametrize("level", ["normal", "hard", "master"])
@pytest.mark.parametrize("attacker", ["Rj16", "Bp17", "Qj16"])
def test_far_ahead_it_gives_no_piece_for_a_pawn_and_a_city(attacker, level):
    where = position(
        f"Kaf32 Qad32 Rn9 Bk8 Pab30 {attacker}", "Kj10 Pj11 Ci10", "~z29:af29 ~z30:z32"
    )
    later = after(where, move := parse(best(where, level=level)))
    assert not attacked_by(later, 1) & ~attacked_by(later, 0) & ONLY[move.target]


@pytest.mark.parametrize("level", ["normal", pytest.param("hard", marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("on_the_city", ["", "Pc3", "Qc3"])
def test_idle_goods_are_spent_though_there_are_checks_to_give(on_the_city, level):
    blue = f"Kb2 Cc3 Rm20 Bp18 Wg5 Mk5 {on_the_city}"
    match = new_match(position(blue, "Kp26 Pq27 Pn27", "Tg7:i8 ^k7:m8", (790, 1052)))
    for _ in range(3):
        GAME.apply(match, 0, bots.choose(match, level, 0))
        GAME.apply(match, 1, shuffle_the_king(match))
    assert "queen@c3" in [played.action for played in match.history]


@pytest.mark.parametrize(
    ("level", "seeds"),
    [
        ("normal", 2),
        pytest.param("normal", 30, marks=pytest.mark.exhaustive),
        pytest.param("hard", 30, marks=pytest.mark.exhaustive),
    ],
)
def test_it_beats_a_passive_side_within_45_turns(level, seeds):
    turns = [turns_to_beat_a_passive_side(level, 9000 + seed) for seed in range(seeds)]
    assert sum(it <= 45 for it in turns) >= 0.9 * seeds


@pytest.mark.parametrize(
    "level",
    [
        pytest.param("normal", marks=pytest.mark.slow),
        pytest.param("hard", marks=pytest.mark.exhaustive),
    ],
)
def test_it_stops_giving_checks_that_lead_nowhere(level):
    assert turns_to_beat_a_passive_side(level, 9029, most=70) <= 70


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_no_plan_is_worth_leaving_a_piece_to_be_taken(level):
    blue, land = "Kb2 Cc3 Rb20 Wg5 Mk5 Bm25", "Tg7:i8 ^k7:m8 ~a29:af29"
    where = position(blue, "Kq32 Pm27 Pr31", land, (1600, 1800))
    assert best(where, level=level).startswith("m25-")


@pytest.mark.parametrize(
    ("seed", "digest"), list(enumerate(["571d8821efc1", "427a11147a6e", "d59a4d4bf22f"]))
)
def test_classic_plays_as_it_did_in_the_first_release(seed, digest):
    match = GAME.start(seed, GAME.check_options({"players": 2}))
    while (side := GAME.status(match).to_act) is not None and len(match.history) < 80:
        GAME.apply(match, side, bots.choose(match, "classic", seed))
    played = " ".join(each.action for each in match.history)
    assert hashlib.sha256(played.encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize(("camps", "is_careless"), [("", True), ("Wd20 Wl20 Wh24", False)])
def test_casual_is_careless_only_against_a_poor_rival(camps, is_careless):
    land = "Ta21:o23 Ti9:i11 Tk10:k11"
    where = position(
        "Kj10 Qb2 Qc2", f"Kj30 Rj2 Pj1 {camps}", land + " Td1:d3 Ta3:c3", head="turn = 20"
    )
    steps = [best(where, seed, "casual") for seed in range(8)]
    assert ("j10-j11" in steps) == is_careless


def test_classic_builds_trains_and_beats_rush_which_buys_nothing():
    result = play_game("once-a-pawn", ("classic", "rush"), 2)
    assert result.winner == 0
    assert result.used.keys() > {"camp", "mine"}
    assert not play_game("once-a-pawn", ("rush", "rush"), 0).used


@pytest.mark.slow
def test_the_commands(glyphcade, write):
    file = write("p.toml", board("Ka1 Cc3", "Kb2", "^a2", (60, 0)))
    assert glyphcade("once-a-pawn", "moves", file).out == "a1-b1\na1-b2\npawn@c3\n"
    assert glyphcade("once-a-pawn", "best", file, "--level", "Hard", "--seed", 3).out == "a1-b2\n"
    assert glyphcade("once-a-pawn", "best", file, "--level", "grand").code == 2
    assert glyphcade("once-a-pawn", "match", "rush", "rush", "--games", 0).code == 2
    tally = json.loads(
        glyphcade("once-a-pawn", "match", "rush", "normal", "--games", 2, "--json").out
    )
    assert (tally["games"], tally["wins"], tally["draws"]) == (2, [0, 2], 0)
