"""What a player's process knows of the browser that it is played in."""

from typing import NamedTuple

from tui.screens.links import Link


class Visit(NamedTuple):
    browser: str
    address: str
    accounts_a_day: int
    """How many accounts that address may make."""
    gives_codes: bool
    """Where only some keys are admitted, one browser may not let in another."""
    site: str
    """The arcade's web address, as this browser has it."""
    link: Link | None
