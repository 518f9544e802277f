"""A won match of Once A Pawn, and the keys or clicks that play it."""

from textual.geometry import Offset

from games.engine.run import Run
from games.once_a_pawn import bots
from games.once_a_pawn.actions import Move, parse
from games.once_a_pawn.economy import orders_at
from games.once_a_pawn.rules import GAME
from maps.chessboard.squares import point_of
from tests.support.playing import new_arcade
from tui.games.once_a_pawn.scene import Scene
from tui.games.once_a_pawn.selection import selectable

DIAGONAL_KEYS = {(-1, -1): "y", (1, -1): "u", (-1, 1): "b", (1, 1): "n"}
STEP_KEYS = DIAGONAL_KEYS | {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}
NEW_MATCH = ["choose Once A Pawn", "choose New match", "expect Against", "choose Start"]
ZOOM_OUT = ["scroll 60 20 down"] * 2
ENDING = ["wait 1.1", "expect The spell is broken", "expect A new best!"]


def won_match(note=lambda position, ply: None):
    """The first that a script starts from the menu, with blue played by `normal`."""
    run = Run(GAME, new_arcade().context.fresh_game("once-a-pawn", {"level": "classic"}))
    while (seat := run.status.to_act) is not None:
        action = bots.choose(run.view(), ("normal", "classic")[seat], run.setup.seed)
        if seat == 0:
            note(run.view().position, parse(action))
        run.act(action, seat)
    assert run.status.outcome == "won"
    return run


def by_keyboard():
    lines, cursor = [*NEW_MATCH], None

    def note(position, ply):
        nonlocal cursor
        origin = ply.origin if isinstance(ply, Move) else ply.at
        pieces = selectable(position, 0)
        first = pieces.index(cursor) if cursor in pieces else 0
        keys = ["tab"] * ((pieces.index(origin) - first) % len(pieces) + 1)
        if isinstance(ply, Move):
            keys += steps(point_of(origin), point_of(ply.target))
        else:
            keys += ["enter"] * (origin in position.mover.units)
            keys += ["down"] * orders_at(position, origin).index(ply)
        cursor = ply.target if isinstance(ply, Move) else origin
        lines.append(" ".join(["press", *keys, "enter"]))

    won_match(note)
    return lines + ENDING


def steps(at, goal):
    while at != goal:
        way = tuple((b > a) - (b < a) for a, b in zip(at, goal, strict=True))
        at = at[0] + way[0], at[1] + way[1]
        yield STEP_KEYS[way]


def by_mouse():
    """On a screen that holds the whole board, so that no click depends on the camera."""
    lines = [*NEW_MATCH, "resize 140 45", *ZOOM_OUT]
    scene = Scene(0)
    scene.viewport.chosen_zoom = 2
    scene.fit(140, 43)

    def click(cell):
        lines.append(f"click {cell.x} {cell.y + 1}")

    def note(position, ply):
        origin = ply.origin if isinstance(ply, Move) else ply.at
        click(scene.layout.view.offset + scene.viewport.region_of(origin).offset)
        scene.selection.select(position, origin)
        if isinstance(ply, Move):
            click(scene.layout.view.offset + scene.viewport.region_of(ply.target).offset)
        else:
            click(scene.menu.offset + Offset(4, 2 + scene.selection.orders.index(ply)))

    won_match(note)
    return lines + ENDING
