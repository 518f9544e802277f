"""The `glyphcade` command."""

import gc
import os


def main() -> None:
    # Start-up makes many objects and little garbage. The arcade collects again once it has painted.
    gc.disable()
    # No game multiplies matrices, and idle BLAS threads cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from tui.cli.commands import app
    from tui.cli.errors import reporting_errors

    with reporting_errors():
        app(prog_name="glyphcade")
