import json
from pathlib import Path
from random import Random

import pyte
import pytest

from games import GAME_IDS
from games.engine.game import GIVE_UP
from games.sneak_ops.progress import CareerStore
from saves.profile import open_local_profile
from saves.recordings import parse_recording, read_recording, recording_of
from saves.transfer.exporting import export_profile
from saves.transfer.importing import import_profile
from tests.support.playing import TODAY, Played, let_bot_play, new_run
from tests.support.terminal import GLYPHCADE, Terminal
from textfiles.text import BadFile
from tui.games.registry import find_bad_keys
from tui.screens.replays.viewer import Viewer, opening

pytestmark = pytest.mark.slow

STORED = Path(__file__).parents[1] / "replays"


def beginning(game_id, lines=40):
    """A stored playthrough, cut short."""
    return "".join(
        (STORED / f"{game_id}.jsonl").read_text("utf-8").splitlines(keepends=True)[:lines]
    )


def watched(game_id, script, lines=400, **options):
    recording, viewers = parse_recording("r", beginning(game_id, lines)), []

    def viewer():
        viewers.append(Viewer(game_id, opening(recording)))
        return viewers[0]

    game = Played(script, viewer, **options)
    game.replay = viewers[0].replay
    game.position = game.replay.playback.position
    return game


def finish(profile, score=0, **options):
    run = new_run(**options)
    run.state.score = score
    run.act(GIVE_UP)
    slot = profile.suspended.begin(run)
    slot.save()
    return slot.uid


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_seeking_anywhere_gives_the_state_that_playing_there_does(game_id):
    recording = parse_recording("r", beginning(game_id, 120))
    playback = recording.playback()
    digests = [playback.run.digest()]
    while not playback.at_end:
        playback.step()
        digests.append(playback.run.digest())
    assert digests[-1] == recording.play().digest()
    for position in Random(0).sample(range(len(digests)), 20) + [0, playback.length]:  # noqa: RUF005
        playback.seek(position)
        assert playback.run.digest() == digests[position]


@pytest.mark.exhaustive
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_game_plays_to_its_end_in_the_viewer_and_changes_no_progress(game_id, profile):
    before = list(profile.database._connection.iterdump())
    game = watched(game_id, "press up up up up plus tab; wait 20", lines=60, profile=profile)
    assert game.replay.playback.at_end
    assert "││ 16×" in game.lines[0]
    assert list(profile.database._connection.iterdump()) == before


@pytest.mark.parametrize(
    ("script", "position"),
    [
        ("wait 2", 60),
        ("press down down down; wait 2", 15),
        ("press up up up up up; wait 1", 480),
        ("wait 1; press space; wait 5", 30),
        ("wait 1; press right right left; wait 5", 31),
        ("press left", 0),
    ],
)
def test_the_transport(script, position):
    assert watched("parasites", script).position == position


def test_the_timeline_is_clicked_and_its_marks_are_jumped_between():
    game = watched("once-a-pawn", "press space; click 36 0")
    assert game.position == round(game.replay.playback.length / 2)
    first, second, *_ = game.replay.marks
    assert {"×", "⌂"} & set(game.lines[0])
    assert watched("once-a-pawn", "press space ] ]").position == second
    assert watched("once-a-pawn", "press space ] ] [").position == first


def test_espionage_is_watched_from_any_seat_or_with_everything_revealed():
    def spies_seen(tabs):
        text = watched("espionage", "press right" + " tab" * tabs).text
        return [
            seat for seat in "1234" if any(f"S{seat}" in line[:54] for line in text.split("\n"))
        ]

    assert [spies_seen(tabs) for tabs in (0, 1, 4)] == [
        ["1", "3"],
        ["2", "4"],
        ["1", "2", "3", "4"],
    ]


def test_each_best_is_kept_for_good_and_the_last_fifty_others(profile, tmp_path):
    bests = [finish(profile, 10), finish(profile, 20)]
    others = [finish(profile, 5) for _ in range(52)] + [finish(profile, 99, ranked=False)]
    kept = profile.replays.all()
    assert [replay.uid for replay in kept] == (bests + others[-50:])[::-1]
    assert [replay.uid for replay in kept if replay.best] == bests[::-1]
    export_profile(profile, tmp_path / "me.toml")
    import_profile(other := open_local_profile(None), tmp_path / "me.toml", find_bad_keys)
    assert other.replays.all() == kept


@pytest.mark.parametrize(
    "script",
    [
        f"choose Replays; expect last 50 other games; choose ★ {TODAY} Parasites",
        "choose Parasites; choose Scores; press down enter",
        "choose Parasites; choose Scores; click 60 7",
    ],
)
def test_a_finished_game_opens_from_the_list_and_from_its_score(profile, script):
    run = let_bot_play(new_run(), 90)
    run.act(GIVE_UP)
    profile.suspended.begin(run).save()
    game = Played(f"{script}; wait 9", profile=profile)
    assert f"Score {run.status.score}" in game.lines[1]


def test_a_copy_can_be_saved_to_share(profile, home, glyphcade):
    finish(profile)
    Played("choose Replays; press c; expect A copy is saved", profile=profile)
    (copy,) = (home / "replays").iterdir()
    assert glyphcade("replay", copy, "--verify").code == 0


def test_a_past_day_offers_its_ghost_and_an_unfinished_today_does_not(profile):
    with CareerStore(profile).changing_career() as career:
        career.tutorial_done = True
    to_calendar = "choose Calendar; expect March 2026"
    assert "ghost" not in Played(f"{to_calendar}; press enter", "sneak-ops", profile).text
    game = Played(
        f"{to_calendar}; press left enter; choose Watch the ghost; press ] space",
        "sneak-ops",
        profile,
    )
    assert "★" in game.lines[0]


@pytest.mark.exhaustive
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_cast_ends_on_the_last_screen(game_id, glyphcade, write, tmp_path):
    recording = write("r.jsonl", beginning(game_id, 14))
    assert glyphcade("replay", recording, "--cast", tmp_path / "cast").code == 0
    header, *events = map(json.loads, (tmp_path / "cast").read_text("utf-8").splitlines())
    assert (header["version"], header["width"], header["height"]) == (2, 80, 24)
    assert [event[0] for event in events] == sorted(event[0] for event in events)
    stream = pyte.Stream(screen := pyte.Screen(80, 24))
    stream.feed("".join(text for _, _, text in events))
    last = watched(game_id, "click 63 0; wait 3", lines=14).lines
    assert screen.display[:23] == last[:23]


def test_watching_in_a_real_terminal_ends_with_escape():
    with Terminal([*GLYPHCADE, "replay", STORED / "espionage.jsonl"]) as terminal:
        terminal.expect("2 / ")
        terminal.send("\x1b")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize(
    ("game_id", "extra", "cause"),
    [
        ("parasites", "\n" * 500_001, "500,000 lines"),
        ("espionage", '{"type":"check","tick":20001,"digest":""}\n', "20,000 actions"),
        ("espionage", '{"type":"check","tick":9000,"digest":""}\n', "waits for a move"),
    ],
    ids=range(3),
)
def test_past_a_limit_a_recording_is_refused(game_id, extra, cause):
    with pytest.raises(BadFile, match=cause):
        parse_recording("r", beginning(game_id, 3) + extra).playback()


@pytest.mark.parametrize(
    ("game_id", "option"), [("once-a-pawn", "board"), ("sneak-ops", "chunk"), ("nichimoto", "set")]
)
def test_a_recording_never_makes_the_program_read_another_file(game_id, option, write):
    board = Path(__file__).parents[2] / "maps/chessboard/designed/the-isle.toml"
    header = json.loads(recording_of(new_run(game_id)).splitlines()[0])
    header["options"] = {option: str(board)}
    with pytest.raises(BadFile):
        read_recording(write("r", json.dumps(header) + "\n"))
