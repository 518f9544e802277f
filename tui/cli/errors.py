"""How the command ends when something is wrong: one plain line, and the right exit code."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from games.engine.game import BadOption
from saves.crash_log import log_crash
from saves.database import StoreError
from textfiles.text import BadFile, FailedCheck
from tui.kit.commands.errors import BAD_USAGE, CHECK_FAILED, CRASHED, BadUsage
from tui.kit.look.glyphs import printable
from tui.kit.today import BadDate


@contextmanager
def reporting_errors() -> Iterator[None]:
    try:
        yield
    except FailedCheck as error:
        _leave(str(error), CHECK_FAILED)
    except (BadUsage, BadFile, BadOption, BadDate, StoreError) as error:
        _leave(str(error), BAD_USAGE)
    except Exception as error:
        if log := log_crash(error):
            _leave(f"sorry, it crashed. Any game is saved; the details are in {log}", CRASHED)
        _leave(f"sorry, it crashed, and the data folder cannot be written: {error!r}", CRASHED)


def _leave(message: str, code: int) -> None:
    from saves.opening import without_passwords

    message = without_passwords(message, sys.argv)
    print(f"glyphcade: {printable(message)}", file=sys.stderr)
    sys.exit(code)
