"""Importing Textual without the parts that the arcade never uses."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

UNUSED = {
    "textual.command": (
        "CommandListItem CommandPalette DiscoveryHit Hit Hits Provider SimpleProvider"
    ),
    "textual.widgets._toast": "ToastRack",
    "textual.canvas": "Canvas Rectangle",  # for keylines
    "rich.table": "Table",  # for listing themes and colours
    "mimetypes": "",
}
"""Each module, and the names that Textual takes from it."""


def import_textual() -> None:
    """Import `textual.app` with stand-ins for those, and asyncio with no TLS.

    That saves a sixth of a launch. Whatever imports one of them later gets the real module.
    """
    stand_ins: dict[str, Any] = {"ssl": None}  # asyncio takes it for a Python built without.
    for name, taken in UNUSED.items():
        stand_ins[name] = ModuleType(name)
        vars(stand_ins[name]).update(dict.fromkeys(taken.split(), object))
    absent = {name: it for name, it in stand_ins.items() if name not in sys.modules}
    sys.modules.update(absent)
    try:
        import_module("textual.app")
    finally:
        for name in absent:
            del sys.modules[name]
