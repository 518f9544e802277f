import pytest

from games.nichimoto import NichimotoSettings
from games.nichimoto.items import Item
from games.nichimoto.progress import LearningStore
from saves.profile import open_local_profile
from tests.support.decks import xlsx
from tests.support.playing import Played, new_arcade
from tui.cli.scripts.player import pilot_of
from tui.cli.scripts.reader import parse_script
from tui.games.nichimoto.own_sets import OwnSets
from tui.launch import run_headless
from tui.online.limits import Limits
from tui.online.services import OnlineServices

pytestmark = pytest.mark.slow

ROWS = ["犬,dog,いぬ", "猫,cat,ねこ", "鳥,bird,とり", "魚,fish,さかな"]
ANIMALS = [Item(*row.split(",")[:2]) for row in ROWS]
PASTE = "choose Paste a list; " + "; ".join(f"paste {row}" for row in ROWS) + "; choose Preview"


def played(script, profile=None, **more):
    return Played(script, OwnSets, profile, **more)


def sets_of(profile):
    return LearningStore(profile).export().own_sets


def on_a_server(script, **limits):
    arcade = new_arcade(OwnSets)
    arcade.context.online = OnlineServices(arcade.context.profile, None, Limits(**limits))
    pilot = pilot_of(parse_script("script", script.replace("; ", "\n")))
    return "\n".join(run_headless(arcade, pilot, (80, 24)).lines), arcade.context.profile


@pytest.fixture
def with_zoo():
    profile = open_local_profile(None)
    LearningStore(profile).keep_set("zoo", ANIMALS)
    with LearningStore(profile).changing_learner("zoo") as learner:
        learner.cleared = 2
    profile.change_settings(script="zoo")
    return profile


def test_a_pasted_list_is_imported_from_the_title_and_chosen():
    script = (
        f"choose More; choose Your sets; {PASTE}; expect 4 cards; choose Import; expect Imported"
    )
    game = Played(f"{script}; choose Back; expect List-1", "nichimoto")
    assert sets_of(game.profile) == {"list-1": ANIMALS}


def test_the_columns_and_direction_can_be_changed():
    name = "choose Name; type My Pets; press enter"
    game = played(f"{PASTE}; choose Readings; choose Swap direction; {name}; choose Import")
    assert sets_of(game.profile)["my-pets"][0] == Item("いぬ", "犬")


def test_unclear_columns_must_be_chosen(write):
    file = write("old.csv", "马,馬,horse,mǎ\n鱼,魚,fish,yú\n鸟,鳥,bird,niǎo\n山,山,hill,shān\n")
    opened = f"choose Import a file; paste '{file}'; press enter"
    game = played(f"{opened}; choose Import; expect It cannot be imported")
    assert ("mǎ · yú" in game.text, sets_of(game.profile)) == (True, {})
    game = played(f"{opened}; press down right down left; choose Import")
    assert sets_of(game.profile)["old"][0] == Item("马", "mǎ")


def test_a_sheet_can_be_chosen(tmp_path):
    sums = [("uno", 1), ("dos", 2), ("tres", 3), ("seis", 6)]
    file = xlsx(tmp_path / "a.xlsx", {"Zoo": [row.split(",") for row in ROWS], "Sums": sums})
    game = played(f"choose Import a file; paste {file}; press enter; choose Sheet; choose Import")
    assert sets_of(game.profile)["a"][0] == Item("uno", "1")


def test_a_bad_file_is_explained_and_its_path_can_be_mended(write):
    file = write("a.csv", "犬,dog".encode("shift-jis"))
    script = f"choose Import a file; paste {file}x; press enter; expect Cannot import; choose Back"
    assert "UTF-8" in played(f"{script}; press backspace enter").text


def test_a_set_is_replaced_only_after_a_question(with_zoo):
    script = f"{PASTE}; choose Swap direction; choose Name; type zoo; press enter; choose Import"
    played(f"{script}; choose Cancel", with_zoo)
    assert sets_of(with_zoo) == {"zoo": ANIMALS}
    played(f"{script}; choose Replace", with_zoo)
    assert sets_of(with_zoo)["zoo"][0] == Item("dog", "犬")


def test_a_set_is_renamed_with_its_progress(with_zoo):
    script = "choose zoo; choose Rename; type kanji; press enter; expect a set that ships"
    game = played(f"{script}; type [b]; press enter; expect kanji[b]", with_zoo)
    assert LearningStore(with_zoo).learner("kanji[b]").cleared == 2
    assert game.context.settings_of(NichimotoSettings).script == "kanji[b]"


def test_a_set_is_removed_only_after_a_question(with_zoo):
    played("choose zoo; choose Remove; press enter", with_zoo)
    assert sets_of(with_zoo) == {"zoo": ANIMALS}
    game = played("choose zoo; choose Remove; choose Remove", with_zoo)
    assert sets_of(with_zoo) == {}
    assert game.context.settings_of(NichimotoSettings).script == "hiragana"


def test_the_mouse_is_enough_for_a_pasted_list():
    def click(script, label):
        lines = played(script).lines
        y = next(y for y, line in enumerate(lines) if f" {label}  " in line and "│" in line)
        return f"{script}; click {lines[y].index(label) if label == 'Preview' else 6} {y}"

    script = click("wait 0", "Paste a list") + "".join(f"; paste {row}" for row in ROWS)
    for label in ("Preview", "Readings", "Import"):
        script = click(script, label)
    assert sets_of(played(script).profile)["list-1"][0] == Item("犬", "いぬ")


def test_a_server_offers_no_file_and_keeps_to_its_quota():
    text, profile = on_a_server(f"{PASTE}; choose Import")
    assert ("Import a file" in text, sets_of(profile)) == (False, {"list-1": ANIMALS})
    text, profile = on_a_server(f"{PASTE}; choose Import", stored_bytes=10)
    assert ("is full" in text, sets_of(profile)) == (True, {})


def test_a_paste_that_was_cut_short_is_refused():
    game = played(f"choose Paste a list; paste {'a' * 100_000}; expect too much at once")
    assert "Nothing is pasted yet" in game.text
