"""The par of each shipped room, which `sneak-ops pars` works out."""

from functools import cache
from pathlib import Path

PARS_FILE = Path(__file__).with_name("pars.toml")


@cache
def par_seconds() -> dict[str, int]:
    """Read the pars, by chunk id."""
    import tomllib  # The home screen loads this module, and paints sooner without it.

    return tomllib.loads(PARS_FILE.read_text(encoding="utf-8"))
