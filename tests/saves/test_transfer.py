import os
import re

import pytest

from games.engine.game import GIVE_UP
from games.sneak_ops.career import Badge, Save
from games.sneak_ops.progress import CareerStore
from saves.recordings import recording_of
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.support.playing import TODAY, let_bot_play, new_run
from tests.support.years import first_format_export, play_daily
from textfiles.text import BadFile
from tui.games.registry import find_bad_keys


def everything(profile):
    games = [profile.suspended.resume(game) for game in profile.suspended.all()]
    suspended = [(slot.uid, recording_of(slot.run)) for slot in games]
    return (
        profile.name,
        profile.settings,
        profile.scores.history("parasites"),
        suspended,
        CareerStore(profile).export(),
    )


def fill(profile, name, seeds):
    profile.rename(name)
    profile.change_settings(colors="256", keys={"up": ["i"]})
    with (
        CareerStore(profile).changing_career() as career,
        CareerStore(profile).changing_day(TODAY) as day,
    ):
        career.note_playing(TODAY)
        career.award(day, Badge.SILVER, on_the_day=True)
        day.save = Save(5, [(3, 4), (5, 6)], 2, ticks=900)
    for seed in seeds:
        slot = profile.suspended.begin(let_bot_play(new_run(seed=seed), 60 + seed * 20))
        if seed % 2:
            slot.run.act(GIVE_UP)
        slot.save()
    return profile


@pytest.fixture
def exported(profile, tmp_path):
    export_profile(fill(profile, 'Zoë "[b]"', range(4)), tmp_path / "me.toml")
    return tmp_path / "me.toml"


@pytest.mark.slow
@pytest.mark.parametrize(("start", "line_end"), [(b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n")])
def test_an_export_carries_everything_and_importing_twice_adds_nothing(
    profile, exported, start, line_end, open_profile
):
    exported.write_bytes(start + exported.read_bytes().replace(b"\n", line_end))
    other = open_profile()
    for counts in (
        "scores: 2, suspended games: 2",
        "scores: 0 new of 2, suspended games: 0 new of 2",
    ):
        assert import_profile(other, exported, find_bad_keys).counts == counts
        assert everything(other) == everything(profile)


def test_an_import_adds_to_what_is_there(exported, open_profile):
    other = fill(open_profile(), "Bo", [4, 5])
    import_profile(other, exported, find_bad_keys)
    assert (len(other.scores.history("parasites")), len(other.suspended.all())) == (3, 3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (r"glyphcade_profile = 2", "glyphcade_profile = 3", "needs a newer Glyphcade"),
        (r"name = .Zo.*", r'name = "a\\u001b[2J"', "control characters"),
        (r'colors = "256"', 'colors = "plaid"', "colors cannot be 'plaid'"),
        (r"daily = false", "dayly = false", "no key 'dayly'"),
        (r"ascii = false", "ascii = = false", "not valid TOML"),
        (r"up = \[\s*\"i\",\s*\]", 'up = ["p"]', "p is already used for Pause"),
        (r"up = \[\s*\"i\",\s*\]", 'up = ["pickle"]', "not the name of a key"),
        (r"score = \d+", "score = -5", "score must be at least 0"),
        (r"ascii = false", "ascii = 0", "ascii must be true or false"),
        (r'badge\\":2', r'badge\\":9', "badge cannot be 9"),
        (r'digest\\":\\"\w', r'digest\\":\\"x', "differs from what was recorded"),
    ],
)
def test_a_bad_import_names_its_line_and_changes_nothing(
    exported, pattern, replacement, cause, open_profile
):
    text = exported.read_text()
    *_, last = re.finditer(pattern, text.partition("[[replays]]")[0])
    exported.write_text(text[: last.start()] + last.expand(replacement) + text[last.end() :])
    other = fill(open_profile(), "Bo", [4, 5])
    before = everything(other)
    with pytest.raises(BadFile, match=re.escape(cause)) as refusal:
        import_profile(other, exported, find_bad_keys)
    assert refusal.value.line == text.count("\n", 0, last.start()) + 1
    assert everything(other) == before


@pytest.mark.slow
def test_an_export_cut_at_any_line_is_refused(exported, open_profile):
    lines, other = exported.read_text().splitlines(keepends=True), open_profile()
    for count in range(len(lines)):
        exported.write_text("".join(lines[:count]))
        with pytest.raises(BadFile):
            import_profile(other, exported, find_bad_keys)


def test_an_import_brings_back_no_unranked_game_that_has_been_finished(profile, tmp_path):
    (slot := profile.suspended.begin(new_run(ranked=False))).save()
    export_profile(profile, tmp_path / "me.toml")
    slot.run.act(GIVE_UP)
    slot.save()
    assert import_profile(profile, tmp_path / "me.toml", find_bad_keys).added == (0, 0)
    assert profile.suspended.all() == []


def test_an_export_that_cannot_be_written_says_so(profile, tmp_path):
    with pytest.raises(BadFile, match="cannot be written"):
        export_profile(profile, tmp_path / "absent" / "me.toml")


def test_an_older_export_does_not_bring_back_a_game_finished_or_played_on_since(profile, exported):
    finished, played_on = map(profile.suspended.resume, profile.suspended.all())
    finished.run.act(GIVE_UP)
    let_bot_play(played_on.run, 10)
    finished.save()
    played_on.save()
    before = everything(profile)
    import_profile(profile, exported, find_bad_keys)
    assert everything(profile) == before


@pytest.mark.parametrize("days", [20, pytest.param(3653, marks=pytest.mark.exhaustive)])
@pytest.mark.only_on_sqlite
def test_years_of_daily_play_go_out_and_in_with_progress(days, profile, tmp_path, open_profile):
    written, read, other = [], [], open_profile()
    export_profile(play_daily(profile, days), tmp_path / "me.toml", written.append)
    import_profile(other, tmp_path / "me.toml", find_bad_keys, read.append)
    assert (everything(other), other.replays.stored()) == (
        everything(profile),
        profile.replays.stored(),
    )
    assert len(other.scores.history("sneak-ops")) == days
    for shares in (written, read):
        assert shares == sorted(shares) and len(shares) >= days and shares[-1] > 0.99


@pytest.mark.exhaustive
@pytest.mark.only_on_sqlite
def test_an_old_export_of_two_years_imports_though_it_is_over_the_old_limit(
    profile, write, open_profile
):
    path = write("me.toml", first_format_export(play_daily(open_profile(), 730)))
    assert path.stat().st_size > 64_000_000
    import_profile(profile, path, find_bad_keys)
    assert len(profile.replays.all()) == 730


def test_a_compressed_recording_that_is_damaged_is_refused_at_its_line(
    profile, tmp_path, open_profile
):
    export_profile(play_daily(open_profile(), 1), path := tmp_path / "me.toml")
    text = path.read_text()
    path.write_text(re.sub('compressed = ".{8}', 'compressed = "AAAAAAAA', text))
    with pytest.raises(BadFile, match="this recording is damaged") as refusal:
        import_profile(profile, path, find_bad_keys)
    assert text.split("\n")[refusal.value.line - 1].startswith("compressed")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs a pipe and a link")
def test_an_export_replaces_neither_a_link_nor_a_device(profile, tmp_path, write):
    (link := tmp_path / "link").symlink_to(write("old.toml", "old"))
    export_profile(profile, link)
    assert link.is_symlink() and "[end]" in (tmp_path / "old.toml").read_text()
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(BadFile, match="not an ordinary file"):
        export_profile(profile, pipe)
    assert pipe.is_fifo()


def test_a_format_number_in_quotes_is_not_taken_for_a_newer_one(profile, write):
    with pytest.raises(BadFile, match="should be a number such as 2, with no quotes"):
        import_profile(profile, write("me.toml", 'glyphcade_profile = "2"'), find_bad_keys)
