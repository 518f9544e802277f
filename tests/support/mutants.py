"""Giving every reader mutants, each of which it must read well or refuse plainly, and soon."""

import time
from random import Random
from typing import NamedTuple

from chunks.codes import BadCode
from games.engine.bots import Forfeit
from games.engine.game import IllegalAction
from tests.support.file_readers import FILE_READERS
from tests.support.stream_readers import STREAM_READERS, Dropped
from textfiles.text import BadFile

READERS = FILE_READERS | STREAM_READERS
REFUSALS = BadFile, BadCode, Forfeit, IllegalAction, Dropped
COSTLY = {"profiles", "settings", "actions", "WebSocket messages"}
"""These take several times as long, and so get fewer mutants."""
LONGEST_REFUSAL = 600


class Tally(NamedTuple):
    refused: int
    slowest: float
    """In seconds of CPU."""


def try_mutants(name, seeds, folder):
    refused = slowest = 0
    for seed in seeds:
        began = time.process_time()
        try:
            READERS[name](folder, Random(seed))
        except REFUSALS as refusal:
            refused += 1
            assert len(str(refusal)) < LONGEST_REFUSAL, f"mutant {seed} of {name}"
        except BaseException as error:  # A library in Rust panics with no Exception.
            error.add_note(f"It was mutant {seed} of {name}.")
            raise
        slowest = max(slowest, time.process_time() - began)
    return Tally(refused, slowest)
