"""The room in the middle of the editor: the game's own picture, with the editor's marks on it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chunks import chunk as marks
from chunks.chunk import WIDTH
from games.sneak_ops.editor.grid import Box
from games.sneak_ops.editor.preview import Preview, Timeline, in_earshot
from games.sneak_ops.editor.session import Session
from games.sneak_ops.editor.wiring import joined_to
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import Room
from games.sneak_ops.tiles import Tiles, points_of
from maps.grid import Point
from tui.games.sneak_ops import people, things
from tui.games.sneak_ops.inks import inks
from tui.games.sneak_ops.scene import Scene, draw_watchers
from tui.games.sneak_ops.scenery import FIXED
from tui.games.sneak_ops.sheets import GLYPH_ZOOM
from tui.games.sneak_ops.signs import vent_numbers
from tui.games.sneak_ops.skins import Outfit
from tui.kit.canvas.frame import Frame
from tui.kit.look.chrome import chrome
from tui.kit.look.depth import Look

MARGIN = 2
"""How many rows are kept in view beyond the cursor."""
BARE = " .░/"
"""The glyphs of bare floor, and of a cone where colours are too few to show one."""
NO_DOTS = marks.DISK + marks.DOORS + marks.SWITCHES + marks.CARD + marks.LOCKER + marks.VENTS


class Markings(NamedTuple):
    """What is shown besides the room."""

    faults: Sequence[Point]
    hovered: Point | None
    has_keys: bool
    earshot: bool
    unwatched: Tiles
    ghost_path: Sequence[Point]
    trail: Sequence[Point]
    """Where the last trial went."""
    seen_at: Point | None


class RoomView:
    """It fills a frame that has a gutter on each side."""

    def __init__(self, outfit: Outfit) -> None:
        self.zoom, self._outfit = GLYPH_ZOOM, outfit
        self._top = self._most_top = 0
        """In rows of cells. It is negative when a short room is centred."""
        self._height = 1
        self._followed: object = None
        self._scene: tuple[Timeline, Scene] | None = None
        self._frame, self._look = Frame.blank(0, 0), Look()

    @property
    def page(self) -> int:
        """How many rows of tiles are in view."""
        return 2 * self._height // self.zoom

    def tile_at(self, column: int, row: int) -> Point:
        return (column - 1) // self.zoom, (self._top + row) * 2 // self.zoom

    def scroll(self, tiles: int) -> None:
        self._top += tiles * self.zoom // 2

    def scroll_to(self, row: int) -> None:
        """Scroll as far as a row of the scroll bar is down it."""
        self._top = round(self._most_top * row / max(self._height - 1, 1))

    def hold_still(self, cursor: Point) -> None:
        """Let the cursor go to a tile with no scrolling, since the pointer is on that tile."""
        self._followed = cursor, self.zoom, self._height

    def draw(
        self,
        frame: Frame,
        look: Look,
        session: Session,
        preview: Preview,
        timeline: Timeline,
        tick: int,
        shown: Markings,
    ) -> None:
        self._frame, self._look, draft = frame, look, preview.draft
        self._follow(session.cursor, draft.height, frame.height)
        mission, room = timeline.at(tick)
        self._draw_room(preview, timeline, mission, room, shown)
        posts = {guard.at for guard in room.guards}
        taken = {*posts, *draft.find(marks.SWITCHES + "".join(it.at for it in draft.cameras))}
        self._mark_floor(points_of(shown.unwatched), taken, "✓", "lime", self.zoom // 2)
        if shown.earshot:
            column = 0 if shown.unwatched else self.zoom // 2
            self._mark_floor(in_earshot(preview.stage, room), taken, "○", "amber", column)
        self._mark_points(session, preview, posts)
        for guard in room.guards:
            sign = people.sign_over(guard, 0, still=True, gliding=False)
            if sign and (sign.x, sign.y) not in posts:
                self._write((round(sign.x), round(sign.y)), sign.text[:2], sign.ink, sign.paper)
        if shown.seen_at:
            self._write(shown.seen_at, "××", "white", "red")
        for tile in joined_to(draft, session.cursor):
            self._write(tile, "•", "white", "wire")
        for tile in shown.faults:
            self._outline(Box.between(tile, tile), "alarm")
            self._write(tile, "!", "white", "red", self.zoom // 2)
        self._mark_cursor(session, shown)
        self._draw_scroll_bar(draft.height, shown.faults)

    def _follow(self, cursor: Point, rows: int, height: int) -> None:
        each, self._height = self.zoom // 2, height
        if self._followed != (cursor, self.zoom, height):
            self.hold_still(cursor)
            self._top = min(self._top, (cursor[1] - MARGIN) * each)
            self._top = max(self._top, (cursor[1] + MARGIN + 1) * each - height)
        self._most_top = spare = rows * each - height
        self._top = -(-spare // 2) if spare < 0 else min(max(self._top, 0), spare)

    def _draw_room(
        self, preview: Preview, timeline: Timeline, mission: Mission, room: Room, shown: Markings
    ) -> None:
        look, zoom, draft, frame = self._look, self.zoom, preview.draft, self._frame
        kept = self._scene
        if not kept or (kept[0], kept[1].look, kept[1].zoom) != (timeline, look, zoom):
            kept = self._scene = timeline, Scene(look, zoom)
        top = mission.level.tops[room.index]
        rows = range(top, top + draft.height)
        sheet = kept[1].ground(mission, [room], rows)
        for tile in preview.left_out:
            sheet.put(FIXED[draft.mark(tile)], *tile)
        for thing, path in (things.PREVIEW, shown.ghost_path), (things.PATH, shown.trail):
            sheet.scatter(thing, (it for it in set(path) if draft.mark(it) not in NO_DOTS), 0)
        draw_watchers(sheet, mission, [room], rows, gliding=zoom > GLYPH_ZOOM)
        if shown.ghost_path:
            agent, x, y = people.agent_pose(mission, self._outfit)
            sheet.put(agent, x, y - top)
        above, skipped = max(-self._top, 0), max(self._top, 0)
        height = min(draft.height * zoom // 2, frame.height)
        sheet.show(frame.window(1, above, zoom * WIDTH, height), inks(look), skipped)
        for sign in vent_numbers(preview.stage, 0) if zoom > GLYPH_ZOOM else ():
            self._write((int(sign.x), int(sign.y)), sign.text, sign.ink, sign.paper)
        for (x, y), word in ((marks.DOORWAY, 0), "OUT"), (draft.entrance, "IN"):
            self._write((x + 1, y), f"◂{word}", "white", column=0)

    def _mark_floor(
        self, tiles: Iterable[Point], taken: set[Point], glyph: str, ink: str, column: int
    ) -> None:
        """Mark tiles. Where things are glyphs, a mark takes a bare cell, or is left out."""
        are_glyphs = self.zoom == GLYPH_ZOOM or self._look.plain
        columns = [column, *range(self.zoom)] if are_glyphs else [column]
        for tile in set(tiles) - taken:
            free = (it for it in columns if not are_glyphs or self._is_bare(tile, it))
            if (found := next(free, None)) is not None:
                self._write(tile, glyph, ink, column=found)

    def _is_bare(self, tile: Point, column: int) -> bool:
        (x, y), frame = self._cell_of(tile), self._frame
        y += self.zoom // 4
        return 0 <= y < frame.height and chr(frame.glyphs[y, x + column]) in BARE

    def _mark_points(self, session: Session, preview: Preview, posts: set[Point]) -> None:
        """Number the waypoints, and mark the ends of the rails. Those at the cursor stand out."""
        draft = preview.draft
        letter = draft.mark(session.cursor)
        for guard in sorted(draft.guards, key=lambda it: letter in it.route):
            colors = ("black", "beam") if letter in guard.route else ("guard-1", "black")
            for number, name in reversed(list(enumerate(guard.route, 1))):
                if (tile := draft.place_of(name)) not in posts:
                    self._write(tile, str(number).ljust(2), *colors)
        for camera in draft.cameras:
            for name in (camera.at, camera.rail_to) if camera.rail_to else ():
                self._write(draft.place_of(name), "◆", "camera", "lens", self.zoom - 1)

    def _mark_cursor(self, session: Session, shown: Markings) -> None:
        cursor = session.cursor
        if shown.hovered and shown.hovered != cursor:
            self._outline(Box.between(shown.hovered, shown.hovered), "muted")
        if box := session.outline:
            self._outline(box, "sky")
        if session.is_mirrored and session.tool.is_brush:
            twin = WIDTH - 1 - cursor[0], cursor[1]
            self._outline(Box.between(twin, twin), "muted")
        ink = "gold" if shown.has_keys else "paper"
        self._outline(Box.between(cursor, cursor), ink, "[]" if self._look.ascii else "▐▌")
        x, y = self._cell_of(cursor)
        self._frame.text(0, y, "▸", chrome(self._look)[ink])
        if shown.has_keys:
            self._frame.place_cursor(x, y)

    def _outline(self, box: Box, ink: str, sides: str = "▕▎") -> None:
        """Rule both sides of some tiles and, where there are colours enough, tint them."""
        frame, color = self._frame, chrome(self._look)[ink]
        left, top = self._cell_of((box.left, box.top))
        right, bottom = self._cell_of((box.right + 1, box.bottom + 1))
        top, bottom = max(top, 0), max(min(bottom, frame.height), 0)
        if self._look.depth == "true":
            cells = frame.cells[1:, top:bottom, left:right]
            cells[:] = cells - (cells >> 2 & 0x3F3F3F) + (color >> 2 & 0x3F3F3F)
        for y in range(top, bottom):
            frame.text(left - 1, y, sides[0], color)
            frame.text(right, y, sides[1], color)

    def _draw_scroll_bar(self, rows: int, faults: Sequence[Point]) -> None:
        frame, colors, cells = self._frame, chrome(self._look), rows * self.zoom // 2
        if cells <= frame.height:
            return
        first, last = (
            it * frame.height // cells for it in (self._top, self._top + frame.height - 1)
        )
        for y in range(frame.height):
            glyph, ink = ("┃", "gold") if first <= y <= last else ("│", "rule")
            frame.text(frame.width - 1, y, glyph, colors[ink])
        for _, y in faults:
            frame.text(frame.width - 1, y * frame.height // rows, "!", colors["alarm"])

    def _cell_of(self, tile: Point) -> Point:
        return 1 + tile[0] * self.zoom, tile[1] * self.zoom // 2 - self._top

    def _write(
        self, tile: Point, text: str, ink: str, paper: str | None = None, column: int | None = None
    ) -> None:
        """Write in the middle of a tile, or from one of its columns."""
        (x, y), palette = self._cell_of(tile), inks(self._look)
        x += (self.zoom - len(text) + 1) // 2 if column is None else column
        if 0 <= (y := y + self.zoom // 4) < self._frame.height:
            self._frame.text(x, y, text, palette[ink], palette[paper] if paper else None)
