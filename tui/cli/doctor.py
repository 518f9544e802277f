"""`glyphcade doctor`: what it finds of this machine, and what to change."""

import locale
import os
import platform
import sys
import textwrap
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from typing import NamedTuple

import typer

from saves.crash_log import FILE_NAME as CRASH_LOG
from saves.database import StoreError
from saves.location import data_folder
from saves.profile import owners_profile
from saves.settings import Settings
from saves.sqlite import FILE_NAME, SQLITE_VERSION, SqliteDatabase
from tui.kit.commands.errors import CHECK_FAILED
from tui.kit.look.depth import detect_depth, is_gnu_screen
from tui.kit.look.glyphs import printable
from tui.kit.sound.speaker import try_device
from tui.kit.terminal.probe import TextSupport
from tui.kit.window import LEAST_COLUMNS, LEAST_ROWS, TMUX_ADVICE, is_too_small

SECONDS_FOR_ANSWER = 1.5
COLOR_NAMES = {"true": "true colour", "256": "256 colours", "16": "16 colours", "none": "no colour"}
TEXT_ADVICE = {
    TextSupport.UTF8: "",
    TextSupport.WIDE_LINES: "Games fall back to ASCII. Set ambiguous-width characters to narrow.",
    TextSupport.NOT_UTF8: "Games fall back to ASCII. Set the terminal to UTF-8, or start it with "
    "LANG=C.UTF-8 and no LC_ALL.",
}


class Finding(NamedTuple):
    found: str
    advice: str = ""


def doctor() -> None:
    """Check the terminal, locale, sound and store, and say what to change."""
    version = import_module("importlib.metadata").version("glyphcade")
    print(f"Glyphcade {version}, on Python {platform.python_version()} and {platform.system()}")
    try:
        store, settings, is_usable = list(_store()), _settings(), True
    except StoreError as error:
        advice = "No game can start. Put that right, or set GLYPHCADE_HOME to another folder."
        store, settings, is_usable = [Finding(f"{error}.", advice)], Settings(), False
    _report("Terminal", [*_terminal(), _colors(settings), *_text(settings), *_multiplexer()])
    _report("Locale", [_locale()])
    _report("Sound", [_sound(settings)])
    _report("Store", store)
    if not is_usable:
        raise typer.Exit(CHECK_FAILED)


def _report(heading: str, findings: list[Finding]) -> None:
    print(f"\n{heading}")
    for found, advice in findings:
        print(f"  {'!!' if advice else 'ok'}  {printable(found)}")
        for line in textwrap.wrap(advice, 72, break_on_hyphens=False):
            print(f"      {line}")


def _is_interactive() -> bool:
    return os.isatty(0) and os.isatty(1) and os.environ.get("TERM") != "dumb"


def _terminal() -> Iterator[Finding]:
    term = os.environ.get("TERM", "not set")
    advice = "It cannot move its cursor. Use another terminal, or correct TERM."
    yield Finding(f"TERM is {term}.", advice if term == "dumb" else "")
    if not (os.isatty(0) and os.isatty(1)):
        yield Finding("Input or output is not a terminal.", "Only --headless can play here.")
        return
    columns, rows = os.get_terminal_size(1)
    advice = f"Make it {LEAST_COLUMNS}x{LEAST_ROWS} or larger."
    advice += f" {TMUX_ADVICE}" if "TMUX" in os.environ else ""
    yield Finding(f"The window is {columns}x{rows}.", advice if is_too_small(columns, rows) else "")


def _colors(settings: Settings) -> Finding:
    depth = detect_depth(os.environ)
    if settings.colors not in ("auto", depth):
        found = (
            f"Settings asks for {COLOR_NAMES[settings.colors]}, and it has {COLOR_NAMES[depth]}."
        )
        return Finding(found, "If the colours look wrong, set Colours to auto.")
    if os.environ.get("NO_COLOR"):
        advice = "Unset NO_COLOR to see colours."
    elif depth == "true" or (depth == "256" and is_gnu_screen(os.environ)):
        advice = ""
    elif depth == "256":
        advice = "If it has true colour, set COLORTERM=truecolor, or choose that in Settings."
    else:
        advice = "If it has more, set TERM to match, or choose Colours in Settings."
    return Finding(f"Games use {COLOR_NAMES[depth]}.", advice)


def _text(settings: Settings) -> Iterator[Finding]:
    if settings.ascii:
        yield Finding("Settings asks for ASCII only.")
    if sys.platform == "win32" or not _is_interactive():
        return
    from tui.kit.terminal.posix import ask_text_support

    if support := ask_text_support(SECONDS_FOR_ANSWER):
        yield Finding(f"The terminal's text is {support.value}.", TEXT_ADVICE[support])
    else:
        advice = "If pictures look wrecked or sheared, use --ascii."
        yield Finding("The terminal does not answer, so UTF-8 is assumed.", advice)


def _multiplexer() -> Iterator[Finding]:
    if "TMUX" in os.environ:
        yield Finding("In tmux, Copy may be refused.", "Run: tmux set -g set-clipboard on")
        yield Finding("In tmux, Esc may be slow.", "Run: tmux set -s escape-time 10")
    elif "STY" in os.environ:
        advice = "With the mouse on, it holds Esc back. For both, play outside it."
        yield Finding("In GNU screen, the mouse is turned off and Copy is ignored.", advice)


def _locale() -> Finding:
    # Python itself sets LC_CTYPE, where it finds the C locale and no LC_ALL.
    name = next((it for it in ("LC_ALL", "LC_CTYPE", "LANG") if os.environ.get(it)), None)
    setting = f"{name} is {os.environ[name]}" if name else "No locale is set"
    encoding = locale.getencoding()
    is_fine = sys.platform == "win32" or encoding.upper().replace("-", "") == "UTF8"
    advice = f"Terminals started from here may not use UTF-8. Set {name or 'LANG'}=C.UTF-8."
    return Finding(f"{setting}, and the encoding is {encoding}.", "" if is_fine else advice)


def _sound(settings: Settings) -> Finding:
    if "SSH_CONNECTION" in os.environ:
        return Finding("There is no sound over SSH.")
    if trouble := try_device():
        advice = "Games play in silence. Check that another program can play sound here."
        return Finding(f"{trouble.capitalize()}.", advice)
    if settings.muted or not (settings.music or settings.effects):
        return Finding("A device opened, but sound is off.", "Turn it on in Settings.")
    return Finding("A device opened.")


def _store() -> Iterator[Finding]:
    folder = data_folder()
    path = folder / FILE_NAME
    nearest = next(it for it in (folder, *folder.absolute().parents) if os.access(it, os.F_OK))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise StoreError(nearest, "is not a folder that may be written to")
    if path.exists():
        yield Finding(f"{path} is {path.stat().st_size / 1e6:.1f} MB, and whole.")
    else:
        yield Finding(f"{path} will be made when you first play.")
    yield Finding(f"SQLite is version {SQLITE_VERSION}.")
    if (log := folder / CRASH_LOG).exists():
        yield Finding("There has been a crash.", f"The details, for a bug report, are in {log}")


def _settings() -> Settings:
    """Read the settings, and check the whole store. None is made where there is none."""
    if not (data_folder() / FILE_NAME).exists():
        return Settings()
    with closing(SqliteDatabase(data_folder())) as database:
        database.refuse_damage()
        return owners_profile(database).settings
