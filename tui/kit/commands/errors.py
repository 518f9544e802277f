"""The exit codes, and the error for a command that was asked wrongly."""

CHECK_FAILED, BAD_USAGE, CRASHED = 1, 2, 70


class BadUsage(Exception):
    """The command line cannot be obeyed. The text says why, for whoever typed it."""
