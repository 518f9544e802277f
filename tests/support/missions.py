"""Small missions of Sneak Ops, drawn as text, and ways into the middle of real ones."""

from msgspec.structs import replace

from chunks.library import shipped_paths
from games.engine.log import Move
from games.engine.run import Run
from games.engine.setups import daily_game
from games.sneak_ops import orders
from games.sneak_ops.crossings import enter_chunk
from games.sneak_ops.rooms import wake_rooms
from games.sneak_ops.rules import GAME
from games.sneak_ops.solver import solve_chunk
from tests.support.playing import TODAY, Played, new_run

DOORWAY = "#####.#####"


def shipped_rooms():
    return [path for path in shipped_paths() if path.parent.name == "rooms"]


def chunk_text(picture, tables="", head=""):
    """The rows of a picture are the nine tiles inside the walls, or all eleven."""
    rows = [row if len(row) == 11 else f"#{row:.<9}#" for row in picture.split()]
    lines = ['name = "Test"', head, 'map = """', DOORWAY, *rows, DOORWAY, '"""']
    return "\n".join(lines) + "\n" + tables.replace("; ", "\n")


def in_chunk(script, picture=". . . . .", tables="", size=(80, 24), **options):
    """Play a key script from the start of a level of one chunk."""
    run = new_run("sneak-ops", chunk=chunk_text(picture, tables), **options)
    return Played(script, run.setup, size=size)


def actions(played):
    return [entry.action for entry in played.run.log if isinstance(entry, Move)]


class Trial:
    """One chunk, with the agent put down at `@`. Its top left floor is the point 1, 1."""

    def __init__(self, picture, tables="", head="", **options):
        self.run = new_run(
            "sneak-ops", chunk=chunk_text(picture.replace("@", "."), tables, head), **options
        )
        self.mission = self.run.view()
        self.state, self.level = self.mission
        rows = chunk_text(picture).split('"""')[1].split()
        self.put(next((row.index("@"), y) for y, row in enumerate(rows) if "@" in row))

    def put(self, point):
        self.state.player.at = self.state.player.came_from = self.level.place(1, point)
        wake_rooms(self.mission)

    @property
    def at(self):
        return self.level.local(1, self.state.player.at)

    @property
    def room(self):
        return self.mission.room(1)

    @property
    def guard(self):
        return self.room.guards[0]

    def play(self, *steps):
        """Each step is an action, a point to click on, or a number of ticks. Returns the events."""
        events = []
        for step in steps:
            if isinstance(step, int):
                events += [event for _ in range(step) for event in self.run.advance()]
            else:
                events += self.run.act(
                    step if isinstance(step, str) else orders.go_to(self.level.place(1, step))
                )
        return events

    def watch(self, what, ticks):
        """The values that `what()` goes through, each once."""
        seen = [what()]
        for _ in range(ticks):
            self.run.advance()
            seen += [what()] * (what() != seen[-1])
        return seen

    def until(self, condition, most=2000):
        """Returns how many ticks it took."""
        for ticks in range(most):
            if condition():
                return ticks
            self.run.advance()
        raise AssertionError("it never happened")


def second_rules(picture, tables="", **options):
    """A trial under rules 2, whose room is being marked."""
    trial = Trial(picture, tables, "rules = 2", **options)
    enter_chunk(trial.mission)
    return trial


def twisted(run, twist):
    run.state.blueprint = replace(run.state.blueprint, twist=twist)
    return run


def daily_run(date=TODAY, today=None, **options):
    return Run(GAME, daily_game(GAME, date, options, today or date))


def ghost_until(run, arrived):
    """Play as a ghost until `arrived(chunk, number)` holds of the chunk being entered."""
    mission = run.view()
    while not arrived(
        mission.level.chunks[mission.here], mission.level.checkpoints.get(mission.here)
    ):
        solve_chunk(run)
    return run


def step_on_checkpoint(run, number):
    """Leaves the checkpoint asking. The agent is put down before it, to save solving the way."""
    mission = run.view()
    x, y = mission.level.spawn(number)
    run.state.player.at, run.state.player.rest = (x, y + 1), 0
    wake_rooms(mission)
    run.act(orders.step("n"))
    return run.advance()
