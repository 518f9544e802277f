"""The built-in bots and the board games' observations, as a program gets them."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import glyphcade
from games.engine.matches import Result, Tally
from tests.support.spies import play, seated

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("game_id", "level"),
    [("once-a-pawn", " Easy"), ("once-a-pawn", "normal"), ("espionage", "hard-no-bait")],
)
def test_a_bot_gives_a_legal_action_again_and_again_and_changes_nothing(game_id, level):
    run, bot = glyphcade.new_run(game_id, 5), glyphcade.bot(game_id, level, seed=2)
    for _ in range(4):
        seat, before = run.status.to_act, run.digest()
        action = bot.choose(run, seat)
        assert action in run.legal_actions(seat)
        assert (bot.choose(run, seat), run.digest()) == (action, before)
        run.act(action, seat)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("chess", "hard"), "there is no game"),
        (("espionage", "classic"), "choose from: random, easy, normal, hard"),
        (("espionage", "exec:python"), "there is no bot"),
        (("espionage", "hard", -1), "a seed is from 0"),
        (("nichimoto", "hard"), "has no built-in bot"),
    ],
)
def test_a_bot_that_there_is_not_is_refused(arguments, words):
    with pytest.raises(glyphcade.BadOption, match=words):
        glyphcade.bot(*arguments)


def test_a_bot_plays_only_its_own_game_and_only_in_turn():
    run, bot = glyphcade.new_run("once-a-pawn", 1), glyphcade.bot("once-a-pawn", "rush")
    with pytest.raises(glyphcade.IllegalAction, match="not seat 1's turn"):
        bot.choose(run, 1)
    with pytest.raises(glyphcade.BadOption, match="plays once-a-pawn"):
        bot.choose(glyphcade.new_run("espionage", 1), 0)
    run.act(glyphcade.GIVE_UP)
    with pytest.raises(glyphcade.IllegalAction, match="over"):
        bot.choose(run, 0)


def test_once_a_pawn_is_observed_by_square_names_with_rank_32_first():
    terrain = "T" + "." * 31 + "\n" + ("." * 32 + "\n") * 30 + "^" + "." * 31
    blue = 'metal = 5\nwood = 100\nking = ["c3"]\npawn = ["b2"]'
    board = f'terrain = """\n{terrain}"""\n[blue]\n{blue}\n[red]\nking = ["af32"]'
    run = glyphcade.new_run("once-a-pawn", 0, board=board, players=2)
    run.act("mine@b2")
    seen = run.observe(1)
    assert (seen["you"], seen["enemy"], seen["to_move"], seen["turn"]) == ("red", "blue", "red", 1)
    assert (seen["terrain"][0][0], seen["terrain"][31][0], seen["history"]) == (
        "T",
        "^",
        ["mine@b2"],
    )
    assert (seen["blue"]["units"], seen["blue"]["pending"]) == (
        {"c3": "king", "b2": "pawn"},
        "mine@b2",
    )
    assert run.legal_actions(1) == ["af32-ae31", "af32-ae32", "af32-af31"]
    run.act("af32-ae31", 1)
    blue = run.observe(0)["blue"]
    assert (blue["buildings"], blue["income"]["metal"], blue["metal"]) == ({"b2": "mine"}, 1, 6)
    run.act(glyphcade.GIVE_UP)
    assert (run.observe(0)["winner"], run.observe(0)["to_move"]) == ("red", None)


def test_espionage_is_observed_with_spies_numbered_as_on_screen():
    run = seated("1 row assassinate", "2", "9 bait", "4 assassinate")
    play(run, "row 1")
    run.act("mark 5 suspect")
    ours, theirs = run.observe(2), run.observe(1)
    search = {"turn": 1, "spy": 1, "did": "row", "area": [1, 2, 3, 4, 5, 6]}
    assert ours["history"][-1] == search | {"found": True, "identities": [1, None, 9, None]}
    assert theirs["history"][-1] == search | {"identities": [None, 2, None, 4]}
    assert [(it["ally"], it["identity"], it["hand"], it["cards"]) for it in ours["spies"]] == [
        (True, 1, ["assassinate"], 1),
        (False, None, None, 0),
        (True, 9, ["bait"], 1),
        (False, None, None, 1),
    ]
    assert (ours["you"], ours["to_move"], ours["plays_left"]) == (3, 1, 1)
    assert (ours["marks"]["suspect"], theirs["marks"]["suspect"]) == ([5], [])


@pytest.mark.parametrize("game_id", ["once-a-pawn", "espionage"])
def test_the_example_in_the_docs_has_the_keys_of_a_real_observation(game_id):
    section = (DOCS / f"{game_id}.md").read_text("utf-8").partition("## For bots")[2]
    example = json.loads(re.search(r"```json\n(.*?)```", section, re.DOTALL)[1])
    assert list(example) == list(glyphcade.new_run(game_id, 1).observe(0))
    assert [key for key in example if f"`{key}`" not in section] == []


def test_the_python_on_the_page_about_bots_runs(capsys):
    exec(
        re.findall(r"```python\n(.*?)```", (DOCS / "bots.md").read_text("utf-8"), re.DOTALL)[-1], {}
    )
    assert re.fullmatch(r"(black|white) (won|lost)\n", capsys.readouterr().out)


def test_a_tally_counts_from_the_first_bots_side_with_wilsons_interval():
    tally = Tally()
    for number in range(100):
        swapped, winner = number % 2, int(number >= 81)
        forfeit = "late" if number < 3 else None
        tally.add(swapped, Result(winner ^ swapped, 1, Counter(), forfeit))
    report = tally.as_json()
    assert (report["wins"], report["forfeits"]) == ([81, 19], [0, 3])
    assert (report["points"], report["interval"]) == (0.81, [0.7222, 0.8749])
