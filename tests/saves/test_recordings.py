import json

import pytest

from saves.recordings import Recorder, parse_recording, read_recording, recording_of
from tests.support.playing import let_bot_play, new_run
from textfiles.text import BadFile, FailedCheck


@pytest.fixture(scope="module")
def run():
    return let_bot_play(new_run(), 700)


@pytest.fixture
def lines(run):
    return recording_of(run).decode().splitlines()


def played(lines, end="\n"):
    return parse_recording("game", "\n".join(lines) + end).play()


def edited(line, **changes):
    return json.dumps(json.loads(line) | changes)


def test_a_recording_is_a_header_then_moves_with_checks_now_and_then_and_at_the_end(run, lines):
    header, *entries = map(json.loads, lines)
    assert header.keys() >= {"format", "game", "rules", "generator", "seed", "options"}
    assert [each["tick"] for each in entries if each["type"] == "check"] == [300, 600, 700]
    assert played(lines).digest() == entries[-1]["digest"] == run.digest()


def test_one_cut_short_plays_up_to_the_cut(lines):
    assert played([*lines[:20], lines[20][:15]], end="").tick == json.loads(lines[19])["tick"]


def test_blank_lines_and_a_missing_last_line_end_change_nothing(run, lines):
    assert played(["", *lines[:5], "  ", *lines[5:]], end="").digest() == run.digest()


def test_drift_is_reported_at_the_first_check_after_it(lines):
    first_check = next(number for number, line in enumerate(lines, 1) if "digest" in line)
    lines[0] = edited(lines[0], seed=2)
    with pytest.raises(FailedCheck, match=f"line {first_check}: at tick 300"):
        played(lines)


def test_a_move_that_the_rules_refuse_is_drift(lines):
    lines[2] = edited(lines[2], action="fly")
    with pytest.raises(FailedCheck, match=r"line 3: .* refuse a move"):
        played(lines)


@pytest.mark.parametrize(
    ("index", "changes", "message"),
    [
        (0, {"format": 2}, "line 1: format 2 is unknown"),
        (0, {"rules": 2}, "line 1: rules 2 .* newer"),
        (0, {"game": "os"}, "line 1: there is no game 'os'"),
        (0, {"seed": -1}, "line 1: this is not the header"),
        (0, {"options": {"level": [1]}}, "line 1: level must be"),
        (9, {"tick": 0}, "line 10: time runs backwards"),
        (9, {"tick": 10**12}, "line 10: runs past the limit"),
        (9, {"tick": "soon"}, "line 10: this is not a move or a check"),
    ],
)
def test_a_bad_line_is_named_before_anything_is_played(lines, index, changes, message):
    lines[index] = edited(lines[index], **changes)
    with pytest.raises(BadFile, match=message) as refusal:
        parse_recording("game", "\n".join(lines))
    assert not isinstance(refusal.value, FailedCheck)


@pytest.mark.parametrize("text", ["", "hello", "[]", '{"x":' + "[" * 100_000], ids=len)
def test_what_is_no_recording_is_refused(text):
    with pytest.raises(BadFile, match=r"not a recording|not the header"):
        parse_recording("game", text)


def test_a_recorder_keeps_its_file_playable_and_starts_again_for_the_next_game(tmp_path):
    recorder = Recorder(tmp_path / "game")
    assert not recorder.path.exists()
    for run in (new_run(seed=1), new_run(seed=2)):
        for _ in range(3):
            recorder.save(let_bot_play(run, 150))
            assert read_recording(recorder.path).play().digest() == run.digest()
