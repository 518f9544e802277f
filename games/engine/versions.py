"""Games whose rules have several versions, all played by one body of code."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, TypeAlias

import msgspec

from games.engine.codec import fingerprint
from games.engine.game import Game, NeedsNewerVersion, Options, State, View_co

DigestedFields: TypeAlias = Mapping[type, str]
"""For each class in a state, the fields that its digest covers, in order, with spaces between."""


class VersionedGame(Game[State, View_co]):
    """A game whose states name their rules version, so that the rules can branch on it."""

    digested: ClassVar[Mapping[int, DigestedFields]]
    """The digested fields by rules version. An unlisted version uses those of the one before."""

    @abstractmethod
    def first_state(self, version: int, seed: int, options: Options, /) -> State: ...

    def version_for(self, options: Options, /) -> int:
        """Return the rules version that a new game with these checked options plays by."""
        return self.info.rules_version

    def oldest_version_for(self, options: Options, /) -> int:
        """Return the first rules version that has all that these checked options ask for."""
        return 1

    def start(self, seed: int, options: Options, /) -> State:
        return self.first_state(self.version_for(options), seed, options)

    def require_version(self, version: int) -> None:
        if not 1 <= version <= self.info.rules_version:
            raise NeedsNewerVersion(f"rules {version} need a newer Glyphcade")

    def digest(self, version: int, state: State) -> str:
        """Hash the fields that this version lists, so that adding another changes no digest."""
        fields = self.digested[max(listed for listed in self.digested if listed <= version)]
        return fingerprint(_only(fields, state))


def _only(fields: DigestedFields, value: Any) -> Any:
    """Copy `value` as plain data, leaving out each field that is not listed."""
    kind = type(value)
    if kind is list or kind is tuple:
        return [item if type(item) is int else _only(fields, item) for item in value]
    if kind is dict:
        return {key: _only(fields, item) for key, item in value.items()}
    if not isinstance(value, msgspec.Struct):
        return value
    names = fields[kind].split()
    if value.__struct_config__.array_like:
        return [_only(fields, getattr(value, name)) for name in names]
    written = msgspec.to_builtins(value)
    return {name: written[name] for name in names if name in written}
