"""What keys and clicks do on a board, whichever screen it is on."""

from functools import partial
from typing import Protocol

from textual import events
from textual.geometry import Offset

from games.once_a_pawn import turns
from games.once_a_pawn.actions import Ply
from games.once_a_pawn.economy import income
from games.once_a_pawn.state import State
from games.once_a_pawn.wayfinding import good_sites
from maps.chessboard.position import Order, Position, Side
from maps.chessboard.squares import NAMES, Square
from maps.grid import Point
from tui.games.once_a_pawn import remarks
from tui.games.once_a_pawn.build_menu import row_at
from tui.games.once_a_pawn.hud import Card
from tui.games.once_a_pawn.labels import action_labels, piece_labels
from tui.games.once_a_pawn.scene import Remark, Scene
from tui.games.once_a_pawn.selection import Labels, selectable
from tui.games.once_a_pawn.symbols import symbol
from tui.games.once_a_pawn.view_controls import ViewControls
from tui.kit.canvas.widget import LEFT, Drag
from tui.kit.keys import DIAGONALS, WAYS, Controls, key_in_place_of, steering

MOVES_A_SCROLL = 4


class BoardScreen(Protocol):
    """A screen with a board, as the board's controls see it."""

    @property
    def state(self) -> State: ...

    @property
    def side(self) -> Side: ...

    @property
    def may_act(self) -> bool: ...

    def make(self, ply: Ply) -> None:
        """Play what the player has chosen."""

    def send(self, unit: Square, goal: Square) -> None:
        """Answer the choice of a square that is more than a move away."""

    def show_moment(self, moves: int) -> None:
        """Show the board as it was after so many moves."""

    def refuse(self, reason: str) -> None: ...

    def redraw(self) -> None: ...


class BoardControls:
    def __init__(self, screen: BoardScreen, scene: Scene, marks_sites: bool = False) -> None:
        self._screen, self._scene, self.marks_sites = screen, scene, marks_sites
        self.selection, self.viewport = scene.selection, scene.viewport
        self._view_controls = ViewControls(scene.viewport, screen.redraw)
        self._points_at_moves = False
        self._typed = ""
        """The first key of a label that has two."""
        self.awaits_labels = False
        """Whether labels were asked for during the other side's turn."""

    @property
    def takes_letters(self) -> bool:
        """Whether letters are labels. One typed too soon must not be taken for Undo or Hint."""
        return bool(self.selection.labels) or self.awaits_labels

    @property
    def _position(self) -> Position:
        return (self._scene.past or self._screen.state).position

    def looking_controls(self) -> Controls:
        """Return the controls that only change what is seen."""
        return self._view_controls.controls() | {
            "zoom_in": partial(self.zoom, +1),
            "zoom_out": partial(self.zoom, -1),
            "threats": self._toggle_fire,
            "earlier_moves": partial(self._scroll_moves, +1),
            "later_moves": partial(self._scroll_moves, -1),
        }

    def controls(self) -> Controls:
        own: Controls = {
            "select": self._confirm,
            "stop": self._confirm,
            "next": partial(self._next_piece, +1),
            "previous": partial(self._next_piece, -1),
            "quick_move": self.show_labels,
        }
        return steering(self._step, WAYS | DIAGONALS) | self.looking_controls() | own

    def let_go(self) -> bool:
        """Undo the last step of choosing, and say whether there was one."""
        selection = self.selection
        had_something = self.takes_letters or selection.selected is not None
        had_something |= selection.inspected is not None
        if selection.row is not None and selection.targets:
            selection.row = None
        else:
            self.drop_labels()
            selection.let_go()
        self._screen.redraw()
        return had_something

    def remark(self, select_key: str) -> Remark:
        """Say what the player can do now, or what the cursor is on."""
        selection, position = self.selection, self._position
        if selection.labels:
            what = "a piece" if selection.selected is None else "what it should do"
            return Remark(f"Press the letter of {what}.", "gold")
        if selection.order:
            words, allowed = remarks.about_order(position, selection.order)
            return Remark(words, "mint" if allowed else "alarm")
        if selection.selected == selection.cursor and selection.orders:
            return Remark(f"Choose a square, or {select_key} for the menu.")
        if selection.inspected == selection.cursor:
            return Remark(f"{remarks.about_square(position, selection.cursor)}, and its reach")
        return Remark(remarks.about_square(position, selection.cursor), "muted")

    # The mouse

    def point(self, cell: Offset) -> None:
        scene = self._scene
        menu, square, far = scene.menu, scene.square_under(cell), scene.far_square_under(cell)
        self.hover(cell)
        self.drop_labels()
        if menu and menu.contains(*cell):
            if self.selection.order:
                self._confirm()
        elif far is not None:
            self.selection.cursor = far
            self.viewport.centre_on(far)
        elif (index := scene.move_under(cell)) is not None:
            self._screen.show_moment(index + 1)
        elif square is not None and self.viewport.is_overview:
            self.zoom(+1)
        elif square is not None:
            self._choose(square)
        self._screen.redraw()

    def hover(self, cell: Offset | None) -> None:
        selection, menu = self.selection, self._scene.menu
        before = selection.cursor, selection.row
        self._points_at_moves = cell is not None and self._scene.move_list.contains(*cell)
        if cell is not None and menu and menu.contains(*cell):
            selection.row = row_at(menu, cell.y)
        elif cell is not None and (square := self._scene.square_under(cell)) is not None:
            selection.cursor, selection.row = square, None
        if (selection.cursor, selection.row) != before:
            self._scene.news = None
            self._screen.redraw()

    def drag(self, drag: Drag) -> None:
        small_map = self._scene.layout.map
        if drag.button != LEFT:
            self._view_controls.drag(drag)
        elif small_map and small_map.contains(*drag.start) and small_map.contains(*drag.now):
            self.point(drag.now)
        else:
            self.hover(drag.now)

    def wheel(self, steps: int) -> None:
        if self._points_at_moves:
            self._scroll_moves(steps)
        else:
            self.zoom(steps)

    # Looking

    def zoom(self, steps: int) -> None:
        viewport, cursor = self.viewport, self.selection.cursor
        viewport.change_zoom(steps, cursor if viewport.shows(cursor) else viewport.focus)
        self._screen.redraw()

    def _scroll_moves(self, steps: int) -> None:
        self._scene.moves.scroll_back(steps * MOVES_A_SCROLL)
        self._screen.redraw()

    def _toggle_fire(self) -> None:
        scene = self._scene
        scene.shows_fire = not scene.shows_fire
        words = "Showing every square that the enemy attacks."
        scene.news = Remark(words) if scene.shows_fire else None
        self._screen.redraw()

    # Choosing with the cursor

    def _step(self, way: Point) -> None:
        selection = self.selection
        self.drop_labels()
        if selection.row is not None and way[0] == 0:
            selection.row = (selection.row + way[1]) % len(selection.orders)
        else:
            selection.cursor, selection.row = self.viewport.stepped(selection.cursor, way), None
        self._look_at_cursor()

    def _look_at_cursor(self) -> None:
        self._scene.news = None
        self.viewport.reveal(self.selection.cursor)
        self._screen.redraw()

    def _select(self, square: Square) -> None:
        position = self._position
        self.selection.select(position, square)
        has_means = position.mover.wood or income(position, position.mover).wood
        if self.marks_sites and has_means and position.mover.units.get(square) == "pawn":
            self.selection.sites = good_sites(position, position.to_move, [square])

    def _next_piece(self, steps: int) -> None:
        if self._screen.may_act:
            self.drop_labels()
            pieces, at = selectable(self._position, self._screen.side), self.selection.selected
            index = pieces.index(at) + steps if at in pieces else min(steps, 0)
            if at not in pieces and self.selection.cursor in pieces and self._screen.state.history:
                index = pieces.index(self.selection.cursor)
            self._select(pieces[index % len(pieces)])
            self._look_at_cursor()

    def _confirm(self) -> None:
        self.drop_labels()
        if self.selection.order:
            self._screen.make(self.selection.order)
        else:
            self.viewport.reveal(self.selection.cursor)
            self._choose(self.selection.cursor)
        self._screen.redraw()

    def _choose(self, square: Square) -> None:
        screen, selection, position = self._screen, self.selection, self._position
        selected, inspected, self._scene.news = selection.selected, selection.inspected, None
        is_raid = selection.targets and square in position.opponent.buildings
        if not screen.may_act:
            has_unit = any(square in realm.units for realm in position.realms)
            selection.inspected = square if has_unit and square != inspected else None
        elif turns.legal_plies(position) == [None]:
            screen.make(None)
        elif move := selection.move_to(square):
            screen.make(move)
        elif square == selected and selection.orders:
            selection.row = 0
        elif square != selected and square in selectable(position, screen.side):
            self._select(square)
        elif square in position.opponent.units and not is_raid:
            selection.let_go()
            selection.inspected = None if square == inspected else square
        else:
            if selection.targets and selected is not None and selected != square:
                screen.send(selected, square)
            selection.let_go()

    # Choosing by letters

    def show_labels(self) -> None:
        position, selection = self._position, self.selection
        if not self._screen.may_act:
            self.awaits_labels = self._screen.state.loser is None
        elif selection.selected is None:
            self._label(piece_labels(position), selection.cursor)
        elif labels := action_labels(position, selection, self._scene.goals):
            self._label(labels, selection.selected)
        else:
            self._screen.refuse("that piece can do nothing now")
            self.drop_labels()
        self._screen.redraw()

    def _label(self, labels: Labels, anchor: Square) -> None:
        self.selection.labels, self._typed, self._scene.news = labels, "", None
        squares = [it.at if isinstance(it, Order) else it for it in labels.values()]
        self.viewport.hold(*squares, anchor)

    def drop_labels(self) -> None:
        self.awaits_labels = False
        if self.selection.labels:
            self.selection.labels = {}
            self.viewport.release(self.selection.cursor)

    def take_label(self, event: events.Key) -> bool:
        """Take a letter or figure while labels show, and say whether the key was one."""
        selection, key = self.selection, key_in_place_of(event.key)
        if not (self.takes_letters and len(key) == 1 and key.isalnum()):
            return False
        typed, self._typed = self._typed + key, ""
        choice, origin = selection.labels.get(typed), selection.selected
        if self.awaits_labels:
            self._screen.refuse("the letters come when it is your turn")
        elif choice is None:
            if any(label.startswith(typed) for label in selection.labels):
                self._typed = typed
            else:
                self._screen.refuse(f"nothing has the label {typed}")
        elif isinstance(choice, Order):
            self.drop_labels()
            self._screen.make(choice)
        elif origin is None:
            self._select(choice)
            self.show_labels()
        else:
            selection.cursor = choice
            self.drop_labels()
            if move := selection.move_to(choice):
                self._screen.make(move)
            else:
                self._screen.send(origin, choice)
        self._screen.redraw()
        return True

    def label_cards(self, letters: bool) -> list[Card]:
        """List the labelled squares that are out of view."""
        position, entries = self._position, []
        for label, at in self.selection.labels.items():
            if not isinstance(at, Order) and not self.viewport.shows(at):
                pieces = (
                    symbol(kind, side, letters)
                    for side, realm in enumerate(position.realms)
                    if (kind := realm.units.get(at) or realm.buildings.get(at))
                )
                entries.append(f"{label}:{next(pieces, '')}{NAMES[at]}")
        return [Card("Out of view", ((" ".join(entries), "paper"),), "gold")] if entries else []
