import json
import xml.dom.minidom

import pytest

from games.parasites.levels import cave_rows
from saves.sqlite import FILE_NAME
from tests.support.playing import new_run

pytestmark = pytest.mark.slow

EAT_AND_GIVE_UP = "press right\nwait 3\npress p\nchoose Give up\nchoose Give up\nexpect Game over\n"


@pytest.fixture
def headless(glyphcade, write):
    def play(script, *arguments):
        return glyphcade("play", *arguments, "--keys", write("test.keys", script), "--headless")

    return play


def test_headless_json_and_its_recording_agree(headless, glyphcade, tmp_path):
    played = headless(
        EAT_AND_GIVE_UP, "parasites", "--seed", 1, "--json", "--record", tmp_path / "r"
    )
    result = json.loads(played.out)
    screen = result.pop("screen")
    assert (played.code, len(screen), {len(line) for line in screen}) == (0, 24, {80})
    assert (result["game"], result["outcome"], result["score"] > 0) == ("parasites", "lost", True)
    assert json.loads(glyphcade("replay", tmp_path / "r", "--verify", "--json").out) == result


def test_the_same_script_gives_the_same_screen_and_digest(headless, monkeypatch, home):
    monkeypatch.delenv("GLYPHCADE_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    script = "choose Parasites\nchoose New game\npress right\nwait 2\n"
    assert headless(script, "--json") == headless(script, "--json")
    assert not home.exists(), "a headless play must use a throwaway profile"


def test_size_and_svg(headless, profile, tmp_path):
    profile.rename("<b>&amp;")
    played = headless("", "--size", "100x30", "--svg", tmp_path / "last.svg")
    assert [len(line) for line in played.out.splitlines()] == [100] * 30
    assert "&lt;b&gt;&amp;amp;" in xml.dom.minidom.parse(str(tmp_path / "last.svg")).toxml()


def test_a_failed_expect_exits_1_and_shows_the_screen(headless):
    played = headless("wait 1\nexpect Pong")
    assert (played.code, "Parasites" in played.out) == (1, True)
    assert played.err.endswith("test.keys, line 2: expected 'Pong', which is not on the screen\n")


def test_drift_exits_1(headless, glyphcade, tmp_path):
    path = tmp_path / "r"
    headless("press right\nwait 1", "parasites", "--seed", 1, "--record", path)
    path.write_text(path.read_text().replace('"right"', '"left"'))
    verified = glyphcade("replay", path, "--verify")
    assert (verified.code, verified.out) == (1, "")
    assert f"{path}, line 4: at tick 30" in verified.err


def test_todays_date_is_ranked_and_a_past_one_is_not(headless, glyphcade):
    assert "Unranked: past date" in headless(EAT_AND_GIVE_UP, "parasites", "--date", "2026/3/1").out
    assert glyphcade("scores", "--json").out == "[]\n"
    played = json.loads(
        headless(EAT_AND_GIVE_UP, "Parasites", "--date", "2026-03-14", "--json").out
    )
    (row,) = json.loads(glyphcade("scores", "parasites", "--json").out)
    assert (row["game"], row["player"], row["score"]) == ("parasites", "Player", played["score"])
    *_, title, best = glyphcade("scores", "parasites").out.splitlines()
    assert (title, best.split()[:3]) == ("Parasites", ["1", "Player", str(played["score"])])


def test_a_profile_moves_to_another_folder(headless, glyphcade, tmp_path, monkeypatch):
    left = json.loads(headless("press right\nwait 2", "parasites", "--seed", 4, "--json").out)
    assert glyphcade("profile", "export", tmp_path / "me.toml").code == 0
    monkeypatch.setenv("GLYPHCADE_HOME", str(tmp_path / "elsewhere"))
    assert glyphcade("profile", "import", tmp_path / "me.toml").code == 0
    assert json.loads(headless("choose Continue", "--json").out)["digest"] == left["digest"]


def test_the_printed_cave_is_the_one_that_is_played(glyphcade):
    rows = cave_rows(new_run(seed=7, level=3).state.cave)
    arguments = "parasites", "cave", "--seed", 7, "--level", 3
    assert glyphcade(*arguments).out.split() == rows
    assert json.loads(glyphcade(*arguments, "--json").out)["rows"] == rows


@pytest.mark.parametrize("place", [0, 1])
def test_looks_can_be_overridden_before_or_after_the_command(glyphcade, place):
    arguments = ["play", "--headless"]
    arguments[place:place] = ["--ascii", "--no-sound", "--colors", "16"]
    assert glyphcade(*arguments).out.isascii()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play", "needs a terminal"),
        ("play pong", "there is no game 'pong'"),
        ("scores pong", "there is no game 'pong'"),
        ("play --seed 1 --headless", "need a game"),
        ("play parasites --seed -1 --headless", "--seed must be from 0"),
        ("play parasites --seed 1 --date 2026-01-01 --headless", "give one of them"),
        ("play parasites --date 2026-02-30 --headless", "must be a real date"),
        ("play parasites --date 01/02/2026 --headless", "YYYY-MM-DD"),
        ("play parasites --date 2026-03-15 --headless", "has not come yet"),
        ("play parasites --option level --headless", "NAME=VALUE"),
        ("play parasites --option speed=2 --headless", "no option 'speed'; this game has: level"),
        ("play parasites --option level=0 --headless", "level must be a whole number"),
        ("play --headless --size big", "--size 'big'"),
        ("play --headless --colors 8", "--colors must be one of"),
        ("play --json", "go with --headless"),
        ("play --headless --keys absent.keys", "absent.keys: cannot be read"),
        ("play --headless --record absent/game", "game: cannot be written"),
        ("play --headless --svg absent/last.svg", "last.svg: cannot be written"),
        ("parasites cave --level 0", "level must be a whole number"),
        ("replay absent --verify", "absent: cannot be read"),
        ("profile export .", "is a folder"),
        ("play --headless --keys a --record ./a", "would be overwritten"),
        ("play sneak-ops --date 2025-12-31 --headless", "before the first mission, on 2026-01-01"),
        ("play sneak-ops --date 2026-03-15 --headless", "has not come yet"),
        ("play sneak-ops --option day=2027-01-01 --headless", "there is no option 'day'"),
        ("play sneak-ops --option pace=slow --headless", "pace must be one of real, turns"),
        ("play sneak-ops --option chunk=absent --headless", "absent: cannot be read"),
        ("sneak-ops level --date 2025-12-31", "before the first mission"),
        ("sneak-ops solve --days 0", "--days must be from 1"),
        ("profile import absent", "absent: cannot be read"),
    ],
)
def test_bad_usage_is_one_plain_line_and_exit_2(glyphcade, arguments, cause):
    result = glyphcade(*arguments.split())
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_a_bad_date_in_the_environment_is_named(glyphcade, monkeypatch):
    monkeypatch.setenv("GLYPHCADE_TODAY", "tomorrow")
    assert "GLYPHCADE_TODAY must be a real date" in glyphcade("play", "--headless").err


def test_a_damaged_store_stops_the_command(glyphcade, home):
    home.mkdir()
    (home / FILE_NAME).write_text("rubbish" * 999)
    result = glyphcade("play", "--headless")
    assert (result.code, "is damaged" in result.err) == (2, True)


@pytest.mark.parametrize("command", ["", "play", "replay", "scores", "profile", "parasites cave"])
def test_help_has_examples(glyphcade, command):
    assert "Examples:\n" in glyphcade(*command.split(), "--help").out


@pytest.mark.parametrize("arguments", ["play --sede 3", "play --seed three", "dance", "replay"])
def test_bad_usage_gets_one_line(glyphcade, arguments):
    code, out, err = glyphcade(*arguments.split())
    assert (code, out, err.count("\n"), err.endswith("; see --help\n")) == (2, "", 1, True)
