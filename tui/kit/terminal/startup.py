"""Importing Textual without its command palette, which the arcade turns off."""

import sys
from importlib import import_module
from types import ModuleType

PALETTE = "textual.command"
PALETTE_NAMES = "CommandListItem CommandPalette DiscoveryHit Hit Hits Provider SimpleProvider"


def import_textual() -> None:
    """Import `textual.app` sooner: the palette and its widgets are a tenth of a launch."""
    if PALETTE in sys.modules:
        return
    placeholder = sys.modules[PALETTE] = ModuleType(PALETTE)
    vars(placeholder).update(dict.fromkeys(PALETTE_NAMES.split(), object))
    try:
        import_module("textual.app")
    finally:
        del sys.modules[PALETTE]
