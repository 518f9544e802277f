import json
from collections import Counter
from itertools import permutations

import pytest

from games.espionage import LEVELS
from games.espionage import odds as odds_module
from games.espionage.bots import BOTS, chance_for
from games.espionage.bots.reading import ReadOdds
from games.espionage.crowd import CROWD
from games.espionage.danger import as_the_enemy_heard_it
from games.espionage.odds import Odds
from tests.support.matches import play_game
from tests.support.playing import new_run
from tests.support.spies import let_bots_play, play, seated, skip
from tui.games.espionage.exposure import Exposure
from tui.games.espionage.notebook import Notebook


def odds(run):
    return Odds.after(run.view(0).record, 0).of_each_person()


def marks(run, *persons):
    entries = Notebook(run.view(0), 0).entries
    return [entries[person].mark for person in persons]


def choice(run, level, seed=0):
    view = run.view(run.status.to_act)
    return BOTS[level](view, chance_for(view, seed))


def test_the_odds_are_those_of_counting_every_pair():
    run = seated("1 row column", "8", "36 block", "21")
    play(run, "row 2", "column 3", "end", "block 29")
    clues = [deed for deed in run.state.record if deed.area]
    pairs = [
        pair
        for pair in permutations(set(CROWD) - {1, 36}, 2)
        if all(any(who in clue.area for who in pair) == clue.notice for clue in clues)
    ]
    assert odds(run) == pytest.approx(
        {it: sum(it in pair for pair in pairs) / len(pairs) for it in CROWD}
    )


@pytest.mark.parametrize(("spies", "seed"), [(1, 0), (1, 1), (2, 2), (2, 3), (2, 4), (3, 5)])
def test_the_notebook_never_clears_a_real_enemy(spies, seed):
    run = new_run("espionage", seed, spies=spies)
    while not run.over:
        chances, enemies = odds(run), run.state.living(1)
        assert all(chances[spy.identity] > 0 for spy in enemies)
        assert sum(chances.values()) == pytest.approx(len(enemies))
        let_bots_play(run, "normal", actions=2)


def test_the_notebook_tells_sure_clues_from_doubtful_and_stale_ones():
    run = seated("1 row row column column", "36 disguise change")
    play(run, "row 2", "column 6")
    assert marks(run, 8, 2, 18, 1) == ["×", "×", "!", ""]
    play(run, "disguise", "end", "row 6", "end")
    assert marks(run, 36, 30) == ["×?", "!"]
    assert 0 < odds(run)[36] < odds(run)[30]
    del run.state.spy.hand[2:]
    play(run, "change")
    assert marks(run, 8, 30, 2) == ["×~", "!~", ""]


def test_a_bait_makes_a_notice_doubtful():
    run = seated("1 row", "36 bait")
    play(run, "end", "bait 8", "end", "row 2")
    assert marks(run, 8, 36) == ["!?", ""]


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_uses_its_teammates_clues(level):
    run = seated("1 assassinate", "21", "2 row column", "36")
    play(run, "assassinate 36", "end", "end", "row 4", "column 3")
    skip(run, 1)
    run.state.spy.hand = ["assassinate", "bait"]
    assert choice(run, level) == "assassinate 21"


def test_easy_forgets_and_normal_does_not():
    run = seated("1 row column row row", "21")
    play(run, "row 4", "column 3", "end", "row 1", "row 2")
    skip(run, 1)
    run.state.spy.hand = ["assassinate"]
    assert (choice(run, "normal"), choice(run, "easy")) == ("assassinate 21", "end")


def test_hard_picks_the_most_telling_search():
    run = seated("1 block column", "36")
    play(run, "block 29")
    assert choice(run, "hard") in ("column 4", "column 5", "column 6")


def test_hard_moves_when_the_searches_close_in_and_not_before():
    for searches, moves in ((("row 1", "column 1"), True), (("row 6", "column 6"), False)):
        run = seated("1", "20 row column", "15", "21")
        play(run, "end", *searches)
        skip(run, 2)
        run.state.spy.hand = ["change", "row"]
        assert (choice(run, "hard") == "change") == moves


@pytest.mark.parametrize("level", LEVELS[2:])
def test_equal_suspects_are_struck_equally_often(level):
    run = seated("1 row assassinate assassinate assassinate", "21")
    play(run, "row 4")
    struck = Counter(choice(run, level, seed) for seed in range(180))
    assert set(struck) == {f"assassinate {it}" for it in range(19, 25)}
    assert max(struck.values()) < 50


@pytest.mark.parametrize("level", LEVELS)
def test_equal_searches_are_chosen_equally_often(level):
    run = seated("1 row", "21")
    chosen = Counter(choice(run, level, seed) for seed in range(150))
    assert all(12 < chosen[f"row {row}"] < 48 for row in range(2, 7))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_heeds_its_teammates_marks(level):
    run = seated("1 row assassinate assassinate", "21")
    play(run, "row 4", *(f"mark {it} innocent" for it in (19, 20, 22, 23)))
    spared = {f"assassinate {it}" for it in (19, 20, 22, 23)}
    assert spared.isdisjoint(choice(run, level, seed) for seed in range(40))
    play(run, "mark 24 suspect")
    assert {choice(run, level, seed) for seed in range(10)} == {"assassinate 24"}


def test_master_reads_that_the_enemy_do_not_search_where_they_stand():
    run = seated("1", "36 row column")
    play(run, "end", "row 3", "column 3")
    chances = ReadOdds.after(as_the_enemy_heard_it(run.view(0).record, 0), 0).of_each_person()
    assert odds(run)[15] == pytest.approx(odds(run)[36])
    assert 0 < max(chances[16], chances[3]) < chances[36] / 2


def test_master_sometimes_searches_its_own_row_as_a_bluff_and_hard_never_does():
    run = seated("1 row", "21")
    bluffs = [
        sum(choice(run, it, seed) == "row 1" for seed in range(60)) for it in ("hard", "master")
    ]
    assert bluffs[0] == 0 < bluffs[1] < 45


def test_odds_that_go_on_from_remembered_ones_are_those_worked_out_afresh():
    run = let_bots_play(new_run("espionage", 3), "master", actions=30)
    heard = as_the_enemy_heard_it(run.view(0).record, 0)
    remembered = ReadOdds.after(heard, 0).of_each_person()
    odds_module._remembered.clear()
    assert ReadOdds.after(heard, 0).of_each_person() == remembered


@pytest.mark.parametrize("seed", range(4))
def test_a_group_knows_what_each_public_search_was_told(seed):
    run = new_run("espionage", seed)
    while not run.over:
        seen = run.view(0).record
        let_bots_play(run, "normal", actions=5)
    for heard, truth in zip(as_the_enemy_heard_it(seen, 0), run.state.record, strict=False):
        is_secret = truth.kind == "around" and truth.seat % 2
        assert heard.notice == (None if is_secret else truth.notice)


def test_the_gauge_fills_as_searches_close_in_and_empties_with_a_new_identity():
    run, levels = seated("8 change", "36 row block"), []
    for actions in (["end"], ["block 29"], ["row 2"], ["change"]):
        play(run, *actions)
        levels.append(Exposure(run.view(0), 0).level(run.state.spies[0].identity))
    assert levels == [0, 1, 4, 0]


def test_a_denied_card_is_never_played():
    results = [play_game("espionage", ("hard-no-row", "hard-no-row"), seed) for seed in range(3)]
    assert all("row" not in it.used and it.used["assassinate"] for it in results)


@pytest.mark.slow
def test_the_match_command(glyphcade):
    result = glyphcade("espionage", "match", "hard", "random", "--games", 6, "--spies", 1, "--json")
    tally = json.loads(result.out)
    assert (tally["games"], sum(tally["wins"]) + tally["draws"]) == (6, 6)
    assert tally["wins"][0] >= 5
    assert glyphcade("espionage", "match", "hard", "easy", "--spies", 5).code == 2
