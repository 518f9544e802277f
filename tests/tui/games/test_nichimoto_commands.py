import csv
import json

import pytest

from games.nichimoto import NichimotoSettings
from games.nichimoto.course import Course
from games.nichimoto.progress import LearningStore
from games.nichimoto.report import as_text
from games.nichimoto.schedule import learn
from games.nichimoto.state import Answer
from saves.settings import settings_from
from tests.support.playing import TODAY, new_run

pytestmark = pytest.mark.slow

ANIMALS = "犬,dog\n猫,cat\n鳥,bird\n魚,fish\n馬,horse\n山,hill\n"


@pytest.fixture
def store(glyphcade, write, profile):
    """A store with the set `zoo`, which is chosen, learned a little, and has a level under way."""
    glyphcade("nichimoto", "import", write("zoo.csv", ANIMALS + "半,1/2\n=1+1,@two\n"))
    store = LearningStore(profile)
    with store.changing_learner("zoo") as learner:
        learner.cleared = 1
        learn(learner, [Answer("犬", True), Answer("犬", False, taken_for="=1+1")], TODAY)
    options = Course(store, "zoo").next_options(TODAY)
    for run in (new_run("nichimoto", **options), new_run("nichimoto")):
        profile.suspended.begin(run).save()
    profile.change_settings(script="zoo")
    return store


def chosen_and_under_way(profile):
    chosen = settings_from(profile.stored_settings(), NichimotoSettings).script
    return chosen, [game.setup.options["set"] for game in profile.suspended.all()]


def test_a_file_is_shown_imported_and_played(glyphcade, write):
    file = write("My Signs.csv", f"Kanji,English\n{ANIMALS}犬,hound\n川\n")
    shown = json.loads(glyphcade("nichimoto", "show", file, "--json").out)
    assert shown["items"][0] == {"symbol": "犬", "reading": "dog", "also": ["hound"], "meaning": ""}
    assert shown["skipped"] == [{"line": 9, "cause": "'川': it has no reading"}]
    said = glyphcade("nichimoto", "import", file).out
    for words in ("column 1 ('Kanji')", "column 2 ('English')", "犬\tdog | hound", "馬\thorse"):
        assert words in said
    assert "line 9, '川': it has no reading" in said
    assert "Added the set my-signs, of 6 items" in said
    assert "my-signs" in glyphcade("nichimoto", "sets").out
    assert glyphcade("nichimoto", "show", "My-Signs").out == ANIMALS.replace(",", "\t")
    assert glyphcade("nichimoto", "show", file).out == ANIMALS.replace(",", "\t")
    assert glyphcade("nichimoto", "show", "runes").code == 2
    screen = glyphcade("play", "nichimoto", "--option", "set=my-signs", "--headless").out
    assert "Unranked: own set" in screen


def test_an_unclear_file_lists_its_columns_and_stores_nothing(glyphcade, write):
    file = write("a.csv", "马,馬,horse,mǎ\n鱼,魚,fish,yú\n鸟,鳥,bird,niǎo\n山,山,\x1b[2J,shān\n")
    code, out, err = glyphcade("nichimoto", "import", file)
    assert (code, out, glyphcade("nichimoto", "show", "a").code) == (2, "", 2)
    assert "column 4: 'mǎ', 'yú', 'niǎo'" in err
    assert "--symbol and --reading" in err
    glyphcade("nichimoto", "import", file, "--symbol", 2, "--reading", 4, "--name", "Old Forms")
    assert glyphcade("nichimoto", "show", "old-forms").out.startswith("馬\tmǎ\n")


def test_a_renamed_set_keeps_its_progress(glyphcade, profile, store):
    before = store.learner("zoo"), store.own_set("zoo")
    assert "to my-pets" in glyphcade("nichimoto", "rename", "Zoo", "My Pets").out
    assert (store.learner("my-pets"), store.own_set("my-pets")) == before
    assert [*store.export().learners] == store.own_set_names() == ["my-pets"]
    assert chosen_and_under_way(profile) == ("my-pets", ["hiragana"])


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "command",
    [
        ("rename", "zoo", "kanji"),
        ("rename", "zoo", "farm"),
        ("rename", "zoo", " "),
        ("rename", "kanji", "mine"),
        ("remove", "kanji"),
        ("remove", "absent"),
        ("report", "absent"),
        ("show", "zoo", "--symbol", "2"),
    ],
)
def test_a_wrong_name_changes_nothing(glyphcade, write, store, command):
    glyphcade("nichimoto", "import", write("farm.csv", ANIMALS))
    before = store.export()
    assert (glyphcade("nichimoto", *command).code, store.export()) == (2, before)


def test_a_removed_set_leaves_its_recordings_and_progress(glyphcade, write, profile, store):
    recording, keys = write("game.jsonl", ""), write("keys", "type dog\nwait 1\n")
    play = "play", "nichimoto", "--option", "set=zoo", "--headless", "--keys", keys
    glyphcade(*play, "--record", recording)
    assert glyphcade("nichimoto", "remove", "zoo").code == 0
    assert (store.own_set_names(), chosen_and_under_way(profile)) == (
        [],
        ("hiragana", ["hiragana"]),
    )
    assert glyphcade("replay", recording, "--verify").code == 0
    glyphcade("nichimoto", "import", write("zoo.csv", ANIMALS))
    assert Course(store, "zoo").level == 2


def test_the_report_has_each_symbols_record(glyphcade, store, tmp_path):
    text = glyphcade("nichimoto", "report", "zoo").out
    dog, cat, *_, half, formula = rows = list(csv.DictReader(text.splitlines()))
    assert len(rows) == 8
    assert (dog["symbol"], dog["level"], dog["right"], dog["wrong"]) == ("犬", "1", "1", "1")
    assert (dog["reviewed"], dog["taken_for"]) == (str(TODAY), "'=1+1 (1)")
    assert (cat["right"], cat["due"]) == ("0", "")
    assert (half["reading"], formula["symbol"], formula["reading"]) == ("'1/2", "'=1+1", "'@two")
    glyphcade("nichimoto", "report", "zoo", "--output", tmp_path / "zoo-report.csv")
    assert (tmp_path / "zoo-report.csv").read_text("utf-8") == "\ufeff" + text


def test_only_what_a_spreadsheet_would_convert_is_marked_as_text():
    for cell in ("=A1", "+x", "-ing", "@a", "1/2", "007", "$5", "(3)", "Mar 3", "TRUE", "#N/A"):
        assert as_text(cell) == "'" + cell
    for cell in ("犬", "to eat; to live", "(informal) dad", "ma3", "march", "#", ""):
        assert as_text(cell) == cell
    assert as_text("a;=A1") == "a;'=A1"
