"""What an export and an import may and may not do to an account on a server."""

import pytest
from msgspec.structs import replace

from games.engine.game import GIVE_UP
from games.sneak_ops.career import Badge, Save
from games.sneak_ops.progress import CareerStore
from games.sneak_ops.solver import solve_chunk
from games.sneak_ops.tracker import CareerTracker
from saves.boards import boards_of
from saves.database import Refused
from saves.player_page import page_of
from saves.replays import RECENT
from saves.scores import Leaderboard
from saves.sqlite import SqliteDatabase
from saves.transfer.exporting import export_profile
from saves.transfer.importing import check_export
from saves.transfer.unranked import add_unranked
from tests.support.dailies import YESTERDAY, begin, give_up, rival
from tests.support.missions import daily_run
from tests.support.playing import TODAY, let_bot_play, new_run
from tui.games.registry import find_bad_keys


@pytest.fixture
def laptop(open_profile):
    return open_profile()


@pytest.fixture
def ann(open_profile):
    return rival(open_profile(), "ann")


@pytest.fixture
def carry(tmp_path):
    def carry(source, account, most_bytes=10**7):
        export_profile(source, tmp_path / "p.toml")
        export = check_export(tmp_path / "p.toml", find_bad_keys)
        return add_unranked(account, export, TODAY, most_bytes)

    return carry


def everything(profile):
    sql = profile.database.execute
    return {name: set(sql(f"SELECT * FROM {name}")) for name in SqliteDatabase(None).tables()}


def test_an_import_changes_no_name_rank_first_try_or_choice_of_spectators(laptop, ann, carry):
    laptop.change_settings(colors="256", unheard_of=1)
    give_up(begin(laptop), 9000)
    begin(laptop, "once-a-pawn")
    give_up(begin(ann), 10)
    ann.change_settings(spectators=False)
    before = everything(ann)
    carry(laptop, ann)
    changed = {name for name, rows in everything(ann).items() if rows != before[name]}
    assert changed <= {
        "settings",
        "imported_scores",
        "replays",
        "suspended",
        "suspended_log",
        "progress",
    }
    assert (ann.settings.colors, ann.settings.spectators) == ("256", False)
    assert "unheard_of" not in ann.stored_settings()
    assert (ann.scores.best("parasites").score, ann.scores.best("parasites", TODAY).score) == (
        9000,
        10,
    )
    assert len(ann.replays.all()) == 2 and len(ann.replays.played_here(9)) == 1


def test_what_was_imported_goes_out_again_and_twice_adds_nothing(laptop, ann, carry):
    give_up(begin(laptop), 9000)
    laptop.suspended.begin(let_bot_play(new_run(), 40)).save()
    carry(laptop, ann)
    once = everything(ann)
    carry(laptop, ann)
    carry(ann, ann)
    assert everything(ann) == once
    assert carry(ann, rival(ann, "bo"))[1:3] == (1, 1)


def test_a_first_try_played_on_elsewhere_ends_unranked_beside_the_one_here(laptop, ann, carry):
    here = begin(ann)
    laptop.suspended.begin(let_bot_play(here.run.copy(), 40), here.uid).save()
    carry(laptop, ann)
    imported = ann.suspended.resume(ann.suspended.all()[0])
    assert imported.run.unranked == "imported"
    give_up(imported, 500)
    assert ann.replays.has(imported.uid) and page_of(ann.database, ann.id, TODAY).replays == []
    assert ann.first_tries.is_under_way(here.run.setup, here.uid)
    assert ann.scores.ranking(Leaderboard("parasites")) == []
    carry(laptop, ann)
    assert [it.uid for it in ann.suspended.all()] == [here.uid]


def test_an_imported_replay_neither_opens_replaces_nor_pushes_out_one_from_here(laptop, ann, carry):
    bo = rival(ann, "bo")
    leaders, own = give_up(begin(bo), 70), ann.suspended.begin(new_run(ranked=False))
    give_up(own)
    texts = [ann.replays.text_of(it.uid) for it in (leaders, own)]
    for uid in (*(f"{it:x}" for it in range(RECENT - 2)), leaders.uid, own.uid, "abc"):
        give_up(laptop.suspended.begin(new_run("espionage", ranked=False), uid))
    carry(laptop, ann)
    assert ann.replays.text_of(leaders.uid) != texts[0] == bo.replays.text_of(leaders.uid)
    assert ann.replays.text_of(own.uid) == texts[1]
    assert ann.replays.text_of("abc") and bo.replays.text_of("abc") is None


@pytest.mark.exhaustive
def test_no_checkpoint_of_today_comes_in_nor_is_made_by_an_imported_game(laptop, ann, carry):
    for date in (TODAY, YESTERDAY):
        with CareerStore(laptop).changing_day(date) as day:
            day.badge, day.save = Badge.SILVER, Save(5, [(3, 4)], 1, ticks=900)
    carry(laptop, ann)
    store, run = CareerStore(ann), daily_run()
    assert store.day(YESTERDAY).save and store.day(TODAY).badge == Badge.SILVER
    while not run.state.save:
        solve_chunk(run)
    for reason, is_kept in (("imported", False), (None, True)):
        tracker = CareerTracker(store, replace(run.setup, unranked=reason), run.view(), TODAY)
        tracker._saved_anew = True
        tracker.commit(TODAY)
        assert bool(store.day(TODAY).save) == is_kept


def test_an_import_that_does_not_fit_adds_nothing_and_drops_nothing(laptop, ann, carry):
    give_up(begin(laptop), 9000)
    give_up(ann.suspended.begin(new_run(ranked=False)))
    before = everything(ann)
    with pytest.raises(Refused, match="it may hold"):
        carry(laptop, ann, most_bytes=ann.stored_bytes() + 100)
    assert everything(ann) == before


def test_exporting_unranks_a_game_with_secrets_even_while_it_is_played(ann, tmp_path):
    spies, case, cave = (
        ann.suspended.begin(new_run("espionage")),
        begin(ann, "espionage"),
        begin(ann),
    )
    spies.save()
    assert export_profile(ann, tmp_path / "local.toml").unranked == 0
    assert export_profile(ann, tmp_path / "p.toml", unranks_secrets=True).unranked == 2
    assert [it.setup.unranked for it in ann.suspended.all("espionage")] == ["exported"] * 2
    for slot in (spies, case, cave):
        slot.run.act(GIVE_UP)
        slot.save()
    assert [(it.game, it.daily) for it in ann.scores.history()] == [
        ("espionage", False),
        ("parasites", True),
    ]
    assert boards_of(ann.database, "espionage", str(TODAY))[0].row_of(ann.id).result == "exported"


@pytest.mark.parametrize(
    ("escape", "outcome", "streak"),
    [("export", "lost", 1), ("export", "won", 1), ("hint", "lost", 1), ("hint", "won", 2)],
)
def test_unranking_a_game_on_the_way_saves_no_streak_and_earns_no_win(
    ann, tmp_path, escape, outcome, streak
):
    def end(slot, outcome):
        slot.run.act(GIVE_UP, seat=int(outcome == "won"))
        slot.save()

    first, second, third = (ann.suspended.begin(new_run("espionage", spies=1)) for _ in range(3))
    end(first, "won")
    second.save()
    if escape == "export":
        export_profile(ann, tmp_path / "p.toml", unranks_secrets=True)
    else:
        second.run.act("hint", second.run.status.to_act)
    end(second, outcome)
    end(third, "won")
    best = ann.scores.best("espionage")
    assert (best.score, best.progress) == (2, f"streak {streak}")


def test_an_import_says_what_was_new(laptop, ann, carry):
    give_up(begin(laptop), 9000)
    begin(laptop, "once-a-pawn")
    assert carry(laptop, ann).counts == "scores: 1, suspended games: 1"
    give_up(begin(laptop), 10)
    assert carry(laptop, ann).counts == "scores: 1 new of 2, suspended games: 0 new of 1"
