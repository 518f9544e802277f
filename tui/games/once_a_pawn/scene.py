"""The whole picture of a match: in play, in a puzzle or under review."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region

from games.once_a_pawn.actions import Ply
from games.once_a_pawn.standing_orders import StandingOrder
from games.once_a_pawn.state import State
from maps.chessboard.position import BUILDINGS, Position, Side
from maps.chessboard.squares import Square
from tui.games.once_a_pawn import first_sight, hud, marks, pointers
from tui.games.once_a_pawn.board import draw_board, tiles_of
from tui.games.once_a_pawn.build_menu import HEADER_ROWS, draw_menu, place_menu
from tui.games.once_a_pawn.coach import Advice
from tui.games.once_a_pawn.hud import Card
from tui.games.once_a_pawn.inks import inks
from tui.games.once_a_pawn.motion import Motion
from tui.games.once_a_pawn.move_list import MoveList
from tui.games.once_a_pawn.overview import whole_board
from tui.games.once_a_pawn.rulers import draw_rulers
from tui.games.once_a_pawn.selection import Selection
from tui.games.once_a_pawn.tiles import Mark, Tile
from tui.games.once_a_pawn.viewport import GLYPH_ZOOM, Viewport
from tui.kit.canvas.frame import Frame
from tui.kit.canvas.panels import draw_panel
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look
from tui.kit.look.glyphs import printable

LEAST_PANEL_ROWS = 3
FIRST_SIZE = 80, 22
"""The room that a scene takes itself to have, until it is drawn."""


class Remark(NamedTuple):
    words: str
    ink: str = "paper"


class Overlay(NamedTuple):
    """What a screen adds to the picture."""

    remark: Remark
    cards: Sequence[Card] = ()
    orders: Sequence[StandingOrder] = ()
    """Those whose routes are drawn."""


class Scene:
    def __init__(self, cursor: Square) -> None:
        self.selection = Selection(cursor)
        self.viewport = Viewport(cursor)
        self.motion = Motion()
        self.moves = MoveList()
        self.shows_fire = False
        self.hint: Ply = None
        self.advice: Advice | None = None
        self.news: Remark | None = None
        """The remark that stays under the board until the player next does something."""
        self.past: State | None = None
        """The earlier moment that the board shows in place of the present."""
        self.strip_rows = 0
        self.shows_prices = True
        self.points_to_own_army = False
        self.move_list = Region()
        self._pointers: list[pointers.Pointer] = []
        self.fit(*FIRST_SIZE)

    def fit(self, width: int, height: int, has_sprites: bool = True) -> None:
        viewport, self.room = self.viewport, Region(0, 0, width, height)
        viewport.usual_zoom = hud.sprite_zoom(width, height) if has_sprites else None
        zoomed_in = (viewport.chosen_zoom or viewport.usual_zoom or 0) > GLYPH_ZOOM
        self.layout = hud.layout_of(width, height, zoomed_in, self.strip_rows)
        viewport.fit(*self.layout.view.size)

    def open_on(self, position: Position, side: Side, marked: Sequence[Square] = ()) -> None:
        """Look at a side's army and its fight, and at the marked squares if they are near."""
        self.viewport.centre_on(first_sight.best_centre(position, side, marked))

    @property
    def goals(self) -> tuple[Square, ...]:
        """The squares that a guide or a battle marks."""
        return self.advice.squares if self.advice else ()

    @property
    def is_animating(self) -> bool:
        return self.viewport.is_gliding or not self.motion.is_over

    def animate_one_tick(self) -> None:
        if self.viewport.is_gliding:
            self.viewport.glide()
        else:
            self.motion.tick()

    def finish_animating(self) -> None:
        self.viewport.glide(at_once=True)
        self.motion.finish()

    @property
    def menu(self) -> Region | None:
        selection, layout = self.selection, self.layout
        if selection.selected is None or not selection.orders:
            return None
        height, column = len(selection.orders) + HEADER_ROWS + 1, layout.column
        docked = Region(column.x, column.y, column.width, height)
        if selection.orders[0].kind in BUILDINGS:  # Beside a pawn it would cover sites and routes.
            return docked
        near = self.region_of(selection.selected)
        spared = [layout.stocks, layout.status, layout.map or Region()]
        if self.advice:
            spared += [column, *map(self.region_of, self.advice.squares)]
        if self.viewport.is_overview:
            near = layout.view
        menu = place_menu(selection, near, self.room, spared)
        # One that would cut into the column takes the top of it instead.
        return docked if menu.overlaps(column) and not self.advice else menu

    def region_of(self, square: Square) -> Region:
        return self.viewport.region_of(square).translate(self.layout.view.offset)

    def square_under(self, cell: Offset) -> Square | None:
        view = self.layout.view
        return self.viewport.square_under(cell - view.offset) if view.contains(*cell) else None

    def far_square_under(self, cell: Offset) -> Square | None:
        """Return the square that a cell of the small map, or an arrow at the edge, stands for."""
        if self.layout.map and (inside := self.layout.map.shrink((1, 1, 1, 1))).contains(*cell):
            return self.viewport.square_of((cell.x - inside.x, (cell.y - inside.y) * 2))
        in_view = cell - self.layout.view.offset
        return next((it.square for it in self._pointers if it.region.contains(*in_view)), None)

    def move_under(self, cell: Offset) -> int | None:
        is_on_list = self.move_list.contains(*cell)
        return self.moves.index_in_row(cell.y - self.move_list.y) if is_on_list else None

    def draw(
        self, frame: Frame, state: State, side: Side, overlay: Overlay, look: Look, letters: bool
    ) -> None:
        """Draw the match as the player of `side` sees it."""
        self.fit(frame.width, frame.height, has_sprites=not (look.plain or letters))
        shown = self.past or state
        layout, position, cursor = self.layout, shown.position, self.selection.cursor
        frame.fill(chrome(look)["night"])
        marked = self._marks(shown, side, overlay.orders, letters)
        tiles = tiles_of(position, marked, cursor, self.motion)
        view = frame.window(*layout.view)
        draw_board(view, position.terrain, tiles, self.viewport, look, letters)
        self._draw_pointers(view, position, side, tiles, look, letters)
        draw_rulers(frame.window(*layout.ruled), self.viewport, cursor, look)
        ink, _, paper = overlay.remark.ink.partition(" on ")
        status = frame.window(*layout.status)
        status.fill(chrome(look)[paper or "night"])
        status.centred(0, overlay.remark.words, chrome(look)[ink])
        self._draw_fixed_panels(frame, position, tiles, look, letters)
        self._draw_column(frame, state, overlay.cards, look, letters)
        if menu := self.menu:
            draw_menu(frame.window(*menu), position, self.selection, look, letters)
        if menu and self.selection.row is not None:
            frame.place_cursor(menu.x + 2, menu.y + HEADER_ROWS + self.selection.row)
        else:
            view.place_cursor(*self.viewport.region_of(cursor).offset)

    def _marks(
        self, state: State, side: Side, orders: Sequence[StandingOrder], letters: bool
    ) -> dict[Square, Mark]:
        position, selection = state.position, self.selection
        marked = marks.enemy_fire(position, side) if self.shows_fire else {}
        marked = marks.over_trail(marked, marks.last_move(state))
        marked |= marks.choices(position, selection)
        if not (selection.labels or selection.order):
            for order in orders:
                marked |= marks.route_of(position, side, order)
            marked |= marks.sites((it for it in selection.sites if it.moves), letters)
        if selection.inspected is not None:
            marked |= marks.reach_of_enemy(position, selection.inspected)
        if self.motion.is_over:
            marked |= marks.danger(position, side)
        if self.advice and not self.past:
            marked |= {
                at: marks.ADVISED for at in self.advice.squares if not marked.get(at, Mark()).halo
            }
        return marks.with_labels(marked | marks.hinted(self.hint), selection.labels)

    def _draw_pointers(
        self,
        view: Frame,
        position: Position,
        side: Side,
        tiles: dict[Square, Tile],
        look: Look,
        letters: bool,
    ) -> None:
        wanted = pointers.worth_pointing_at(position, side, self.goals, letters)
        if self.points_to_own_army:
            wanted += pointers.to_own_army(position, side, letters)
        busy = (at for at, tile in tiles.items() if tile.mark != marks.FIRE or tile.cursor)
        self._pointers, palette = pointers.placed(wanted, self.viewport, busy), inks(look)
        for it in self._pointers:
            view.text(*it.region.offset, it.words, palette[it.ink], palette[it.paper])

    def _draw_fixed_panels(
        self, frame: Frame, position: Position, tiles: dict[Square, Tile], look: Look, letters: bool
    ) -> None:
        layout, inside = self.layout, self.layout.stocks.width - 4
        stocks = hud.stock_lines(position, inside)
        draw_panel(frame.window(*layout.stocks), hud.stocks_title(position), stocks, look)
        name = printable(position.name)[: inside - 4]
        if layout.key:
            lines = hud.key_lines(position, inside, layout.key.height - 2, letters)
            draw_panel(frame.window(*layout.key), name or "Key", lines, look)
        if layout.map:
            panel, lit = frame.window(*layout.map), self.viewport.places_in_view()
            draw_panel(panel, name or "Map", (), look)
            panel.paste(
                whole_board(position.terrain, tiles, self.viewport, look, letters, lit), 1, 1
            )

    def _draw_column(
        self, frame: Frame, state: State, cards: Sequence[Card], look: Look, letters: bool
    ) -> None:
        """Stack the cards, and give the move list what is left. Prices fill what it cannot."""
        room, inside = self.layout.column, self.layout.column.width - 4
        if (menu := self.menu) and menu.offset == room.offset:
            room = room.split_horizontal(menu.height)[1]
        if self.advice and not (self.selection.labels and cards):
            paragraphs = tuple((it, "paper") for it in self.advice.words.split("\n"))
            cards = [Card(self.advice.title, paragraphs, "gold"), *cards]
        for card in cards:
            if room.height >= LEAST_PANEL_ROWS:
                lines = card.lines(inside)
                panel, room = room.split_horizontal(min(len(lines) + 2, room.height))
                draw_panel(frame.window(*panel), card.title, lines, look, card.edge)
        if self.layout.map and self.shows_prices:
            prices = hud.price_lines(state.position, inside, letters)
            if room.height - len(prices) - 2 >= max(len(state.history) + 2, LEAST_PANEL_ROWS):
                room, panel = room.split_horizontal(-len(prices) - 2)
                draw_panel(frame.window(*panel), "Prices", prices, look)
        self.move_list = room if room.height >= LEAST_PANEL_ROWS else Region()
        if self.move_list:
            current = len(self.past.history) - 1 if self.past else None
            self.moves.draw(frame.window(*room), state.history, current, look, letters)
