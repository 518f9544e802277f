import json

import pytest

from chunks.pars import PARS_FILE
from games.sneak_ops.practice import rooms_on
from tests.support.missions import shipped_rooms
from tests.support.playing import TODAY

pytestmark = pytest.mark.slow


def test_check_rates_a_chunk_and_records_its_ghost_route(glyphcade, tmp_path):
    checked = glyphcade("sneak-ops", "check", shipped_rooms()[0], "--record", tmp_path / "r")
    assert (checked.code, checked.out.endswith("1 of 1 chunks pass.\n")) == (0, True)
    assert (
        json.loads(glyphcade("replay", tmp_path / "r", "--verify", "--json").out)["outcome"]
        == "won"
    )


def test_check_exits_1_for_a_copy_and_2_for_nonsense(glyphcade, write):
    copy = glyphcade("sneak-ops", "check", write("mine.toml", shipped_rooms()[0].read_text()))
    assert (copy.code, f"too like {shipped_rooms()[0].stem} (100%)" in copy.err) == (1, True)
    assert copy.out.endswith("0 of 1 chunks pass.\n")
    assert glyphcade("sneak-ops", "check", write("bad.toml", "name = 3")).code == 2


def test_level_and_solve_take_a_future_date(glyphcade, tmp_path):
    level = json.loads(glyphcade("sneak-ops", "level", "--date", "2031-01-01", "--json").out)
    assert level["chunks"][1].keys() >= {"id", "type", "tier", "mechanic", "rows", "disks"}
    (day,) = json.loads(
        glyphcade(
            "sneak-ops", "solve", "--date", "2031-01-01", "--json", "--record", tmp_path / "r"
        ).out
    )
    assert day["disks"] == day["disks_total"] == sum(chunk["disks"] for chunk in level["chunks"])
    assert (
        json.loads(glyphcade("replay", tmp_path / "r", "--verify", "--json").out)["outcome"]
        == "won"
    )


@pytest.mark.exhaustive
def test_pars_prints_the_file_that_ships(glyphcade):
    assert glyphcade("sneak-ops", "pars").out == PARS_FILE.read_text("utf-8")


def test_a_room_is_played_by_its_id_unless_it_is_unknown_or_todays(glyphcade):
    def play(*options):
        flags = [word for option in options for word in ("--option", option)]
        return glyphcade("play", "sneak-ops", "--headless", *flags)

    assert "Unranked: practice room" in play("room=airlock").out
    refusals = {
        ("room=nowhere",): "there is no room",
        (f"room={min(rooms_on(TODAY))}",): "in today's level",
        ("chunk=~nobody-here/room.toml",): "room.toml",
        ("level=room",): "go together",
        ("level=gauntlet", "room=airlock"): "go together",
    }
    for options, cause in refusals.items():
        refused = play(*options)
        assert (refused.code, cause in refused.err) == (2, True)
