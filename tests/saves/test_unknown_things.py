"""What only another release knows is kept, exported and imported untouched, and stops nothing."""

import json
import re
import zlib

import pytest

from games.engine.game import GIVE_UP
from games.sneak_ops import SneakOpsSettings
from saves.key_values import add_value, all_values
from saves.replays import Replay
from saves.scores import Score
from saves.suspended import StoredGame
from saves.tables import Tables
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.support.playing import TODAY, Played, let_bot_play, new_run
from tui.games.registry import find_bad_keys

HEADER = {
    "format": 1,
    "game": "parasites",
    "rules": 1,
    "generator": 1,
    "seed": 7,
    "options": {"level": 1},
    "date": str(TODAY),
}
HEADERS = [
    HEADER | {"game": "pong"},
    HEADER | {"rules": 9},
    HEADER | {"generator": 9},
    HEADER | {"options": {"mode": "future"}},
    {"format": 9, "what": ["a", None]},
]
LOG = b'{"type":"serve","tick":3}\n'
SETTINGS = {
    "wallpaper": "ivy",
    "nothing": [None],
    "pace": "glacial",
    "keys": {"up": ["i"], "teleport": ["t"]},
}


@pytest.fixture
def from_the_future(profile):
    profile.change_settings(**SETTINGS, tips=False)
    add_value(profile.database, profile.id, "pong", "rallies", '{"longest":null}')
    add_value(profile.database, profile.id, "sneak-ops", "trails", '["comet"]')
    profile.scores.add(Score("aa", "pong", 11, "won", TODAY, False))
    profile.scores.add(Score("bb", "parasites", 99, "level 9", TODAY, False, rules=9))
    for number, fields in enumerate(HEADERS):
        header = json.dumps(fields, separators=(",", ":")).encode()
        profile.suspended.add_stored(StoredGame(f"c{number}", header, LOG, 5, "far", 30))
        game = fields.get("game", "parasites")
        about = Replay(f"d{number}", game, TODAY, 5, "far", "lost", True, False, 30, "")
        profile.replays.add(about, zlib.compress(header + b"\n" + LOG))
    return profile


def unknown_parts(profile):
    return (
        {name: profile.stored_settings()[name] for name in SETTINGS},
        all_values(profile.database, profile.id)[0],
        ("sneak-ops", "trails", '["comet"]') in all_values(profile.database, profile.id),
        profile.scores.history(),
        list(profile.suspended.stored().values()),
        [(about, zlib.decompress(packed)) for about, packed in profile.replays.stored()],
    )


def test_it_goes_through_two_exports_untouched(from_the_future, tmp_path, open_profile):
    profile = from_the_future
    for _ in range(2):
        export_profile(profile, tmp_path / "me.toml")
        profile = open_profile()
        for _ in range(2):
            summary = import_profile(profile, tmp_path / "me.toml", find_bad_keys)
            assert unknown_parts(profile) == unknown_parts(from_the_future)
    assert set(summary.unknown) == {
        *(f"the setting {name!r}" for name in ("wallpaper", "nothing", "pace")),
        "the game 'pong'",
        "recordings that it cannot play",
    }


@pytest.mark.slow
def test_it_stops_no_screen_and_no_change_loses_it(from_the_future):
    before = unknown_parts(from_the_future)
    played = Played(
        "choose Replays; choose ★ 2026-03-14 Parasites; expect It cannot be shown; press escape; "
        "choose Scores; press right right right right escape; "
        "choose Continue; expect a newer Glyphcade; "
        "choose Settings; choose ASCII only; choose Keys; choose Down; choose Reset; "
        "press escape escape escape; choose Parasites; expect no score yet; choose New game",
        profile=from_the_future,
    )
    assert played.context.settings_of(SneakOpsSettings) == SneakOpsSettings(tips=False)
    played.context.slot.discard()
    assert unknown_parts(from_the_future) == before


@pytest.mark.only_on_sqlite
def test_it_stops_no_command(from_the_future, glyphcade, tmp_path):
    assert glyphcade("scores", "--json")[:2] == (0, "[]\n")
    assert glyphcade("profile", "export", tmp_path / "me.toml").code == 0
    imported = glyphcade("profile", "import", tmp_path / "me.toml")
    assert (imported.code, "the game 'pong'" in imported.out) == (0, True)


def test_a_table_of_an_unknown_game_is_left_alone(profile):
    tables = Tables(profile.database)
    tables.open(profile.id, new_run("espionage").setup, 4, True)
    profile.database.execute("UPDATE tables SET setup = ?", json.dumps(HEADERS[0]).encode())
    assert (tables.of(profile.id), tables.listed(0)) == ([], [])


def test_a_later_releases_export_may_hold_a_value_that_is_unknown_here(
    profile, tmp_path, open_profile
):
    export_profile(open_profile(), path := tmp_path / "me.toml")
    text = re.sub('written_by = ".*"', 'written_by = "9.0"', path.read_text())
    path.write_text(text.replace('"classic"', '"grandmaster"'))
    assert import_profile(profile, path, find_bad_keys).unknown == ("the setting 'chess_level'",)
    assert profile.stored_settings()["chess_level"] == "grandmaster"


@pytest.mark.parametrize(
    "entry",
    [
        b'{"type":"check","tick":2,"digest":"wrong"}\n',
        b'{"type":"move","tick":9000000,"seat":0,"action":"up"}\n',
    ],
)
def test_a_game_that_is_damaged_or_too_long_to_play_does_not_stop_a_move(
    entry, profile, tmp_path, open_profile
):
    profile.suspended.add_stored(StoredGame("ee", json.dumps(HEADER).encode(), entry, 0, "", 2))
    finished = profile.suspended.begin(let_bot_play(new_run(), 30))
    finished.run.act(GIVE_UP)
    finished.save()
    export_profile(profile, tmp_path / "me.toml")
    import_profile(other := open_profile(), tmp_path / "me.toml", find_bad_keys)
    assert [game.log for game in other.suspended.stored().values()] == [entry]
    assert other.scores.history() == profile.scores.history()
