"""A working folder full of modules that must never be imported."""

import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
NAMES = "maps games saves chunks textfiles tui multiprocessing numpy textual random selectors"


def lay_traps(folder):
    """Returns the file that appears if any is imported."""
    sprung = folder / "sprung"
    for name in NAMES.split():
        (folder / f"{name}.py").write_text(f"open({str(sprung)!r}, 'a').write(__name__)")
    return sprung


def installed_command(folder):
    """The command as an installer writes it. With -E, no variable can make its children safe."""
    script = folder / "bin" / "command.py"
    script.parent.mkdir()
    script.write_text(
        f"import sys; sys.path.insert(0, {str(CHECKOUT)!r})\n"
        "from tui.cli import main\n"
        "if __name__ == '__main__': main()"
    )
    return [sys.executable, "-E", str(script)]
