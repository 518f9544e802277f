"""A state kept as bytes beside its log, so that a game resumes without being played again."""

from typing import NamedTuple

import msgspec

from games.engine import codec
from games.engine.game import State


class Snapshot(NamedTuple):
    fingerprint: str
    encoded: bytes

    @classmethod
    def of(cls, state: object) -> "Snapshot":
        return cls(codec.fingerprint(state), codec.encode(state))

    def restore(self, state_type: type[State]) -> State | None:
        """Decode the state. It is `None` if the bytes are damaged or its fields have changed."""
        try:
            state = codec.decode(self.encoded, state_type)
        except (msgspec.DecodeError, ValueError, TypeError):
            return None
        return state if codec.fingerprint(state) == self.fingerprint else None
