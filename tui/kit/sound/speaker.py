"""The game's end of sound. A speaker never waits, raises or prints."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, TypeAlias

from saves.settings import LOUDEST, Settings

if TYPE_CHECKING:
    from subprocess import Popen

STOPPED = "the sound process has stopped"
SECONDS_TO_OPEN = 10

Music: TypeAlias = tuple[str, str]
"""A game, and one of its themes."""


def _start_player(*arguments: str) -> "Popen[bytes]":
    from subprocess import DEVNULL, PIPE, Popen

    return Popen(
        [sys.executable, "-m", "tui.kit.sound.player", *arguments],
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        cwd=Path(__file__).parents[3],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,
        bufsize=0,
    )


def try_device() -> str | None:
    """Open the sound device and close it again. Returns why that failed, if it did."""
    from subprocess import TimeoutExpired

    with _start_player("--try") as child:
        assert child.stdout
        try:
            has_failed = child.wait(SECONDS_TO_OPEN)
        except TimeoutExpired:
            return "the sound device does not answer"
        return (
            child.stdout.read().decode(errors="replace").strip() or STOPPED if has_failed else None
        )


class Speaker:
    """Sends music and effects to the child process that plays them."""

    def __init__(self, trouble: str | None, on_trouble: Callable[[], object]) -> None:
        """Open no device if there is `trouble` already.

        `on_trouble` is called from another thread.
        """
        self.trouble = trouble
        """Why there is no sound."""
        self._on_trouble = on_trouble
        self._lines: SimpleQueue[str] = SimpleQueue()
        self._started = False
        self._volumes = 0.0, 0.0
        self._music: Music | None = None

    def update_music(self, settings: Settings, music: Music | None) -> None:
        """Send the volumes and theme. The child starts when there is first something to hear."""
        levels = (
            settings.music_volume if settings.music else 0,
            settings.effects_volume if settings.effects else 0,
        )
        loud, effects = (0.0 if settings.muted else (level / LOUDEST) ** 2 for level in levels)
        if not self._started and not self.trouble and music and (loud or effects):
            self._started = True
            threading.Thread(target=self._serve, daemon=True).start()
        if self._started and (self._volumes, self._music) != ((loud, effects), music):
            self._volumes, self._music = (loud, effects), music
            self._send(f"volumes {loud} {effects}\nmusic {' '.join(music or ())}")

    def sound(self, game_id: str, cues: Iterable[str]) -> None:
        if self._volumes[1]:
            for cue in dict.fromkeys(cues):
                self._send(f"effect {game_id} {cue} {time.time()}")

    def _send(self, line: str) -> None:
        if not self.trouble:
            self._lines.put(line + "\n")

    def _serve(self) -> None:
        """Run the child.

        A thread writes its lines, so that one that stops reading stops no game.
        """
        with suppress(OSError):
            child = _start_player()
            assert child.stdin and child.stdout
            threading.Thread(target=self._write, args=[child.stdin.write], daemon=True).start()
            self.trouble = child.stdout.read().decode(errors="replace").strip()
            child.wait()
        self.trouble = self.trouble or STOPPED
        self._on_trouble()

    def _write(self, write: Callable[[bytes], object]) -> None:
        with suppress(OSError):
            while True:
                write(self._lines.get().encode())
