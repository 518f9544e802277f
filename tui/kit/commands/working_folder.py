"""Keeping other processes from importing what lies in the folder where the command was typed."""

import os
from pathlib import Path

from saves.location import data_folder

PACKAGES_FOLDER = Path(__file__).parents[3]


def leave_working_folder() -> None:
    """Move to the folder that holds our packages. Any path still needed must be absolute.

    multiprocessing starts Python with `-c`, which imports from the working folder before anywhere
    else. PYTHONSAFEPATH would not prevent that in a command that is run with `-E`.
    """
    os.environ["GLYPHCADE_HOME"] = str(data_folder().absolute())
    os.chdir(PACKAGES_FOLDER)
