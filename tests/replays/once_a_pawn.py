"""The key scripts of Once A Pawn: a won match, an order, a review, a puzzle and a battle."""

import re

from textual.geometry import Offset

from games.engine.run import Run
from games.once_a_pawn import bots
from games.once_a_pawn.actions import Move, notation, parse, squares_of
from games.once_a_pawn.economy import orders_at
from games.once_a_pawn.movement import attacked_by, legal_moves
from games.once_a_pawn.puzzles.catalogue import puzzle_of
from games.once_a_pawn.puzzles.solving import main_line
from games.once_a_pawn.rules import GAME
from games.once_a_pawn.turns import after, exposes_king
from games.once_a_pawn.wayfinding import good_sites, route
from maps.chessboard.squares import NAMED, NAMES, ONLY, each, point_of
from tests.support.playing import TODAY, Played, new_arcade
from tui.games.once_a_pawn.labels import action_labels, piece_labels
from tui.games.once_a_pawn.scene import Scene
from tui.games.once_a_pawn.selection import Selection, selectable

DIAGONAL_KEYS = {(-1, -1): "y", (1, -1): "u", (-1, 1): "b", (1, 1): "n"}
STEP_KEYS = DIAGONAL_KEYS | {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}
NEW_MATCH = ["choose Once A Pawn", "choose New match", "expect Against", "choose Start"]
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
        lines.append(" ".join(["press", *cursor_keys_for(position, ply, cursor)]))
        cursor = squares_of(ply)[-1]

    won_match(note)
    return lines + ENDING


def cursor_keys_for(position, ply, cursor):
    """The keys that play an action by Tab and the cursor."""
    origin, pieces = squares_of(ply)[0], selectable(position, 0)
    first = pieces.index(cursor) if cursor in pieces else 0
    keys = ["tab"] * ((pieces.index(origin) - first) % len(pieces) + 1)
    if isinstance(ply, Move):
        keys += steps(point_of(origin), point_of(ply.target))
    else:
        keys += ["enter"] * (origin in position.mover.units)
        keys += ["down"] * orders_at(position, origin).index(ply)
    return [*keys, "enter"]


def steps(at, goal):
    while at != goal:
        way = tuple((b > a) - (b < a) for a, b in zip(at, goal, strict=True))
        at = at[0] + way[0], at[1] + way[1]
        yield STEP_KEYS[way]


def letters_for(position, ply):
    """The keys that play an action by its labels."""
    origin, choice = squares_of(ply)[0], ply.target if isinstance(ply, Move) else ply
    (selection := Selection(origin)).select(position, origin)
    piece = next(label for label, at in piece_labels(position).items() if at == origin)
    action = next(label for label, it in action_labels(position, selection).items() if it == choice)
    return ["f", *piece, *action]


class Keyboard:
    """Writes a script's lines for what a player does."""

    def __init__(self):
        self.lines = []

    def choose(self, label):
        self.lines.append(f"choose {label}")

    def press(self, key, label):
        """Use the control that the footer has under this label."""
        self.lines.append(f"press {key}")

    def begin(self):
        """Get ready to play on a board that has just opened."""

    def play(self, position, ply):
        self.lines.append(" ".join(["press", *letters_for(position, ply)]))

    def send(self, position, unit, goal):
        """Select a unit by its letter, drop the labels with an arrow, and walk the cursor on."""
        letter = next(label for label, at in piece_labels(position).items() if at == unit)
        walk = steps(point_of(unit), point_of(goal))
        self.lines.append(" ".join(["press f", letter, "up down", *walk, "enter"]))

    def expect(self, *texts):
        self.lines += [f"expect {text}" for text in texts]

    def played(self):
        return Played("\n".join(self.lines))


class Mouse(Keyboard):
    """It plays on a screen that holds the whole board, so that no click depends on the camera."""

    def __init__(self):
        self.lines, self.scene = ["resize 140 45"], Scene(0)
        self.scene.viewport.chosen_zoom = 2
        self.scene.fit(140, 43)

    def choose(self, label):
        """Click the words. In a menu they follow its marker, or the space for one."""
        rows = enumerate(self.played().lines)
        found = ((re.search(f"(?<=[▸ ] ){re.escape(label)}", line), y) for y, line in rows if y)
        self.lines.append(next(f"click {it.start()} {y}" for it, y in found if it))

    def press(self, key, label):
        self.lines.append(f"click {self.played().lines[-1].index(label)} 44")

    def begin(self):
        self.lines += ["scroll 60 20 down"]

    def _click(self, cell):
        self.lines.append(f"click {cell.x} {cell.y + 1}")

    def send(self, position, *squares):
        for square in squares:
            self._click(
                self.scene.layout.view.offset + self.scene.viewport.region_of(square).offset
            )

    def play(self, position, ply):
        self.send(position, *squares_of(ply))
        if not isinstance(ply, Move):
            self.scene.selection.select(position, ply.at)
            self._click(
                self.scene.menu.offset + Offset(4, 2 + self.scene.selection.orders.index(ply))
            )


def new_match(player, *rows):
    for label in ("Once A Pawn", "New match", *rows, "Start"):
        player.choose(label)
    player.begin()
    return player.played().run


def by_mouse():
    new_match(mouse := Mouse())
    won_match(mouse.play)
    return mouse.lines + ENDING


def an_order(player):
    position = new_match(player).state.position
    site = next(it for it in good_sites(position, 0, selectable(position, 0)[:1]) if it.moves > 1)
    player.send(position, site.pawn, site.at)
    player.expect(f"+{site.earns} on {NAMES[site.at]}: {site.moves + 1} turns")
    player.press("g", "Step")
    player.press("c", "Play on")
    player.expect("Stopped: the order is done", f"{site.kind}@{NAMES[site.at]}")


def a_review(player):
    """Blue gives a rook away and resigns, finds the blunder, and goes back to before it."""
    run = new_match(player, "Handicap", "Handicap")
    while not (blunder := next(rook_offers(position := run.state.position), None)):
        rook = next(at for at, kind in position.mover.units.items() if kind == "rook")
        ways = filter(None, (route(position, 0, rook, at) for at in each(attacked_by(position, 1))))
        player.play(position, move := Move(rook, min(ways, key=len)[0]))
        run.act(notation(move), 0)
        run.act(bots.choose(run.view(), "classic", run.setup.seed), 1)
    player.play(position, blunder)
    player.press("p", "Pause")
    for label in ("Give up", "Give up", "Review"):
        player.choose(label)
    player.expect("Review", " blunder")
    player.press("tab", "Next mistake")
    player.expect("Better: ★", f"{notation(blunder)} ??")
    player.press("enter", "Play on or save")
    player.choose("Try that move again")
    player.expect("Unranked: custom board")


def rook_offers(position):
    for move in legal_moves(position):
        is_rook = position.mover.units[move.origin] == "rook"
        if (
            is_rook
            and move.target not in position.opponent.units
            and not exposes_king(position, move)
        ):
            later = after(position, move)
            if attacked_by(later, 1) & ~attacked_by(later, 0) & ONLY[move.target]:
                yield move


def a_puzzle(player):
    for label in ("Once A Pawn", "Puzzles", "Daily puzzle"):
        player.choose(label)
    player.begin()
    puzzle = puzzle_of(TODAY)
    position = puzzle.position()
    for ply in main_line(position, parse(puzzle.solution), puzzle.moves):
        if position.to_move == 0:
            player.play(position, ply)
        position = after(position, ply)
    player.lines.append("wait 1.1")
    player.expect("Solved", "Streak: 1 day")


def first_battle(player):
    for label in ("Once A Pawn", "Campaign", "1 The Waking"):
        player.choose(label)
    player.expect("The king wakes")
    player.press("enter", "Go on")
    player.begin()
    for pawn, village in (("n6", "h12"), ("r6", "v12")):
        player.send(player.played().run.state.position, NAMED[pawn], NAMED[village])
    player.press("c", "Play on")
    player.expect("you took a knight", "1 of 2 held")
    player.press("c", "Play on")
    player.lines.append("wait 1.1")
    player.expect("A star!")
    player.choose("Campaign")
    player.expect("★ 1 of 8")


def scripts():
    written = {"once_a_pawn_by_keyboard": by_keyboard(), "once_a_pawn_by_mouse": by_mouse()}
    stories = {"order": an_order, "review": a_review, "puzzle": a_puzzle, "battle": first_battle}
    for name, story in stories.items():
        for player in (Keyboard(), Mouse()):
            story(player)
            written[f"once_a_pawn_{name}_by_{type(player).__name__.lower()}"] = player.lines
    return written
