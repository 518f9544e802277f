"""Key scripts that make a room in the editor at 80×24, by keys alone or by mouse alone."""

from chunks import route
from games.sneak_ops.editor.tools import TOOLS
from maps.grid import COMPASS
from tui.games.sneak_ops.editor.layout import layout_of
from tui.games.sneak_ops.editor.palette import places_in
from tui.games.sneak_ops.editor.panels import ACROSS, BUTTONS
from tui.games.sneak_ops.editor_controls import EDITOR_CONTROLS

MY_ROOMS = "choose Sneak Ops; choose More; choose My rooms"
NEW_ROOM = f"{MY_ROOMS}; choose New room"
LAYOUT = layout_of(80, 22, 2)
NAMES = [tool.name for tool in TOOLS]
STEP_KEYS = dict(zip(COMPASS, ["up", "u", "right", "n", "down", "b", "left", "y"], strict=True))


class Hands:
    def __init__(self):
        self.steps = []

    def __str__(self):
        return "; ".join(self.steps)

    def put(self, tool, *tiles):
        self.take(tool)
        for tile in tiles:
            self.tap(tile)

    def boxes(self, tool, *corners):
        """With Box on, fill from each corner to the next."""
        self.take(tool)
        for start, end in zip(corners[::2], corners[1::2], strict=True):
            self.drag(start, end)


class Keys(Hands):
    def __init__(self):
        super().__init__()
        self.cursor, self.tool = (5, 17), "Wall"

    def press(self, *keys):
        self.steps += [f"press {' '.join(keys)}"] if keys else []

    def take(self, tool):
        by, self.tool = NAMES.index(tool) - NAMES.index(self.tool), tool
        self.press(*["]" if by > 0 else "["] * abs(by))

    def go(self, tile):
        (dx, dy), self.cursor = (a - b for a, b in zip(tile, self.cursor, strict=True)), tile
        self.press(
            *["right" if dx > 0 else "left"] * abs(dx), *["down" if dy > 0 else "up"] * abs(dy)
        )

    def tap(self, tile):
        self.go(tile)
        self.press("enter")

    def drag(self, start, end):
        self.tap(start)
        self.tap(end)

    def button(self, control):
        self.press(EDITOR_CONTROLS[control].keys[0])

    def set(self, row, by=1):
        """Step a setting of what is at the cursor."""
        self.press("tab", *["down"] * row, *["right" if by > 0 else "left"] * abs(by), "escape")

    def push(self, row):
        self.press("tab", *["down"] * row, "enter")

    def describe(self, **words):
        self.press("escape")
        for label, typed in words.items():
            self.steps += [f"choose {label}", "press ctrl+u", f"type {typed}", "press enter"]
        self.press("escape")

    def mark_tier(self, tier):
        self.press("escape")
        self.steps += ["choose Tier"] * (tier + 1)
        self.press("escape")

    def walk(self, moves):
        """Play a route in real time."""
        for move in moves:
            if move == route.KNOCK:
                self.press("f", "f")
            elif move != route.WAIT:
                self.press(STEP_KEYS[move.removeprefix(route.PUNCH)])
            self.steps.append("wait 0.2")


class Mouse(Hands):
    def click(self, x, y):
        """Click a cell of the canvas, which is below the masthead."""
        self.steps.append(f"click {x} {y + 1}")

    def take(self, tool):
        place = places_in(*LAYOUT.palette.size)[TOOLS[NAMES.index(tool)]]
        self.click(place.x + 3, place.y + 1)

    def cell(self, tile):
        return f"{LAYOUT.room.x + 1 + 2 * tile[0]} {tile[1] + 1}"

    def tap(self, tile):
        self.steps.append(f"click {self.cell(tile)}")

    def drag(self, start, end, button=""):
        self.steps.append(f"drag {self.cell(start)} {self.cell(end)} {button}".strip())

    def button(self, control):
        row, column = divmod(list(BUTTONS).index(control), ACROSS)
        self.click(LAYOUT.buttons.x + 2 + 9 * column, LAYOUT.buttons.y + row)

    def set(self, row, by=1):
        for _ in range(abs(by)):
            self.click(LAYOUT.settings.right - (3 if by > 0 else 17), LAYOUT.settings.y + 1 + row)

    def push(self, row):
        self.set(row)


def scripted(make, kind=Keys):
    """The script that makes a room, from the home screen."""
    make(hands := kind())
    return f"{NEW_ROOM}; {hands}"


def roundabout(hands):
    hands.button("mirror")
    hands.button("box")
    hands.boxes("Wall", (1, 3), (5, 3), (1, 13), (5, 13))
    hands.boxes("Machines", (3, 6), (5, 10))
    hands.boxes("Crates", (4, 14), (5, 14))
    hands.boxes("Barrels", (1, 1), (2, 1), (1, 19), (2, 19))
    hands.button("box")
    hands.put("Barrels", (1, 4), (1, 12))
    hands.put("Crates", (4, 18), (5, 18))
    hands.put("Door", (5, 3), (2, 13))
    hands.put("Disk", (5, 1), (5, 6), (3, 8), (5, 10), (1, 15), (5, 17))
    hands.put("Guard", (2, 5), (8, 5), (8, 11), (2, 11), (2, 11))
    hands.put("Camera", (5, 15))


def mind_the_gap(hands):
    hands.button("mirror")
    hands.button("box")
    hands.boxes("Wall", (1, 9), (5, 9))
    hands.boxes("Crates", (3, 5), (4, 7), (3, 16), (5, 16), (3, 17), (4, 17))
    hands.boxes("Hole", (2, 12), (4, 14))
    hands.boxes("Machines", (1, 10), (2, 10))
    hands.button("box")
    hands.put("Crates", (5, 7))
    hands.put("Machines", (1, 1))
    hands.put("Barrels", (1, 19))
    hands.put("Disk", (2, 1), (1, 6), (3, 8), (1, 13))
    hands.put("Power", (5, 9))
    hands.put("Switch", (5, 17))
    hands.set(0, +10)
    hands.put("Pink beam", (5, 2))
    hands.put("Switch", (5, 6))
    hands.put("Guard", (1, 4), (9, 4), (9, 4))
    hands.put("Camera", (2, 11))
    hands.set(1, -1)
    hands.push(3)
    hands.tap((8, 11))


def nobody_home(hands):
    hands.button("mirror")
    hands.button("box")
    hands.boxes("Wall", (1, 3), (5, 3), (1, 9), (5, 9), (1, 17), (2, 19))
    hands.boxes("Crates", (2, 12), (3, 14))
    hands.boxes("Machines", (1, 4), (2, 4))
    hands.boxes("Barrels", (1, 10), (2, 10))
    hands.boxes("Noisy", (2, 7), (4, 7))
    hands.button("box")
    hands.put("Crates", (1, 1))
    hands.put("Door", (5, 9))
    hands.put("Card door", (5, 3))
    hands.put("Disk", (2, 1), (1, 5), (1, 13))
    hands.put("Dozer", (5, 5))
    hands.set(6)
    hands.put("Guard", (5, 10), (5, 10))
    hands.set(2)
    hands.set(3)
