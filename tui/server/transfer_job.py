"""All that passes between the server and the process that reads or writes a player's file."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tui.online.limits import Limits

FILE_NAME = "your file"
"""The one file that a job reads or writes. Its faults are reported under this name."""


class Job(NamedTuple):
    command: Literal["export", "import", "add-set"]
    arguments: Sequence[str]
    profile: int
    limits: Limits


class Outcome(NamedTuple):
    has_succeeded: bool
    last_words: str
    remarks: Sequence[str] = ()
