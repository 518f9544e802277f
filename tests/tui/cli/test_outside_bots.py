"""People's own bots, in a match and on screen."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from games import open_run
from games.engine.log import Move
from games.engine.setups import against_outside_bot
from saves.recordings import parse_recording, read_recording, recording_of
from tests.bench.earlier import as_outside_bot
from tests.support.matches import COUNTING, outside_bot, play_game
from tests.support.playing import Played, new_run
from tests.support.terminal import CTRL_Q, ENTER, GLYPHCADE, Terminal
from textfiles.text import BadFile
from tui.kit.commands.match_games import plan_match, play_nth
from tui.screens.replays.viewer import Viewer, opening

pytestmark = pytest.mark.slow

FIRST_LEGAL = 'print(turn["legal_actions"][0])'
GAMES = ["once-a-pawn", "espionage"]
ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs" / "bots.md").read_text("utf-8")


def logging_to(path, answer=FIRST_LEGAL):
    return f'print(os.getpid(), json.dumps(turn), file=open({str(path)!r}, "a"))\n{answer}'


def logged(path):
    lines = (line.split(" ", 1) for line in path.read_text().splitlines())
    return [(int(pid), json.loads(turn)) for pid, turn in lines]


def assert_gone(pids):
    def is_running(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 10
    while any(map(is_running, pids)):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_one_process_plays_every_seat_of_its_side_from_that_seats_observation(tmp_path):
    result = play_game("espionage", (outside_bot(tmp_path, logging_to(tmp_path / "log")), "hard"))
    pids, turns = zip(*logged(tmp_path / "log"), strict=True)
    assert (result.forfeit, len(set(pids))) == (None, 1)
    assert {it["seat"] for it in turns} in ({0, 2}, {1, 3})
    for turn in turns:
        assert list(turn) == ["game", "seat", "observation", "legal_actions"]
        assert turn["observation"]["you"] == turn["observation"]["to_move"] == turn["seat"] + 1
    assert_gone(pids)


@pytest.mark.parametrize(
    ("each_move", "why"),
    [
        ('print("a1-a2")', "'a1-a2' is not a legal action; debug on standard error"),
        ('print("hint")', "'hint' is not"),
        ("print()", "'' is not"),
        ('print("\\x1b[2J")', r"'\x1b[2J' is not"),
        ('sys.stdout.buffer.write(b"\\xff" * 10**8)', "is not a legal action"),
        ("sys.exit(3)", "it ended without answering, with exit code 3"),
        ("os.close(1); time.sleep(60)", "it closed its input or output without answering"),
    ],
)
def test_a_bot_that_does_not_play_forfeits_and_is_told_why(tmp_path, each_move, why):
    result = play_game("once-a-pawn", (outside_bot(tmp_path, each_move), "rush"))
    assert (result.winner, result.turns) == (1, 1)
    assert why in result.forfeit


@pytest.mark.parametrize(
    "each_move",
    [
        'print("  " + turn["legal_actions"][0], end=" \\r\\n")',
        'sys.stdout.buffer.write(turn["legal_actions"][0].encode("utf-8-sig") + b"\\n")',
        'print("give up")',
    ],
)
def test_other_line_endings_and_giving_up_are_no_forfeit(tmp_path, each_move):
    result = play_game("espionage", ("hard", outside_bot(tmp_path, each_move)))
    assert (result.winner, result.forfeit) == (0, None)


def hanging(pids):
    """A bot that starts a helper, and that no polite signal ends."""
    return f"""
        import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN)
        child = subprocess.Popen([sys.executable, "-Sc", "import time; time.sleep(99)"])
        print(os.getpid(), child.pid, file=open({str(pids)!r}, "a"), flush=True)
        time.sleep(99)
    """


def test_a_late_bot_forfeits_and_leaves_no_process(tmp_path):
    bot = outside_bot(tmp_path, hanging(tmp_path / "pids"))
    result = play_game("once-a-pawn", ("rush", bot), move_seconds=3)
    assert result.winner == 0
    assert result.forfeit == "it did not answer, and flush its output, within 3 s"
    assert_gone([int(it) for it in (tmp_path / "pids").read_text().split()])


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_stopping_a_match_leaves_no_process(tmp_path, ending):
    pids = tmp_path / "pids"
    bot = outside_bot(tmp_path, hanging(pids))
    with Terminal(
        [*GLYPHCADE, "espionage", "match", bot, "easy", "--move-seconds", 99]
    ) as terminal:
        terminal.until(lambda: pids.exists() and pids.read_text())
        family = psutil.Process(terminal.process.pid).children(recursive=True)
        terminal.process.send_signal(getattr(signal, ending))
        assert terminal.wait_for_exit() != 0
        assert_gone([it.pid for it in family])
        assert b"Traceback" not in terminal.output


def test_a_match_reports_forfeits_shows_errors_and_keeps_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("import sys; print('my own words', file=sys.stderr)")
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "007-old.jsonl").write_text("kept")
    bot = f"exec:'{sys.executable}' mine.py"
    ran = subprocess.run(
        [
            *GLYPHCADE,
            "espionage",
            "match",
            "easy",
            bot,
            "--games",
            "2",
            "--record",
            "games",
            "--json",
        ],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    report = json.loads(ran.stdout)
    assert (ran.returncode, report["wins"], report["forfeits"]) == (0, [2, 0], [0, 2])
    assert (report["points"], report["interval"]) == (1, [0.3424, 1])
    assert ran.stderr.count("my own words") == 2
    assert f"Game 2: {bot} forfeits: it ended without answering, with exit code 0." in ran.stderr
    old, *kept = sorted((tmp_path / "games").iterdir())
    assert old.read_text() == "kept"
    assert [it.name for it in kept] == [
        "008-easy-v-exec-easy-won.jsonl",
        "009-exec-v-easy-easy-won.jsonl",
    ]
    for path in kept:
        assert read_recording(path).play().over
        assert "mine.py" not in path.read_text()
        assert sorted(read_recording(path).bots) == ["easy"] * 2 + ["outside bot"] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a file that cannot be run")
@pytest.mark.parametrize(
    ("sides", "why"),
    [
        ((f"exec:'{sys.executable}' missing.py", "rush"), "with exit code 2"),
        (("rush", "exec:./mybot"), "it has no #! line"),
    ],
)
def test_a_bot_that_cannot_start_stops_the_match_at_once(
    glyphcade, tmp_path, monkeypatch, sides, why
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mybot").write_text("print('a1-a2')")
    (tmp_path / "mybot").chmod(0o755)
    code, out, error = glyphcade(
        "once-a-pawn", "match", *sides, "--games", 999, "--record", "games"
    )
    assert (code, out, error.count("\n"), [*(tmp_path / "games").iterdir()]) == (2, "", 1, [])
    assert "did not start, so the match is off" in error
    assert why in error


def shown(recording):
    return Played("", lambda: Viewer(recording.setup.game, opening(recording))).text


@pytest.mark.parametrize(("number", "side"), [(0, "Blue"), (1, "Red")])
def test_a_replay_of_a_match_labels_the_outside_bots_side(tmp_path, number, side):
    names = outside_bot(tmp_path, 'print("give up")'), "rush"
    plan = plan_match("once-a-pawn", *COUNTING["once-a-pawn"], names, 30)
    text = shown(parse_recording("game", play_nth(plan, 0, True, number).recording.decode()))
    assert f"{side}: outside bot" in text


@pytest.mark.parametrize(
    ("game_id", "options", "label"),
    [("once-a-pawn", {"side": "red"}, "Blue: outside bot"), ("espionage", {}, "outside bot")],
)
def test_a_replay_of_a_game_on_screen_labels_the_outside_bot(game_id, options, label):
    run = open_run(against_outside_bot(new_run(game_id, **options).setup))
    assert label in shown(parse_recording("game", recording_of(run).decode()))


def test_a_recordings_names_for_its_bots_are_plain_words():
    with pytest.raises(BadFile, match="bots"):
        parse_recording("game", recording_of(new_run("once-a-pawn"), ["\x1b[2J", "rush"]).decode())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("espionage match exec: hard", "there is no program ''"),
        ("espionage match exec:no-such-bot hard", "there is no program 'no-such-bot'"),
        ("espionage match exec:'python hard", "no closing quotation"),
        ("espionage match mybot.py hard", 'or your own, as exec:"python mybot.py"'),
        ("espionage match exec:python mybot.py hard", "put a command of several words in quotes"),
        ("espionage match exec:README.md hard", "chmod +x"),
        ("once-a-pawn match exec:BOT hard --move-seconds 0", "--move-seconds must be more than 0"),
        ("once-a-pawn match exec:BOT hard --move-seconds nan", "--move-seconds must be"),
        ("play parasites --headless --opponent exec:BOT", "one of these games: once-a-pawn, esp"),
        ("play --headless --opponent exec:BOT", "needs one of these games"),
        ("play espionage --headless --opponent hard", 'is named as exec:"python mybot.py"'),
        ("play once-a-pawn --headless --opponent exec:BOT --option players=2", "has no seat"),
        ("play once-a-pawn --headless --option level=exec:BOT", "level"),
    ],
)
def test_a_bot_that_is_named_wrongly_is_refused_before_any_game(glyphcade, arguments, words):
    code, _, error = glyphcade(*(it.replace("BOT", sys.executable) for it in arguments.split()))
    assert (code, error.count("\n")) == (2, 1)
    assert words in error


@pytest.mark.parametrize(
    ("game_id", "beaten", "wins"), [("once-a-pawn", "rush", 1), ("espionage", "random", 2)]
)
def test_the_bots_in_the_docs_play_well_enough_to_start_from(tmp_path, game_id, beaten, wins):
    source = re.findall(r"```python\n(import json.*?)```", PAGE, re.DOTALL)[GAMES.index(game_id)]
    assert len([line for line in source.splitlines() if line]) <= 22
    (tmp_path / "mybot.py").write_text(source)
    bot = f"exec:'{sys.executable}' '{tmp_path / 'mybot.py'}'"
    results = [play_game(game_id, (bot, beaten), seed) for seed in range(3)]
    assert [it.forfeit for it in results] == [None] * 3
    assert [it.winner for it in results].count(0) >= wins


@pytest.mark.parametrize(("game_id", "level"), [("once-a-pawn", "classic"), ("espionage", "hard")])
def test_a_built_in_bot_given_only_observations_plays_the_very_same_game(game_id, level):
    outside = play_game(game_id, (as_outside_bot(ROOT, level), "easy"))
    assert outside == play_game(game_id, (level, "easy"))


@pytest.fixture
def on_screen(glyphcade, write):
    def play(script, *arguments):
        keys = write("keys", script.replace("; ", "\n"))
        code, screen, errors = glyphcade("play", *arguments, "--headless", "--keys", keys)
        assert code == 0, screen + errors
        return screen, errors

    return play


KINGS_FORD = "once-a-pawn", "--option", "board=kings-ford"
OPENING_MOVE = "press colon; type o4-m4; press enter"


def moves_in(profile):
    run = profile.suspended.resume(profile.suspended.all()[0]).run
    return [(it.seat, it.action) for it in run.log if isinstance(it, Move)]


def test_a_game_on_screen_is_unranked_and_goes_on_with_the_flag_or_a_stand_in(
    on_screen, tmp_path, profile, home
):
    bot = outside_bot(tmp_path, logging_to(log := tmp_path / "log"))
    on_screen(f"expect Unranked: outside bot; {OPENING_MOVE}", *KINGS_FORD, "--opponent", bot)
    assert moves_in(profile) == [(0, "o4-m4"), (1, logged(log)[0][1]["legal_actions"][0])]
    on_screen(
        "choose Resume; press colon; type m4-o4; press enter", "once-a-pawn", "--opponent", bot
    )
    assert len(moves_in(profile)) == 2 * len(logged(log)) == 4
    on_screen(
        "choose Continue; expect never stored; choose Easy; choose Resume; "
        "expect Unranked: outside bot; press colon; type o4-m4; press enter"
    )
    assert (len(moves_in(profile)), len(logged(log))) == (6, 2)
    assert not any(b"my bot.py" in it.read_bytes() for it in home.iterdir())
    assert_gone([pid for pid, _ in logged(log)])


def test_in_espionage_it_plays_the_enemy_and_never_the_players_ally(on_screen, tmp_path):
    bot = outside_bot(
        tmp_path, logging_to(log := tmp_path / "log", 'print(turn["legal_actions"][-1])')
    )
    end = "press colon; type end; press enter"
    on_screen(f"{end}; {end}", "espionage", "--seed", 3, "--opponent", bot)
    assert {turn["seat"] for _, turn in logged(log)} == {1, 3}


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (KINGS_FORD, OPENING_MOVE),
        (["espionage", "--seed", 3], "press colon; type end; press enter"),
    ],
)
def test_a_forfeit_on_screen_says_why_and_its_errors_follow_the_game(
    on_screen, tmp_path, profile, game, move
):
    bot = outside_bot(tmp_path, "sys.exit('bad \\x1b[2J luck')")
    script = f"{move}; wait 9; expect Your bot forfeits; choose Play again; expect outside bot"
    _, errors = on_screen(script, *game, "--opponent", bot)
    assert re.match(r"bad [^\x1b]*luck", errors)
    assert profile.scores.best(game[0]) is None


def test_the_screen_stays_live_while_it_thinks_and_quitting_leaves_no_process(tmp_path):
    pids = tmp_path / "pids"
    bot = outside_bot(tmp_path, hanging(pids))
    with Terminal([*GLYPHCADE, "play", *KINGS_FORD, "--opponent", bot]) as terminal:
        terminal.expect("Moves")
        terminal.send(f":o4-m4{ENTER}:still live")
        terminal.expect("still live")
        terminal.until(lambda: pids.exists() and pids.read_text())
        terminal.send(CTRL_Q)
        assert terminal.wait_for_exit() == 0
    assert_gone([int(it) for it in pids.read_text().split()])


def test_an_answer_to_a_move_that_was_undone_is_not_played(tmp_path, profile):
    log, gate = tmp_path / "log", tmp_path / "gate"
    slow_and_varied = (
        f"while not os.path.exists({str(gate)!r}): time.sleep(0.01)\n"
        'print(turn["legal_actions"][-(turn["observation"]["history"] != ["o4-m4"])])'
    )
    bot = outside_bot(tmp_path, logging_to(log, slow_and_varied))
    with Terminal([*GLYPHCADE, "play", *KINGS_FORD, "--opponent", bot]) as terminal:
        terminal.expect("Moves")
        terminal.send(f":o4-m4{ENTER}")
        terminal.until(log.exists)
        terminal.send(f":undo{ENTER}:o4-n4{ENTER}")
        terminal.until(lambda: len(moves_in(profile)) == 3)
        gate.touch()
        terminal.until(lambda: len(moves_in(profile)) == 4)
    assert moves_in(profile)[-1] == (1, logged(log)[1][1]["legal_actions"][-1])


def test_no_stored_game_can_name_a_command(glyphcade, on_screen, tmp_path, write):
    bot = outside_bot(tmp_path, logging_to(tmp_path / "log"))
    on_screen("", *KINGS_FORD, "--opponent", bot, "--record", tmp_path / "game")
    header, *rest = (tmp_path / "game").read_text().splitlines(keepends=True)
    for name in ("level", "opponent"):
        forged = json.loads(header)
        forged["options"][name] = bot
        path = write("forged", json.dumps(forged) + "\n" + "".join(rest))
        assert glyphcade("replay", path, "--verify").code == 2
    assert not (tmp_path / "log").exists()


def test_a_bot_that_cannot_start_costs_no_continued_game(on_screen, tmp_path, profile):
    on_screen(
        OPENING_MOVE, *KINGS_FORD, "--opponent", outside_bot(tmp_path, logging_to(tmp_path / "log"))
    )
    script = "choose Resume; press colon; type m4-o4; press enter; expect The game is kept"
    on_screen(script, "once-a-pawn", "--opponent", outside_bot(tmp_path, "sys.exit(2)"))
    assert len(moves_in(profile)) == 3
