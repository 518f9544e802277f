"""Importing this fails in plain words if a program's own module hides one of our packages."""

from importlib.util import find_spec
from pathlib import Path

PACKAGES = "tui", "saves", "games", "chunks", "maps", "textfiles"
PACKAGES_FOLDER = Path(__file__).parents[1]

for name in PACKAGES:
    found, ours = find_spec(name), PACKAGES_FOLDER / name / "__init__.py"
    if found and found.origin and Path(found.origin).resolve() != ours.resolve():
        own = Path(found.origin).parent if found.submodule_search_locations else found.origin
        raise ImportError(f"{own} hides Glyphcade's own package '{name}'; rename it", name=name)
