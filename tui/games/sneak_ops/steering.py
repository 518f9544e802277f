"""From keys, clicks and hovering to the agent's orders, and a preview of where they lead."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from textual.geometry import Offset

from games.engine.game import Action
from games.sneak_ops import orders
from games.sneak_ops.dangers import is_watched_next
from games.sneak_ops.routes import Routes
from maps.grid import COMPASS, COMPASS_NAMES, Point
from tui.games.sneak_ops.advice import knock_prompt
from tui.games.sneak_ops.aids import Aids, Note, Preview
from tui.games.sneak_ops.knocking import Knocking
from tui.games.sneak_ops.people import is_between_turns
from tui.games.sneak_ops.renderer import SneakOpsRenderer
from tui.games.sneak_ops.targets import Targets, meant_by
from tui.kit.canvas.widget import RIGHT, Drag
from tui.kit.keys import DIAGONALS, WAYS, Controls, Keymap, steering

KEY_REPEAT_TICKS = 3
"""The same key again this soon is being held, not tapped."""
STRIKING_STEPS = 2


class Steering:
    def __init__(
        self,
        renderer: SneakOpsRenderer,
        act: Callable[[Action], None],
        finish_turn: Callable[[], None],
        tell: Callable[[str], None],
    ) -> None:
        self.renderer, self.mission, self.field = renderer, renderer.mission, renderer.field
        self.about_to_run = False
        self.pointer: Offset | None = None
        """The cell that the mouse is over, until a key or a click puts it out of mind."""
        self.knocking = Knocking(self.mission, self._order_at_once, tell)
        self._act, self._tell = act, tell
        self._finish_turn = finish_turn
        self._targets = Targets()
        self._last_key = "", 0
        self._preview: tuple[object, Preview] | None = None

    @cached_property
    def controls(self) -> Controls:
        runs: Controls = {
            f"run_{name}": partial(self.order, orders.run(COMPASS_NAMES[way]))
            for name, way in WAYS.items()
        }
        others: Controls = {
            "run": self._ready_to_run,
            "stop": partial(self.order, orders.STOP),
            "wait": partial(self._take_turn, orders.WAIT),
            "knock": self._ready_to_knock,
            "next": self._next_target,
            "previous": partial(self._next_target, backwards=True),
            "select": self._go_to_target,
        }
        return steering(self._step, WAYS | DIAGONALS) | runs | others

    def order(self, action: Action) -> None:
        self.about_to_run = False
        self.knocking.cancel()
        self._targets.clear()
        self.renderer.look_back()
        self._act(action)

    def click(self, cell: Offset, perform: Callable[[str], object]) -> None:
        """Answer a click on the field, on a note that has a control, or on the Room panel."""
        note = self.renderer.hud and self.renderer.hud.note_at(cell)
        if tile := self._tile_under(cell):
            self.pointer = None
            self._tell("")
            if self.knocking.is_within_reach(tile):
                self.knocking.knock()
            else:
                self.order(orders.go_to(tile))
        elif note and note.control:
            perform(note.control)
        else:
            self.renderer.look_from_room_panel(cell)

    def drag(self, drag: Drag) -> None:
        self.pointer = drag.now
        if drag.button == RIGHT:
            self.field.viewport.drag(self.mission, drag.now.y - drag.before.y)

    def aids(self, keymap: Keymap, prompt: Note | None, lessons: Sequence[Note] = ()) -> Aids:
        """Show what the next order would do. The question before a knock comes before `prompt`."""
        hovered = self._tile_under(self.pointer)
        if earshot := self.knocking.earshot(hovered):
            prompt = knock_prompt(earshot, keymap.label("knock"))
        return Aids(
            notes=[prompt, *lessons] if prompt else lessons,
            preview=None if earshot else self._preview_to(hovered),
            earshot=earshot,
            is_planning=is_between_turns(self.mission.state) and not self.mission.is_frozen,
        )

    @property
    def has_target(self) -> bool:
        return self._targets.tile(self.mission) is not None

    def stop_walking(self) -> None:
        """End a walk or a run. A punch that is about to land is still the safest thing to do."""
        player = self.mission.state.player
        is_striking = player.quarry and len(player.path) <= STRIKING_STEPS
        if (player.path or player.running or player.quarry) and not is_striking:
            self._act(orders.STOP)

    def stop_short(self) -> bool:
        """End a walk whose next step would be seen, and return whether it has been ended."""
        state, player = self.mission.state, self.mission.state.player
        if player.rest or state.alert or player.quarry or not (player.path or player.running):
            return False
        dx, dy = COMPASS[player.facing]
        ahead = player.path[0] if player.path else (player.at[0] + dx, player.at[1] + dy)
        if is_stopping := is_watched_next(self.mission, ahead):
            self._act(orders.STOP)
        return is_stopping

    def _tile_under(self, cell: Offset | None) -> Point | None:
        tile = None if cell is None else self.renderer.tile_under(cell)
        return tile and meant_by(self.mission, tile)

    def _preview_to(self, hovered: Point | None) -> Preview | None:
        """Return the path to the tile under the pointer or, with none, to the chosen target."""
        state, tile = self.mission.state, hovered or self._targets.tile(self.mission)
        if tile is None or self.mission.is_frozen:
            return None
        powered = [bool(left) for room in state.rooms for left in room.switches]
        depends_on = tile, state.player.at, bool(state.alert), powered, self.mission.has_card
        if not self._preview or self._preview[0] != depends_on:
            self._preview = depends_on, Preview(tile, Routes(self.mission).for_click(tile))
        return self._preview[1]

    def _ready_to_run(self) -> None:
        self.about_to_run = not self.about_to_run
        self.knocking.cancel()

    def _ready_to_knock(self) -> None:
        self.about_to_run = False
        self._targets.clear()
        self.renderer.look_back()
        self.knocking.press()

    def _step(self, way: Point) -> None:
        direction = COMPASS_NAMES[way]
        if self.about_to_run:
            self.order(orders.run(direction))
        else:
            self._take_turn(orders.step(direction))

    def _take_turn(self, action: Action) -> None:
        state, now = self.mission.state, self.field.effects.now
        (last, when), self._last_key = self._last_key, (action, now)
        held = action == last and 0 < now - when <= KEY_REPEAT_TICKS
        # A held key steps only when the agent is ready, so nothing is left over on release.
        if state.pace == "turns" or not (held and (state.player.steps or state.player.rest > 1)):
            self._order_at_once(action)

    def _order_at_once(self, action: Action) -> None:
        """Give an order that takes one turn and, at the turn pace, play that turn."""
        self.order(action)
        if self.mission.state.pace == "turns":
            self._finish_turn()

    def _next_target(self, backwards: bool = False) -> None:
        self.knocking.cancel()
        old_view = self.renderer.first_release_view
        rows = (old_view or self.field.viewport).rows
        self._targets.cycle(self.mission, rows, backwards, as_first_release=bool(old_view))

    def _go_to_target(self) -> None:
        if tile := self._targets.tile(self.mission):
            self.order(orders.go_to(tile))
