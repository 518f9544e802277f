import datetime
import json
from itertools import combinations, product

import pytest
from msgspec.structs import replace

import glyphcade as api
from games import open_run
from games.engine.codec import copy_of, fingerprint
from games.engine.game import BadOption, IllegalAction
from games.engine.setups import daily_game
from games.espionage import GRADES
from games.espionage.cases.clues import RELATIONS, Clue, described_by
from games.espionage.cases.explaining import hint, verdict, walk_through
from games.espionage.cases.generator import PHRASINGS, SUBJECTS, deal_case
from games.espionage.cases.observation import case_as_data
from games.espionage.cases.rules import accusation_of, marking_of
from games.espionage.cases.solver import Method, Solver
from games.espionage.cases.suspects import NAMES, SUSPECTS
from games.espionage.cases.wording import COUNTS, sentence_of
from games.espionage.rules import GAME
from saves.agenda import streak_in
from saves.scores import Leaderboard
from tests.support.dailies import begin, first_tries, rival
from tests.support.playing import TODAY, new_run
from tui.kit.look.clusters import wrapped

SEEDS = [range(6), pytest.param(range(6, 200), marks=pytest.mark.exhaustive)]


def lies_if(printed, spies):
    """The numbers of the false clues, from nothing but what `espionage case --json` prints."""

    def is_true(clue):
        if "pairs" in clue:
            return any(list(it) in clue["pairs"] for it in combinations(spies, 2)) == clue["some"]
        return sum(spy in clue["people"] for spy in spies) in clue["counts"]

    return {at for at, clue in enumerate(printed["clues"]) if not is_true(clue)}


@pytest.mark.slow
@pytest.mark.parametrize("seeds", SEEDS, ids=["few", "many"])
@pytest.mark.parametrize("grade", GRADES)
def test_by_brute_force_one_answer_fits_and_every_step_is_true(grade, seeds):
    for seed in seeds:
        case, answer = deal_case(seed, grade)
        printed, names = case_as_data(case), tuple(NAMES[it] for it in answer)
        every = combinations(NAMES, case.spies)
        assert [it for it in every if len(lies_if(printed, it)) == case.lies] == [names]
        steps, lies = Solver(case).steps(), lies_if(printed, names)
        known = steps[-1].after
        assert known.spies == set(answer)
        assert known.cleared.isdisjoint(answer)
        assert known.lies <= lies
        assert known.trusted.isdisjoint(lies)
        assert all(clash & lies for step in steps for clash in step.after.clashes)
        assert {clue for step in steps for clue in step.clues} == set(range(len(case.clues)))
        assert all(name in " ".join(it.text for it in walk_through(case)) for name in names)


@pytest.mark.parametrize("seed", range(6))
def test_each_grade_needs_reasoning_that_the_one_before_does_not(seed):
    def is_solved(grade, hardest):
        solver = Solver(deal_case(seed, grade)[0])
        solver.steps(hardest)
        return solver.is_solved

    assert [is_solved(it, Method.ONE_CLUE) for it in GRADES] == [True, False, False]
    assert [is_solved(it, Method.EITHER_WAY) for it in GRADES] == [True, True, False]


@pytest.mark.slow
def test_the_generator_deals_what_it_always_has():
    dealt = [deal_case(seed, grade) for seed in range(6) for grade in GRADES]
    assert fingerprint(dealt) == "8707c97d9b21cee6"


def test_each_day_of_a_week_has_the_case_that_it_always_has():
    days = [TODAY - datetime.timedelta(it) for it in range(7)]
    states = [open_run(daily_game(GAME, day, {}, TODAY)).state for day in days]
    assert fingerprint([(it.case, it.answer) for it in states]) == "a7a839e64cb98c39"


@pytest.mark.parametrize(
    ("clue", "sentence", "people"),
    [
        (("wears", (0,), (2,)), "Both spies wear hats.", "ABG"),
        (("both", (0, 1), (0,)), "Neither spy wears both a hat and glasses.", "B"),
        (("either", (1, 2), (1,)), "Exactly one spy wears glasses, a scarf or both.", "BC"),
        (("but not", (0, 1), (1,)), "Exactly one spy wears a hat but no glasses.", "AG"),
        (("garments", (2,), (1,)), "Exactly one spy wears just two accessories.", "B"),
        (("next to wearer", (0, 1), (2,)), "Both spies stand just below someone in a hat.", "FGL"),
        (("next to wearer", (0, 2), (2,)), "Both spies stand just left of someone in a hat.", "AF"),
        (("neighbour", (0,), (2,)), "Both spies are neighbours of Ada.", "BFG"),
        (("neighbour wearing", (0, 0), (2,)), "Both spies are hatted neighbours of Ada.", "BG"),
        (
            ("beyond", (6, 0), (1, 2)),
            "At least one spy stands in a higher row than Greta.",
            "ABCDE",
        ),
        (("beyond", (3, 3), (0, 1)), "At most one spy stands further right than Dexter.", "EJOTY"),
        (("in line", (0,), (0,)), "Neither spy stands in Ada's row or column.", "ABCDEFKPU"),
        (("column", (1,), (0,)), "Neither spy stands in column 2.", "BGLQV"),
        (("row", (4,), (0,)), "Neither spy stands in the bottom row.", "UVWXY"),
    ],
)
def test_a_clue_says_what_it_means(clue, sentence, people):
    worn = {0: ("hat",), 1: ("hat", "glasses"), 2: ("scarf",), 6: ("hat",)}
    described = described_by(Clue(*clue), tuple(worn.get(it, ()) for it in SUSPECTS))
    assert (sentence_of(Clue(*clue), 2), "".join(NAMES[it][0] for it in described)) == (
        sentence,
        people,
    )


def test_any_clue_fits_two_lines_of_the_dossier():
    longest = {NAMES.index("Dexter"), 0, 1, 2}
    subjects = [
        (kind, it) for kind in SUBJECTS for it in SUBJECTS[kind] if not it or it[0] in longest
    ]
    phrasings = 0, 1, 2, *range(PHRASINGS - 3, PHRASINGS)
    clues = [
        (Clue(*subject, counts, phrasing), spies)
        for subject, (spies, counts), phrasing in product(subjects, list(COUNTS)[:-3], phrasings)
    ]
    clues += [
        (Clue(kind, (), (it,)), spies) for kind, it, spies in product(RELATIONS, (0, 1), (2, 3))
    ]
    sentences = {sentence_of(*it) for it in clues}
    assert [it for it in sentences if len(it) > 50 and len(wrapped(it, 36)) > 2] == []


def test_a_search_is_true_and_there_are_three():
    run = new_run("espionage", case="easy")
    for action in ("row 1", "Search Column 2", "row 5"):
        run.act(action)
    assert [it.notice for it in run.view().searches] == [
        any(test(who) for who in run.state.answer)
        for test in (lambda it: it < 5, lambda it: it % 5 == 1, lambda it: it >= 20)
    ]
    with pytest.raises(IllegalAction, match="no search left"):
        run.act("row 2")


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("accuse ada", "accuse 2 different"),
        ("accuse ada a", "accuse 2 different"),
        ("accuse ada zed", "nobody here"),
        ("row 1", "has been searched"),
        ("row 6", "not from 1 to 5"),
        ("clue 9 lie", "not from 1 to 6"),
        ("mark ada guilty", "a mark is"),
        ("clock 4", "not from 5"),
        ("", "is not like"),
    ],
)
def test_a_refusal_says_why(action, why):
    run = new_run("espionage", case="easy")
    run.act("row 1")
    run.act("clock 5")
    with pytest.raises(IllegalAction, match=why):
        run.act(action)


@pytest.mark.parametrize(
    "options", [{"case": "x"}, {"case": "easy", "spies": 3}, {"case": "easy", "date": 1}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(BadOption):
        new_run("espionage", **options)


def test_nothing_that_is_seen_holds_the_answer_until_the_case_is_closed():
    run = new_run("espionage", case="hard")
    twin = replace(copy_of(run.state), answer=(0, 1))
    for seat in (0, None):
        assert GAME.view(run.state, seat) == GAME.view(twin, seat)
    assert (run.observe(), run.legal_actions()) == (
        GAME.observe(twin, 0),
        GAME.legal_actions(twin, 0),
    )
    run.act("row 1")
    assert run.view(None).searches[0].notice is None
    run.act("give up")
    assert run.view(None).answer == run.state.answer


@pytest.mark.parametrize("grade", GRADES)
def test_following_the_hints_solves_a_case(grade):
    run = new_run("espionage", 3, case=grade)
    run.act(marking_of(run.state.answer[:1], "cleared"))
    assert hint(run.view()).heading == "Look again"
    run.act(marking_of(run.state.answer[:1], "none"))
    for _ in range(len(walk_through(run.view().case))):
        known = hint(run.view()).known
        marks = {"cleared": known.cleared, "spy": known.spies}
        actions = [marking_of(people, mark) for mark, people in marks.items() if people]
        clues = {"maybe": set().union(*known.clashes), "true": known.trusted, "lie": known.lies}
        actions += [f"clue {it + 1} {mark}" for mark in clues for it in clues[mark]]
        for action in actions:
            run.act(action)
    assert hint(run.view()).heading == "Accuse them"
    assert run.view().marked("spy") == run.state.answer


def test_a_wrong_accusation_is_refuted():
    case, answer = deal_case(0, "easy")
    assert "would be false, but there are no lies" in verdict(case, answer, (0, 1)).text


def test_a_bot_solves_a_case_from_the_dossier():
    run = api.daily_run("espionage", TODAY)
    run.act(api.bot("espionage", "easy").choose(run, 0))
    assert run.status.outcome == "won"


def solve(profile, *actions, date=TODAY, on=None, accused=None):
    slot = begin(profile, "espionage", date, on)
    for action in (*actions, accusation_of(accused or slot.run.state.answer)):
        slot.run.act(action)
    slot.save()
    return slot.run


def test_cases_rank_by_searches_and_then_time_and_only_at_the_first_try(profile):
    solve(profile, "row 1", "clock 5")
    solve(rival(profile, "slow"), "clock 900")
    solve(rival(profile, "quick"), "clock 60")
    spies = len(solve(profile).state.answer)
    solve(wrong := rival(profile, "wrong"), accused=SUSPECTS[:spies])
    assert solve(wrong).unranked == "second try"
    order = ["quick", "slow", profile.name]
    assert first_tries(profile, "espionage") == [
        *((rank, name, 1) for rank, name in enumerate(order, 1)),
        (None, "wrong", "lost"),
    ]
    rows = profile.scores.ranking(Leaderboard("espionage", "medium cases"))
    assert [(it.player, it.result.progress) for it in rows] == list(
        zip(order, ("0 searches 1:00", "0 searches 15:00", "1 search 0:05"), strict=True)
    )
    assert profile.scores.best("espionage") == rows[-1].result


def test_a_streak_is_of_days_whose_case_was_played_on_the_day(profile):
    days = [TODAY + datetime.timedelta(it) for it in range(5)]
    solve(profile, "hint", date=days[0])
    solve(profile, date=days[1])
    solve(profile, date=days[2])
    solve(profile, date=days[3], on=days[4])
    assert [streak_in(profile, "espionage", day).current for day in days] == [1, 2, 3, 3, 0]


def test_the_command_prints_a_days_case_and_never_tomorrows(glyphcade):
    printed = json.loads(glyphcade("espionage", "case", "--date", TODAY, "--json").out)
    assert set(printed) == {"date", "title", "grade", "spies", "lies", "crowd", "clues"}
    assert all(it["text"] in glyphcade("espionage", "case").out for it in printed["clues"])
    by_seed = ["espionage", "case", "--seed", 20260314, "--grade", printed["grade"], "--json"]
    assert json.loads(glyphcade(*by_seed).out)["crowd"] != printed["crowd"]
    for command in (
        "espionage case --date 2026-03-15",
        "play espionage --headless --date 2026-03-15",
        "play espionage --headless --seed 20260315 --option case=hard --option date=2026-03-15",
        "espionage case --grade hard",
    ):
        assert glyphcade(*command.split()).code == 2
