"""The palette: everything that a room can hold, and the tools that rearrange it."""

from typing import NamedTuple

from chunks import chunk as marks


class Tool(NamedTuple):
    name: str
    about: str
    mark: str = ""
    """What it paints, if it is a plain brush."""

    @property
    def is_brush(self) -> bool:
        """Whether it draws strokes, and heeds Box and Mirror."""
        return bool(self.mark) or self == ERASE


MOVE = Tool("Move", "Drag anything to another tile, or just pick it to see its settings.")
SELECT = Tool("Select", "Mark out a rectangle, to copy, cut, flip or drag it.")
ERASE = Tool("Erase", "Takes away whatever is there. The right button erases with any tool.")
WALL = Tool(
    "Wall", "Stops feet and sight. Drag, or hold Shift with the arrows, to draw.", marks.WALL
)
POWER_DOOR = Tool("Power", "A door that only a switch opens. Guards never pass it.")
SWITCH = Tool("Switch", "Opens power doors and cuts pink lasers, for a few seconds.")
VENT = Tool("Vent", "Set two in walls, each with floor on one side. They are joined.")
GUARD = Tool("Guard", "Post him, and then mark each waypoint of his patrol.")
DOZER = Tool("Dozer", "A guard who sleeps and stares by turns. Any noise wakes him.")
MARKSMAN = Tool("Marksman", "A guard whose cone is narrow, and twice as long.")
CAMERA = Tool("Camera", "Sweeps to and fro, blind to the tiles beneath it. Drag for a rail.")
RED_LASER = Tool(
    "Laser", "Goes on and off by its timer. It runs from wall to wall, or as you drag."
)
PINK_LASER = Tool("Pink beam", "A laser that is on until a switch cuts it.")
FENCE = Tool("Fence", "A laser that is always on. Only guards pass it.")

PALETTE: dict[str, tuple[Tool, ...]] = {
    "": (MOVE, SELECT, ERASE),
    "Build": (
        WALL,
        Tool(
            "Floor", "Bare floor. Like every brush, it goes round guards and lasers.", marks.FLOOR
        ),
        Tool("Disk", "The loot. A proof must take every one.", marks.DISK),
        Tool("Noisy", "Creaks underfoot. Guards within 5 tiles come to look.", marks.NOISY),
        Tool("Crates", "Cover, which stops feet and sight as a wall does.", marks.PROPS[0]),
        Tool("Machines", "Cover, which stops feet and sight as a wall does.", marks.PROPS[1]),
        Tool(
            "Barrels", "Cover, or greenery out of doors. It stops feet and sight.", marks.PROPS[2]
        ),
        Tool("Hole", "Stops feet, but not sight.", marks.HOLE),
        Tool("Gas", "A player has 5 s of air. Shut it in with walls and doors.", marks.GAS),
        Tool("Locker", "A place to hide. It needs floor on exactly one side.", marks.LOCKER),
    ),
    "Doors": (
        Tool("Door", "Goes between two walls. It stops sight, and locks in an alert.", "+"),
        Tool("Staff", "A locked door, which only guards pass.", marks.LOCKED_DOOR),
        Tool("Up only", "A door that a player can only pass going up.", marks.UP_DOOR),
        Tool("Down only", "A door that a player can only pass going down.", marks.DOWN_DOOR),
        Tool("Card door", "Opens to any keycard of this room.", marks.CARD_DOOR),
        Tool("Keycard", "Lies on the floor. A guard can wear one too: see his settings.", "K"),
        POWER_DOOR,
        SWITCH,
        VENT,
    ),
    "Dangers": (GUARD, DOZER, MARKSMAN, CAMERA, RED_LASER, PINK_LASER, FENCE),
}
TOOLS = tuple(tool for group in PALETTE.values() for tool in group)
