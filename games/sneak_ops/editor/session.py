"""One sitting at the editor: the draft, the cursor, the tool in hand, and what it is doing."""

from chunks.chunk import DOORWAY, WIDTH
from chunks.draft import Draft
from games.sneak_ops.editor import gestures, painting, regions, tools
from games.sneak_ops.editor.gestures import Gesture
from games.sneak_ops.editor.grid import Box, Refusal, whole
from games.sneak_ops.editor.history import History
from games.sneak_ops.editor.tidying import tidied
from games.sneak_ops.editor.tools import Tool
from maps.grid import Point


class Session:
    """Keys and the mouse both call these methods. One that raises Refusal changes no draft."""

    def __init__(self, draft: Draft, history: History | None = None) -> None:
        self.history = history or History(draft)
        self.shown = draft
        """The draft with whatever the gesture would do to it."""
        self.cursor: Point = DOORWAY, max(draft.height - 4, 1)
        self.tool = tools.WALL
        self.is_box = self.is_mirrored = False
        self.gesture: Gesture | None = None
        self.selection: Box | None = None
        self.clip: regions.Clip | None = None
        self.watcher = 0
        """Which of the guards and cameras that share the cursor's tile is being set."""
        self._refusal: Refusal | None = None

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def outline(self) -> Box | None:
        gesture = self.gesture
        return gesture.outline(self.cursor) if gesture and gesture.outline else self.selection

    @property
    def would_pick_up(self) -> bool:
        """Whether using the tool here would move something, such as a guard or the selection."""
        mark = self.draft.mark(self.cursor)
        return self._holds_selection(self.tool) or gestures.picks_up(self.tool, mark, self.is_box)

    def _holds_selection(self, tool: Tool) -> bool:
        is_inside = self.selection is not None and self.selection.holds(self.cursor)
        return is_inside and tool in (tools.SELECT, tools.MOVE)

    def take(self, tool: Tool) -> None:
        self.cancel()
        self.tool, self.selection = tool, None

    def move_to(self, tile: Point) -> None:
        x, y = tile
        self.cursor = min(max(x, 0), WIDTH - 1), min(max(y, 0), self.shown.height - 1)
        if not self.gesture:
            return
        try:
            self.shown, self._refusal = self._tidied(self.gesture.result(self.cursor)), None
        except Refusal as refusal:
            self._refusal = refusal
            # What is being dragged stays at the last place where it could go.
            self.shown = self.draft if self.gesture.follows else self.shown

    def move_by(self, way: Point) -> None:
        self.move_to((self.cursor[0] + way[0], self.cursor[1] + way[1]))

    def begin(self, gesture: Gesture) -> None:
        self.cancel()
        self.gesture = gesture
        self.move_to(self.cursor)

    def press(self, tool: Tool | None = None) -> None:
        """Put the tool in hand, or another, down on the cursor's tile."""
        self.cancel()
        tool = tool or self.tool
        box, self.selection = self.selection if self._holds_selection(tool) else None, None
        if box:
            self.begin(gestures.shifting(self.draft, box, self.cursor))
        else:
            modes = self.is_box, self.is_mirrored
            self.begin(gestures.gesture_of(tool, self.draft, self.cursor, *modes))

    def finish(self) -> None:
        """Make what the gesture shows part of the draft."""
        gesture, refusal, outline = self.gesture, self._refusal, self.outline
        if gesture is None:
            return
        if refusal and self.shown == self.draft:
            self.gesture = gesture if gesture.follows else None
            raise refusal
        self.gesture = None
        self.history.record(self.shown, self.cursor)
        self.selection = outline if gesture.selects else None
        if following := gesture.then and gesture.then(self.draft, self.cursor):
            self.begin(following)

    def cancel(self) -> None:
        self.gesture, self._refusal, self.shown = None, None, self.draft

    def use(self) -> None:
        """Do what a key does, which can be pressed but not held."""
        if not self.gesture:
            self.press()
            if self.gesture and self.gesture.title:
                return
        self.finish()

    def draw_towards(self, way: Point) -> None:
        """Drag the tool one step. A brush paints at once; anything else waits to be finished."""
        if not self.gesture:
            self.press()
        self.move_by(way)
        if self.tool.is_brush and self.gesture and not self.gesture.title:
            self.finish()

    def change(self, draft: Draft) -> None:
        """Make a change in one go."""
        self.history.record(self._tidied(draft), self.cursor)
        self._show_draft()

    def undo(self) -> None:
        if self.gesture and not self.gesture.follows:
            self.cancel()
        elif not self.history.can_undo:
            raise Refusal("There is nothing to undo.")
        else:
            self.cursor, self.selection = self.history.undo(), None
            self._show_draft()

    def redo(self) -> None:
        if not self.history.can_redo:
            raise Refusal("There is nothing to redo.")
        self.cursor, self.selection = self.history.redo(), None
        self._show_draft()

    def erase(self) -> None:
        """Erase the selection or, with none, the cursor's tile."""
        tiles = list(self.selection.tiles()) if self.selection else [self.cursor]
        if self.is_mirrored and not self.selection:
            tiles += [(WIDTH - 1 - x, y) for x, y in tiles]
        self.selection = None
        self.change(painting.erased(self.draft, tiles))

    def copy(self) -> None:
        """Copy the selection or, with none, the cursor's row."""
        row = Box(0, self.cursor[1], WIDTH - 1, self.cursor[1])
        self.clip = regions.Clip(self.draft, self.selection or row)

    def paste(self) -> None:
        if not self.clip:
            raise Refusal("Select something and copy it first.")
        self.selection = None
        self.begin(gestures.pasting(self.draft, self.clip))

    def flip(self) -> None:
        self.change(regions.flipped(self.draft, self.selection or whole(self.draft)))

    def add_row(self) -> None:
        self.change(regions.with_row(self.draft, self.cursor[1]))
        self.selection = None

    def delete_row(self) -> None:
        self.change(regions.without_row(self.draft, self.cursor[1]))
        self.selection = None

    def _tidied(self, draft: Draft) -> Draft:
        return self.draft if draft == self.draft else tidied(draft)

    def _show_draft(self) -> None:
        self.cancel()
        self.move_to(self.cursor)
