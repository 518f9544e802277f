import sys
from pathlib import Path

if not sys.flags.safe_path:
    sys.path[0] = str(Path(__file__).parents[1])  # `python -m` put the working folder there.

from tui.cli import main

main()
