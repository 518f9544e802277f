"""The report of `sneak-ops pars`."""

from chunks.library import shipped, shipped_paths
from games.sneak_ops.marks import is_graded
from games.sneak_ops.pars import work_out_par
from tui.kit.commands.arguments import progress_bar

HEADING = "# Each room's par, in seconds. `glyphcade sneak-ops pars` prints this file."


def print_pars() -> None:
    chunks = [shipped(path.parent.name, path.stem) for path in shipped_paths()]
    rooms = sorted(filter(is_graded, chunks), key=lambda chunk: chunk.id)
    lines = []
    with progress_bar("Timing", len(rooms)) as done:
        for room in rooms:
            lines.append(f"{room.id} = {work_out_par(room)}")
            done(len(lines))
    print(HEADING, *lines, sep="\n")
