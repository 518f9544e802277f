"""What really comes out, through SDL's disk driver, and how the child process lives and dies."""

import signal
import subprocess
from importlib import import_module

import numpy as np
import psutil
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from games import GAME_IDS, package_of
from games.engine.game import Event
from saves.settings import Settings
from tests.snapshots.test_sneak_ops import room
from tests.support.listening import Disk, loudness, pitch_of
from tests.support.playing import Played, new_run
from tests.support.processes import has_ended
from tests.support.terminal import GLYPHCADE, Terminal
from tui.kit.sound.mixer import Mixer
from tui.kit.sound.sheets import hertz_of, sheet_of
from tui.kit.sound.speaker import Speaker
from tui.kit.sound.synth import RATE, effect_samples, theme_samples

PLAY = [*GLYPHCADE, "play", "parasites", "--seed", "1"]


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_theme_is_long_has_several_voices_and_loops_without_a_click(game_id):
    themes = sheet_of(game_id).themes
    assert themes["main"].length * themes["main"].step >= 30
    for theme in themes.values():
        assert len(theme.voice) > 1
        assert all(theme.length % len(voice.steps) == 0 for voice in theme.voice)
        loop = theme_samples(theme)
        assert abs(loop[0] - loop[-1]) <= np.percentile(np.abs(np.diff(loop)), 99.9)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_effect_answers_something_that_can_happen(game_id):
    module = "state" if game_id == "espionage" else "events"
    names = vars(import_module(f"games.{package_of(game_id)}.{module}"))
    if game_id == "parasites":
        names = names | vars(import_module("games.parasites.infection.events"))
    cues = {name for name, it in names.items() if isinstance(it, type) and issubclass(it, Event)}
    cues |= {"won", "lost", "draw"}
    if game_id == "espionage":
        cues |= {
            "search",
            "face-down",
            "discard",
            "interfere",
            "change",
            "civilian",
            "spy",
            "begin",
        }
    for cue, effect in sheet_of(game_id).effects.items():
        samples = effect_samples(effect)
        assert cue in cues
        assert max(abs(samples[0]), abs(samples[-1])) < 0.01 < np.abs(samples).max()


def test_note_names():
    assert [round(hertz_of(name), 1) for name in ("A4", "C4", "F#3", "Gb3")] == [
        440,
        261.6,
        185,
        185,
    ]


def test_music_fades_for_a_pause_and_goes_on_from_there():
    mixer, loop = Mixer(), np.linspace(0.3, 0.4, RATE, dtype=np.float32)
    mixer.music_volume, blocks = 1, []
    for music in (loop, None, loop):
        mixer.play_music(music)
        blocks += [mixer.next_block(256) for _ in range(40)]
    assert np.abs(np.diff(np.concatenate(blocks))).max() < 0.001
    assert blocks[79].max() == 0
    assert blocks[-1][-1] > blocks[39][-1]


@pytest.mark.slow
def test_a_known_note_comes_out_at_its_pitch_and_a_pile_of_effects_does_not_clip(tmp_path):
    with Disk(tmp_path) as disk:
        disk.say("volumes 0 1", "music nichimoto main")
        assert pitch_of(disk.hear(lambda: disk.effect("nichimoto", "Stepped"))) == pytest.approx(
            440, abs=3
        )
        pile = disk.hear(lambda: [disk.effect("nichimoto", "Missed") for _ in range(12)])
        assert 0.8 < np.abs(pile).max() < 0.96


@pytest.mark.exhaustive
def test_the_loop_comes_out_with_no_jump_at_its_seam(tmp_path):
    loop = theme_samples(sheet_of("sneak-ops").themes["alert"])
    with Disk(tmp_path, SDL_AUDIO_DISK_TIMESCALE="0.5") as disk:
        disk.say("volumes 1 0", "music sneak-ops alert")
        disk.until(lambda: len(disk.without_gaps()) > len(loop) + RATE // 4)
        heard = disk.without_gaps()
    expected = 0.95 * np.tanh(np.roll(loop, 100)[:200] / 0.95)
    near_seam = sliding_window_view(heard[len(loop) - 2000 : len(loop) + 2000], len(expected))
    assert np.abs(near_seam - expected).max(axis=1).min() < 1e-4


@pytest.mark.slow
def test_play_has_music_a_pause_and_the_mute_key_stop_it_and_the_child_ends_with_the_game(tmp_path):
    disk = Disk(tmp_path)
    with Terminal(PLAY, **disk.environment) as terminal:
        for key, is_heard in (("", True), ("p", False), ("p", True), ("m", False), ("m", True)):
            terminal.send(key)
            terminal.until(lambda: (loudness(disk.samples()[-RATE // 5 :]) > 0) == is_heard)  # noqa: B023
        (child,) = psutil.Process(terminal.process.pid).children()
        terminal.process.send_signal(signal.SIGKILL)
        terminal.until(lambda: has_ended(child))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "environment", "reason"),
    [
        ([], {}, "no sound device"),
        (["--no-sound"], {"SDL_AUDIO_DRIVER": "dummy"}, "--no-sound was given"),
        ([], {"SDL_AUDIO_DRIVER": "dummy", "SSH_CONNECTION": "x"}, "you are playing"),
        ([], {"SDL_AUDIO_DRIVER": "dummy"}, "the sound process"),
    ],
)
def test_without_sound_the_game_goes_on_and_settings_says_why(flags, environment, reason):
    with Terminal(PLAY + flags, **environment) as terminal:
        terminal.expect("Flesh")
        if reason == "the sound process":
            children = psutil.Process(terminal.process.pid).children
            terminal.until(children)
            children()[0].kill()
        terminal.send("p")
        terminal.expect("Paused")
        terminal.choose("Settings")
        terminal.expect("Silent")
        terminal.point_at("Sound")
        terminal.expect(f"No sound: {reason}")
        assert not psutil.Process(terminal.process.pid).children()
        assert b"ALSA" not in terminal.output


def test_headless_play_and_a_muted_player_start_no_child(glyphcade, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("a child was started"))
    assert glyphcade("play", "parasites", "--seed", 1, "--headless").code == 0
    speaker = Speaker(None, pytest.fail)
    speaker.update_music(Settings(muted=True), ("parasites", "main"))
    speaker.update_music(Settings(music=False, effects=False), ("parasites", "main"))
    assert not speaker._started


@pytest.mark.slow
def test_events_drive_the_effects_and_an_alert_changes_the_music(monkeypatch, profile):
    cues, music = [], []
    monkeypatch.setattr(Speaker, "sound", lambda _, game, heard: cues.extend(heard))
    monkeypatch.setattr(Speaker, "update_music", lambda _, settings, wanted: music.append(wanted))
    Played("press right; wait 3; press p; choose Give up; choose Give up", new_run().setup)
    assert (cues[0], cues[-2:]) == ("Ate", ["Died", "lost"])
    assert list(dict.fromkeys(music)) == [("parasites", "main"), None]
    profile.suspended.begin(room("armoury", alert=True)()).save()
    Played("choose Continue; press p; wait 0.1", profile=profile)
    assert music[-1] == ("sneak-ops", "alert")
