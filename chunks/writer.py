"""A draft as the TOML that a person would write."""

import json
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import msgspec

from chunks.draft import Draft
from chunks.route import read_route, route_in_toml

LISTS_OF_NAMES = "route", "wait", "opens"
Values: TypeAlias = dict[str, str]
"""Keys, each with its value as TOML."""


class Table(NamedTuple):
    kind: str
    name: str
    """A laser's digit or a switch's mark. For a guard or a camera, the letters of its points."""
    values: Values

    @property
    def is_listed(self) -> bool:
        return self.kind in ("guard", "camera")

    @property
    def text(self) -> str:
        header = f"[[{self.kind}]]" if self.is_listed else f"[{self.kind}.{self.name}]"
        return f"\n{header}\n{_lines(self.values)}"


def text_of(draft: Draft) -> str:
    return _lines(head_of(draft)) + "".join(table.text for table in tables_of(draft))


def head_of(draft: Draft) -> Values:
    """List what comes above the first table, leaving out whatever has its default."""
    values = {
        "name": draft.name,
        "idea": draft.idea or None,
        "hint": draft.hint or None,
        "type": None if draft.type == "normal" else draft.type,
        "tier": draft.tier,
        "mechanic": None if draft.mechanic == "basic" else draft.mechanic,
        "rules": draft.rules if draft.rules > 1 else None,
    }
    head = {key: _in_toml(value) for key, value in values.items() if value is not None}
    if draft.route:
        head["route"] = route_in_toml(read_route(draft.route))
    return head | {"map": "\n".join(['"""', *draft.rows, '"""'])}


def tables_of(draft: Draft) -> Iterator[Table]:
    for guard in draft.guards:
        yield Table("guard", guard.route, _values_of(guard))
    for camera in draft.cameras:
        yield Table("camera", camera.at + camera.rail_to, _values_of(camera))
    for digit, timer in sorted(draft.timers.items()):
        yield Table("laser", digit, _values_of(timer))
    for mark, switch in sorted(draft.switches.items()):
        yield Table("switch", mark, _values_of(switch))


def _values_of(thing: msgspec.Struct) -> Values:
    defaults = {it.name: it.default for it in msgspec.structs.fields(thing)}
    return {
        key: _in_toml(" ".join(value) if key in LISTS_OF_NAMES else value)
        for key, value in msgspec.structs.asdict(thing).items()
        if value != defaults[key]
    }


def _in_toml(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def _lines(values: Values) -> str:
    return "".join(f"{key} = {value}\n" for key, value in values.items())
