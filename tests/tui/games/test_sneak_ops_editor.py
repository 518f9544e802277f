"""The room editor and My rooms, through the real screens."""

import re
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace
from textual.geometry import Offset

from chunks.codes import code_of, room_in
from chunks.draft import read_draft
from chunks.route import read_route
from games.sneak_ops.editor.proof import ROOM_INDEX, prove
from games.sneak_ops.editor.starters import EXAMPLES, examples, name_of_copy
from games.sneak_ops.progress import CareerStore
from saves.database import StoreError
from saves.profile import open_local_profile
from tests.support.cut_off import no_text_is_cut_off  # noqa: F401
from tests.support.editor_monkey import EditorMonkey
from tests.support.making import (
    MY_ROOMS,
    NEW_ROOM,
    Keys,
    Mouse,
    mind_the_gap,
    nobody_home,
    roundabout,
    scripted,
)
from tests.support.missions import chunk_text
from tests.support.playing import Played, new_arcade
from tui.cli.scripts.player import ScriptPlayer
from tui.cli.scripts.reader import parse_script
from tui.games.sneak_ops.editor.screen import Editor
from tui.kit.terminal.internals import screen_lines, settle
from tui.launch import run_headless

pytestmark = pytest.mark.slow

CODES = {
    mind_the_gap: (
        "SNEAK1-04HOpIqnF4mSNJe4KAMollKuxAOUA1Mvc3a2nigkqmmNcRLz1chOA7GyOoWG6POcLoeLonPryGFAwIlWNzz"
        "oMxI7E1APgMJommEdca4DDjRKqvbe03kZzYIwlexwxEtdVToqArfRGImwEyGzpm0je579GFHU4yYvRfP9lN2jEMRmm"
        "mXFXLfXqDx2nus4UcBga3uEUncCAj6KBu1wRLUIbdO3DLZI686FeioK8G1opLmYGj9t73sdIN8PvtGfK2IzzJ8XjRD"
        "on4e8"
    ),
    roundabout: (
        "SNEAK1-03mlz1jE7feWKbShFlDcyfnRQ4YE2ddU0Lyo6guOxgtqJrFXiGvaNFU4PLzVKvoNTJuPtW5lMjjVBrNLFcZ"
        "4Tll1o58TRAR8F2L0e1rAViu8K9oUiGvWFytFIV0xd7cOfzIvUl15x5k41Q6Yd7tHQWBGsun2gaIvu5KOMWJDIuOx4"
        "3Q08FNcN1pqsPtCx0y1sMMrxpR8qIQgmi3CUVCg3LyJSkBJ4yguAGKqQXNRZh8ne"
    ),
    nobody_home: (
        "SNEAK1-05t2cps9zjc71g0feExT6AUFVUW8ffd13az90gcIXQqW15pIC2ujt5LMZFSceb71PiYyLkxvW1IHHg4U0DM"
        "ZVZ2gHeu22p5Ja4eWyGJf7UlUgXfLu36wIOLknL9GwibfSkkHanSMqdWIicfn6UpKgeohTlfHXGL9sX5d3jEgvw9b5"
        "SEKkOVqfiE7zTVTsHFg5jFRKQcmyaGIfZykvKS5yom82smUPD1dAk8JOU9tNGLx5bBeV4UT5dVSE0VMQo5w2X9OI4D"
        "pzpwyDfhlQGBiOw01bH89EFQN6qrKq5EJ2UOH0bDZfQsa1KAAsBLM8c9dq1SyJJRMJG1EA7zNlIUZ4I9pXXsJ9aZj3"
        "PgEdqAO20DNWC8G"
    ),
}
STARING = "[[guard]]; route = 'a'; wait = 'a'; facing = 'up'"
NEEDS_A_PUNCH = chunk_text(
    "......... ####.#### ####a#### ......... .........", STARING, "rules = 2"
)


def store_of(profile):
    return CareerStore(profile).my_rooms


def drafts_of(profile):
    return [read_draft(room.text) for room in store_of(profile).rooms()]


def editing(text, script, profile=None, **options):
    profile = profile or open_local_profile(None)
    store_of(profile).add(name := read_draft(text).name, text)
    return Played(f"{MY_ROOMS}; choose {name}; choose Edit; {script}", profile=profile, **options)


def code_shown(text):
    found = re.search(r"SNEAK1-[\w\s]+?\n\s*\n", text)
    assert found, text
    return "".join(found[0].split())


def walking(moves):
    (keys := Keys()).walk(moves)
    return keys


def test_the_examples_are_the_rooms_of_these_codes():
    assert [room_in(it) for it in CODES.values()] == [read_draft(it.text) for it in examples()]


@pytest.mark.exhaustive
@pytest.mark.parametrize("make", CODES)
def test_keys_alone_build_prove_and_share_each_example_and_a_friend_plays_it(make):
    wanted, keys = room_in(CODES[make]), Keys()
    make(keys)
    words = {"Name": wanted.name, "Idea": wanted.idea, "Hint": wanted.hint}
    keys.describe(**{label: it for label, it in words.items() if it})
    keys.mark_tier(wanted.tier)
    moves, sharing = prove(wanted).moves, "wait 0.5; press @"
    if wanted.route:
        sharing += f"; choose Beat it now; {walking(moves)}; press up; wait 0.5"
    maker = Played(f"{NEW_ROOM}; {keys}; {sharing}")
    code = code_shown(maker.text)
    assert (room_in(code), maker.arcade.clipboard) == (wanted, code)

    friend = Played(f"{MY_ROOMS}; paste Try this: {code} :); expect Proved; choose Play; wait 0.2")
    assert [read_draft(it) for it in friend.run.setup.options["own_rooms"]] == [wanted]


class Pointer:
    """Clicks on words and tiles, wherever they are drawn."""

    def __init__(self, arcade):
        self.arcade, self.player = arcade, ScriptPlayer(arcade)

    async def play(self, script):
        await self.player.play(parse_script("script", str(script).replace("; ", "\n")))

    async def click(self, *labels):
        for label in labels:
            await settle(self.arcade)
            lines = screen_lines(self.arcade)
            rows = [y for y, line in enumerate(lines) if y and label in line]
            assert rows, f"no {label} in\n" + "\n".join(lines)
            await self.play(f"click {lines[rows[-1]].index(label)} {rows[-1]}; wait 0.5")

    async def walk_to(self, *tiles):
        for tile in tiles:
            screen = self.arcade.front
            goal = screen.renderer.mission.level.place(ROOM_INDEX, tile)
            cells = product(*map(range, screen.canvas.size))
            x, y = next(it for it in cells if screen.renderer.tile_under(Offset(*it)) == goal)
            await self.play(f"click {x} {y + screen.canvas.region.y}; wait 2")


def with_pointer(act):
    arcade = new_arcade()
    last = run_headless(arcade, lambda _: act(Pointer(arcade)), (80, 24))
    if arcade.failure:
        raise arcade.failure
    return arcade.context.profile, "\n".join(last.lines)


@pytest.mark.exhaustive
def test_the_mouse_alone_builds_an_example_with_switches_and_a_rail():
    (made,) = drafts_of(Played(scripted(mind_the_gap, Mouse)).profile)
    wanted = room_in(CODES[mind_the_gap])
    assert made == replace(wanted, name=made.name, idea="", hint="", tier=None, route="")


@pytest.mark.exhaustive
def test_the_mouse_alone_builds_a_room_beats_it_shares_it_and_plays_it():
    mouse, codes = Mouse(), []
    mouse.take("Wall")
    mouse.drag((1, 17), (4, 17))
    mouse.drag((6, 17), (9, 17))
    mouse.put("Disk", (5, 15))
    mouse.put("Guard", (5, 17), (5, 17))
    mouse.set(1, +2)
    mouse.set(2)
    way = [(5, 17), (5, 15), (5, 10), (5, 5), (5, 1), (5, -1)]

    async def act(pointer):
        await pointer.click("Sneak Ops", "More", "My rooms", "New room")
        await pointer.play(f"{mouse}; wait 0.5; expect Not proved")
        await pointer.click("Share", "Beat it now")
        await pointer.walk_to(*way)
        codes.append(code_shown("\n".join(screen_lines(pointer.arcade))))
        await pointer.click("Back", "Menu", "Save and leave", "Play")
        await pointer.walk_to((5, 20), *way, (5, -4), (5, -8))
        await pointer.play("wait 6")

    profile, text = with_pointer(act)
    (made,) = drafts_of(profile)
    assert ("punch-n" in made.route, room_in(codes[0]), "Level Clear" in text) == (
        True,
        made,
        True,
    ), text


@pytest.mark.exhaustive
def test_a_run_becomes_the_route_and_each_edit_plays_it_again():
    run = f"press !; {walking(read_route('n2 punch-n wait n5'))}; wait 0.5"
    played = editing(NEEDS_A_PUNCH, f"wait 0.5; expect Not proved; {run}; expect Your run gets out")
    (room,) = store_of(played.profile).rooms()
    assert "punch-n" in read_draft(room.text).route
    blocked = "press r r r r; wait 0.5; expect Not proved; expect Your run"
    editing(room.text, f"{blocked}; press u; wait 0.5; expect Proved ✓")


@pytest.mark.exhaustive
def test_sharing_from_my_rooms_offers_the_run_that_would_prove_it(profile):
    store_of(profile).add("Test", NEEDS_A_PUNCH)
    run = f"choose Beat it now; {walking(read_route('n2 punch-n wait n5'))}"
    played = Played(f"{MY_ROOMS}; choose Test; choose Share; {run}", profile=profile)
    assert [room_in(code_shown(played.text))] == drafts_of(profile)


def test_a_room_that_is_left_before_its_verdict_is_proved_in_my_rooms():
    played = Played(f"{NEW_ROOM}; press enter escape; choose Save and leave; expect Proved ✓")
    assert [it.is_proved for it in store_of(played.profile).rooms()] == [True]


@pytest.mark.exhaustive
def test_my_rooms_proves_the_latest_room_and_any_that_is_marked(profile):
    for example in examples()[:2]:
        store_of(profile).add(example.name, example.text)
    for keys, proved in ("wait 0", [True, False]), ("press down down down down", [True, True]):
        Played(f"{MY_ROOMS}; {keys}", profile=profile)
        assert [it.is_proved for it in store_of(profile).rooms()] == proved


@pytest.mark.parametrize("way", ["press @", "press escape; choose Save and leave; choose Share"])
@pytest.mark.exhaustive
def test_a_room_is_renamed_as_it_is_shared(way):
    naming = "choose Change its name; press ctrl+u; type {}; press enter".format
    played = editing(examples()[0].text, f"{way}; {naming('Hall')}; {naming('Hall B')}")
    drafts = room_in(played.arcade.clipboard), *drafts_of(played.profile)
    assert [it.name for it in drafts] == ["Hall B", "Hall B"]


@pytest.mark.exhaustive
def test_the_ghost_keeps_the_time_and_no_overlay_hides_a_thing():
    def things(text):
        return [text.count(it) for it in ("o/", "C▼", "C▲", "·", "│", "─┐", "└─", "▣")]

    plain, marked = (
        editing(examples()[1].text, f"wait 0.3; press . . . . . {keys}; expect 1.0/").text
        for keys in ("g g", "e n")
    )
    assert things(marked) == things(plain) and marked.count("✓") > plain.count("✓")


def test_one_key_plays_from_the_cursor_and_one_returns():
    trying = "press left left p; expect From the cursor; press up; wait 0.2; press p"
    played = Played(f"{NEW_ROOM}; {trying}; expect Palette")
    assert played.profile.suspended.all() == store_of(played.profile).rooms() == []


@pytest.mark.exhaustive
def test_a_draft_with_faults_is_kept_at_quitting_and_can_be_neither_played_nor_shared():
    (keys := Keys()).put("Door", (3, 12))
    away = "press down down right; press o x; wait 0.3; expect A new room; press u"
    played = Played(f"{NEW_ROOM}; {keys}; expect 1 fault; {away}; press ctrl+q")
    (draft,) = drafts_of(played.profile)
    assert draft.mark((3, 12)) == "+"
    refusals = "choose Play; expect Not playable; press escape; choose Share; expect Not proved yet"
    Played(f"{MY_ROOMS}; choose {draft.name}; {refusals}", profile=played.profile)


@pytest.mark.exhaustive
def test_a_store_that_refuses_is_told_of_and_leaving_asks_first(profile, monkeypatch):
    def refuse(*_, **__):
        raise StoreError("the store", "is full")

    monkeypatch.setattr(type(store_of(profile)), "keep", refuse)
    leaving = "press escape; choose Save and leave; expect Leave without saving?"
    with pytest.raises(StoreError):
        Played(f"{NEW_ROOM}; press enter; wait 1; expect Not saved; {leaving}", profile=profile)


@pytest.mark.exhaustive
def test_the_footer_says_what_enter_would_do():
    (keys := Keys()).put("Camera", (5, 17))
    keys.steps.append("expect Enter Pick up")
    keys.press("enter", "left")
    keys.steps.append("expect Editing; press escape right")
    keys.take("Erase")
    Played(f"{NEW_ROOM}; expect all still; {keys}; expect Enter Erase")


@pytest.mark.exhaustive
def test_the_verdict_warns_of_a_tier_that_is_far_out():
    text = examples()[2].text.replace("tier = 3", "tier = 0")
    editing(text, "wait 0.3; expect Marked tier 0, but bots", size=(140, 45))


@pytest.mark.exhaustive
def test_a_copy_gets_a_name_of_its_own():
    played = Played(f"{MY_ROOMS}; choose Roundabout; choose Edit a copy; press x")
    assert [it.name for it in drafts_of(played.profile)] == ["Roundabout 2"]
    assert name_of_copy("Hall 2", {"Hall 2", "Hall 3"}) == "Hall 4"
    assert name_of_copy("a" * 20, {"a" * 20}) == "a" * 18 + " 2"


def test_a_code_is_taken_in_parts_and_a_damaged_one_is_refused():
    code = CODES[mind_the_gap]
    damaged = f"paste {code[:50]}{code[50:].swapcase()}; expect damaged"
    parts = f"paste {code[:99]}; expect cut short; paste {code[99:]}; expect Added"
    played = Played(f"{MY_ROOMS}; choose Add a code; {damaged}; {parts}")
    assert drafts_of(played.profile) == [room_in(code)]


@pytest.mark.exhaustive
def test_a_code_whose_room_cannot_be_proved_is_not_added():
    played = Played(f"{MY_ROOMS}; paste {code_of(read_draft(NEEDS_A_PUNCH))}; expect Not added")
    assert drafts_of(played.profile) == []


@pytest.mark.exhaustive
def test_a_rooms_words_are_only_text():
    draft = replace(read_draft(chunk_text("$........")), name="[b]x[/b]", idea="[red]y[/]")
    steps = [f"paste {code_of(draft)}; expect [red]y[/]", "choose Share", "press escape"]
    steps += ["choose Delete", "press escape", "choose Edit", "press escape", "press escape p"]
    Played(f"{MY_ROOMS}; " + "".join(f"{it}; expect [b]x[/b]; " for it in steps))


@pytest.mark.exhaustive
def test_rooms_are_strung_into_a_mission():
    picking = "choose New mission; choose Nobody Home; choose Roundabout; press left; choose Done"
    played = Played(f"{MY_ROOMS}; {picking}; choose Mission 1; choose Play")
    assert played.run.setup.options["own_rooms"] == [it.text for it in examples()[1:]]


@pytest.mark.exhaustive
class TestFiles:
    @pytest.fixture
    def edit(self, glyphcade, write):
        def edit(path, script):
            keys = write("keys", script.replace("; ", "\n"))
            result = glyphcade("sneak-ops", "edit", path, "--keys", keys, "--headless")
            assert (result.code, result.err) == (0, "")

        return edit

    def test_a_file_is_saved_with_its_comments(self, edit, write):
        path = write("room.toml", f"# Mine.\n{NEEDS_A_PUNCH}\n# The end.\n")
        before = path.read_text()
        edit(path, "press left x")
        assert path.read_text() == before.replace("#####a#", "####.a#")

    def test_a_new_file_is_made_and_its_code_is_printed_and_added(self, edit, glyphcade, tmp_path):
        edit(path := tmp_path / "back-office.toml", "press left enter")
        code = glyphcade("sneak-ops", "share", path).out.strip()
        added = glyphcade("sneak-ops", "add", code[:30], code[30:]).out.strip()
        assert (room_in(code).name, Path(added).read_text()) == ("Back Office", path.read_text())

    def test_a_shipped_room_is_changed_only_in_my_rooms(self, edit, profile):
        before = (path := EXAMPLES / "roundabout.toml").read_bytes()
        edit(path, "press x; wait 1; expect Kept in My rooms")
        assert (path.read_bytes(), drafts_of(profile)[0].mark((5, 17))) == (before, ".")


@pytest.mark.exhaustive
def test_random_input_breaks_nothing_and_undo_restores_all_of_it():
    monkey = EditorMonkey(seed=1, steps_a_visit=30).play(150)
    assert (monkey.screens[Editor] > 30, monkey.undone > 0) == (True, True)


def test_undo_outlasts_a_restart_and_goes_with_its_room(profile):
    editing(text := chunk_text(". . . . ."), "press enter up enter; wait 1.1", profile)
    assert drafts_of(profile) != [read_draft(text)]
    Played(f"{MY_ROOMS}; choose Test; choose Edit; press u u; wait 1.1", profile=profile)
    assert drafts_of(profile) == [read_draft(text)]
    store_of(profile).delete(store_of(profile).rooms()[0].id)
    assert store_of(profile).histories() == []
