"""Where a crash's traceback goes, instead of over the player's screen."""

import time
import traceback
from pathlib import Path

from saves.location import data_folder

FILE_NAME = "crash.log"


def log_crash(error: BaseException) -> Path | None:
    """Append a traceback to the log, and return its path, or `None` if it cannot be written."""
    path = data_folder() / FILE_NAME
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            print(time.strftime("%Y-%m-%d %H:%M:%S"), file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        return None
    return path
