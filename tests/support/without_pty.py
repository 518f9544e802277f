"""Importing this on Windows makes each test that opens a pseudo-terminal skip itself."""

import sys
from importlib import import_module

import pytest

POSIX_MODULES = "fcntl", "pty", "termios"


class Absent:
    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        pytest.skip("there are no pseudo-terminals here")


# Only that one module gets these, so the arcade's own imports still fail as they would.
sys.modules.update(dict.fromkeys(POSIX_MODULES, Absent()))
import_module("tests.support.terminal")
for name in POSIX_MODULES:
    del sys.modules[name]
