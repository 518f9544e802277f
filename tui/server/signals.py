"""Ceasing to listen for signals."""

import asyncio
import signal


def ignore_from_now(*numbers: signal.Signals) -> None:
    """Call this before the loop closes, when its handlers would fail and then the default kill."""
    held = signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
    for number in numbers:
        asyncio.get_running_loop().remove_signal_handler(number)
        signal.signal(number, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_SETMASK, held)
