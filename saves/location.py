"""Where a player's data lives."""

import os
from pathlib import Path

import platformdirs

HOST_KEY_FILE = "ssh_host_key"


def data_folder() -> Path:
    moved = os.environ.get("GLYPHCADE_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("glyphcade", False)
