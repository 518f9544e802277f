"""Plays Parasites in a Windows console, typing into it from a thread, and then ends as it is told.

Run it in a console of its own: python -m tests.support.windows_console ENDING REPORT_FILE
"""

import ctypes
import sys
import threading
from ctypes import wintypes
from pathlib import Path

from textual.drivers import win32

from games.parasites.rules import GAME
from tui.cli import main
from tui.kit.terminal.driver import TerminalDriver
from tui.screens.play.autosave import Autosave

CTRL_BREAK_EVENT, CTRL_CLOSE_EVENT = 1, 2


def type_in(text):
    """Spell keys as a console does for a program that has asked for escape codes."""
    records = (win32.INPUT_RECORD * len(text))()
    for record, character in zip(records, text, strict=True):
        record.EventType, key = 1, record.Event.KeyEvent
        key.bKeyDown, key.wRepeatCount, key.uChar.UnicodeChar = True, 1, character
    console = wintypes.HANDLE(win32.GetStdHandle(win32.STD_INPUT_HANDLE))
    win32.KERNEL32.WriteConsoleInputW(console, records, len(text), ctypes.byref(wintypes.DWORD()))


def call_handlers(event):
    """Windows starts a thread at this routine for each event. Wine refuses to send Ctrl+Break."""
    ctypes.WinDLL("kernelbase").CtrlRoutine(event)


def close_window():
    """Windows ends the process as soon as its handlers return."""
    call_handlers(CTRL_CLOSE_EVENT)
    win32.KERNEL32.TerminateProcess(wintypes.HANDLE(-1), 0)


ENDINGS = {
    "ctrl+q": lambda: type_in("\x11"),
    "ctrl+c": lambda: type_in("\x03"),
    "ctrl+break": lambda: call_handlers(CTRL_BREAK_EVENT),
    "close": close_window,
}


def play(ending, report):
    has_painted, has_eaten = threading.Event(), threading.Event()
    real_write, real_tick = TerminalDriver.write, GAME.tick

    def write(driver, data):
        real_write(driver, data)
        if "Flesh" in data:
            has_painted.set()

    def tick(state):
        events = real_tick(state)
        if state.score:
            has_eaten.set()
        return events

    def steer():
        has_painted.wait()
        type_in("\x1b[C")
        while not has_eaten.wait(2):
            type_in("\r")  # A busy machine stalls the game, which pauses it.
        ENDINGS[ending]()

    def modes():
        return f"{win32.get_console_mode(sys.__stdin__)} {win32.get_console_mode(sys.__stdout__)}\n"

    TerminalDriver.write, GAME.tick = write, tick
    Autosave.tick = lambda *_, **__: None  # Only the ending may save.
    threading.Thread(target=steer, daemon=True).start()
    sys.argv[1:], before = ["play", "parasites", "--seed", "1", "--no-sound"], modes()
    try:
        main()
    finally:
        Path(report).write_text(before + modes())


if __name__ == "__main__":
    play(*sys.argv[1:])
