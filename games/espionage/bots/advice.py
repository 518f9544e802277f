"""The play that a hint suggests. It weighs plays as `master` does, by the notebook's odds."""

from msgspec.structs import replace
from numpy.random import RandomState

from games.engine.game import Action
from games.espionage.bots.deducer import MASTER, deduce
from games.espionage.view import View

ADVISER = MASTER._replace(reads=False, bluff=0)


def advice(view: View) -> Action:
    """Choose from the group's view alone, with no seed, and taking no mark on trust."""
    return deduce(replace(view, notes={}), RandomState(len(view.record)), style=ADVISER)
