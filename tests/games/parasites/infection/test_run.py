"""A whole run: the way on, the choices, options, dailies, the codex and the bots."""

import re
from pathlib import Path

import pytest

import glyphcade
from games import daily_of
from games.engine.codec import Bits
from games.engine.game import GIVE_UP, BadOption, IllegalAction
from games.engine.snapshot import Snapshot
from games.parasites.infection import numbers
from games.parasites.infection.bot import REACTION, CarefulBot
from games.parasites.infection.codex import Codex, CodexStore
from games.parasites.infection.organs import HEART, WAYS_IN
from games.parasites.infection.state import NEVER, Patch
from games.parasites.infection.tiles import each, spread
from games.parasites.rules import GAME
from saves.recordings import read_recording
from tests.support.caves import play
from tests.support.infections import cues, infection_run, let_bot_infect, room
from tests.support.observing import keys_of, observed
from tests.support.playing import TODAY, new_run

CHECKOUT = Path(__file__).parents[4]


def eat(state, percent):
    state.cave.eaten = -(-state.cave.total * percent // 100)
    return cues(play(state, 1))


def leave(state, percent=75):
    eat(state, percent)
    play(state, 1)
    state.body.place(next(each(state.cave.exit)))
    play(state, 1)


def test_the_way_opens_at_three_quarters_a_short_way_off():
    state = infection_run().state
    assert (eat(state, 74), eat(state, 75)) == ([], ["WayOpened"])
    cave, tiles = state.cave, state.body.tiles
    assert cave.exit & spread(tiles, numbers.FURTHEST_EXIT, cave.inside)
    assert not cave.exit & (spread(tiles, numbers.NEAREST_EXIT, cave.inside) | cave.flesh)


def test_the_fever_creeps_and_then_soars_once_the_way_is_open():
    state = infection_run().state
    state.body.blink = NEVER
    play(state, 300)
    assert state.cave.fever == 2
    eat(state, 75)
    play(state, 300)
    assert state.cave.fever == 17


@pytest.mark.parametrize(("percent", "size"), [(89, 2), (90, 3)])
def test_gorging_starts_the_next_cave_a_size_larger_and_a_shell_regrows(percent, size):
    state = infection_run(mutations="shell").state
    state.body.has_shell = False
    leave(state, percent)
    for _ in range(2):
        play(state, GAME.legal_actions(state, 0)[0])
    assert (state.body.size, state.body.has_shell, state.journey.depth) == (size, True, 2)


@pytest.mark.parametrize("seed", range(4))
def test_a_run_is_seven_different_caves_with_a_choice_of_each_kind_between(seed):
    run, counts = infection_run(seed), []
    while run.state.cave.organ != HEART:
        leave(run.state)
        for verb in ("take", "enter"):
            with pytest.raises(IllegalAction, match=f"choose from: {verb}"):
                run.act("up")
            counts.append(len(observed(run)["offers"]))
            run.act(run.legal_actions()[-1])
    organs = run.state.journey.organs
    assert (len(set(organs)), organs[0] in WAYS_IN) == (7, True)
    assert counts == [3, 2] * 5 + [3, 1]


def test_giving_up_at_the_cards_loses_and_in_the_ending_wins():
    run, won = infection_run(), infection_run()
    leave(run.state)
    won.state.begin("ending")
    for each_run in (run, won):
        each_run.act(GIVE_UP)
    assert (run.status.outcome, run.observe()["offers"], won.status.outcome) == ("lost", [], "won")


@pytest.mark.slow
def test_the_stored_playthrough_wins():
    run = read_recording(CHECKOUT / "tests/replays/parasites-infection.jsonl").play()
    assert (run.status.outcome, len(run.state.journey.organs)) == ("won", 7)


def test_a_snapshot_of_either_mode_is_restored():
    for run in (new_run(), let_bot_infect(infection_run(), lambda view: view.cave.tick > 300)):
        assert Snapshot.of(Snapshot.of(run.state).restore(GAME.state_type)) == Snapshot.of(
            run.state
        )


def test_classic_is_the_default_and_keeps_its_options():
    assert new_run().setup.options == new_run(mode=" Classic").setup.options == {"level": 1}


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"strain": 2}, "strain needs mode=infection"),
        ({"mode": "infection", "strain": 6}, "from 1 to 5"),
        ({"mode": "infection", "level": 8}, "from 1 to 7"),
        ({"mode": "infection", "organ": "spleen"}, "organ must be one of"),
        ({"mode": "infection", "mutations": "wings"}, "a mutation must be one of"),
        ({"mode": "infection", "mutations": "dash spit"}, "only one mutation may be active"),
    ],
)
def test_a_bad_option_is_explained(options, complaint):
    with pytest.raises(BadOption, match=complaint):
        new_run(**options)


def test_mutations_may_be_listed_as_people_type_them():
    assert infection_run(mutations=" Dash, JAWS;jaws ").state.body.mutations == ["dash", "jaws"]


@pytest.mark.parametrize("options", [{"level": 2}, {"organ": "gut"}, {"mutations": "bud"}])
def test_a_head_start_is_unranked_but_a_harder_strain_is_not(options):
    assert (infection_run(**options).unranked, infection_run(strain=5).unranked) == (
        "practice level",
        None,
    )


def test_the_daily_is_its_own_and_always_the_first_strain():
    run = glyphcade.daily_run("parasites", TODAY, mode="infection", strain=4)
    assert (run.state.journey.strain, run.status.table) == (1, "infection")
    assert daily_of(run.setup) != daily_of(glyphcade.daily_run("parasites", TODAY).setup)


def test_the_codex_only_grows_and_each_win_opens_one_strain_up_to_five(profile):
    store = CodexStore(profile)
    assert list(store.export().strains_open) == [1]
    store.add(["gut"], strain_won=2)
    store.merge(Codex(("bud",), strain_won=1))
    assert (store.export().met, store.export().strains_open[-1]) == (("bud", "gut"), 3)
    assert Codex(strain_won=5).strains_open[-1] == 5


def test_the_careful_bot_answers_a_mark_no_sooner_than_a_quarter_of_a_second():
    def actions(is_marked):
        state, bot, chosen = room(40, 20, 2, at=(0, 9), fill="#"), CarefulBot(), []
        if is_marked:
            lane = Bits(sum(state.body.tiles << shift for shift in range(0, 40, 2)))
            state.cave.threats.append(Patch("pill", lane, 0, 36, 99))
        for _ in range(48):
            chosen.append(bot.choose(GAME.view(state, 0)))
            play(state, *filter(None, chosen[-1:]), 1)
        return chosen

    assert actions(True)[:REACTION] == actions(False)[:REACTION]
    assert actions(True) != actions(False)


def test_the_built_in_bot_plays_infection():
    run, bot = infection_run(), glyphcade.bot("parasites", "normal")
    for _ in range(200):
        if action := bot.choose(run, 0):
            run.act(action)
        run.advance()
    assert run.status.score > 30


def test_the_page_lists_every_key_of_the_observation_and_no_other():
    run = infection_run(organ="lungs", level=5)
    seen = let_bot_infect(run, lambda view: view.cave.threats and view.cave.defenders).observe()
    run.state.cave.tick = numbers.BREATH - 1
    table = (
        (CHECKOUT / "docs/parasites-infection.md").read_text("utf-8").split("| Key | Holds |\n")[1]
    )
    firsts = "".join(row.split("|")[1] for row in table.split("\n\n")[0].splitlines())
    assert set(re.findall("`(.+?)`", firsts)) == keys_of([seen, run.observe()])
