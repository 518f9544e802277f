"""Importing Textual without the parts that the arcade never uses."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

PALETTE_NAMES = "CommandListItem CommandPalette DiscoveryHit Hit Hits Provider SimpleProvider"


def import_textual() -> None:
    """Import `textual.app` sooner, by leaving out its command palette and asyncio's TLS.

    They are an eighth of a launch. asyncio takes a missing `ssl` for a Python built without it.
    """
    palette = ModuleType("textual.command")
    vars(palette).update(dict.fromkeys(PALETTE_NAMES.split(), object))
    stand_ins: dict[str, Any] = {palette.__name__: palette, "ssl": None}
    absent = {name: it for name, it in stand_ins.items() if name not in sys.modules}
    sys.modules.update(absent)
    try:
        import_module("textual.app")
    finally:
        for name in absent:
            del sys.modules[name]
