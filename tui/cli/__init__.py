"""The `glyphcade` command."""

import gc
import os
import sys

from tui.cli.errors import reporting_errors
from tui.cli.streams import prepare_streams


def main() -> None:
    # Start-up makes many objects and little garbage. The arcade collects again once it has painted.
    gc.disable()
    # No game multiplies matrices, and idle BLAS threads cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    with reporting_errors():
        if sys.argv[1:]:
            from tui.cli.commands import obey_arguments

            obey_arguments()
        else:
            # The commonest launch has nothing to parse, so it does not wait for the parser.
            from tui.cli.local import open_arcade

            open_arcade()
