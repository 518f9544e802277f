"""The level itself: the strip in the middle of the game screen."""

from games.sneak_ops.career import Career
from games.sneak_ops.dangers import watched_next
from games.sneak_ops.mission import Mission
from games.sneak_ops.state import Doing, Room
from games.sneak_ops.tiles import points_of
from maps.grid import Point
from tui.games.sneak_ops import people, things
from tui.games.sneak_ops.aids import Aids
from tui.games.sneak_ops.effects import Effects
from tui.games.sneak_ops.inks import inks
from tui.games.sneak_ops.labels import Labels
from tui.games.sneak_ops.people import Place, Sign
from tui.games.sneak_ops.scene import Scene, Sprite, cameras_in, guards_in, rooms_in
from tui.games.sneak_ops.sheets import GLYPH_ZOOM, Sheet
from tui.games.sneak_ops.signs import (
    WATCHED,
    earshot_signs,
    preview_signs,
    switch_timers,
    vent_numbers,
)
from tui.games.sneak_ops.skins import WARDROBE
from tui.games.sneak_ops.trails import TRAILS
from tui.games.sneak_ops.viewport import Viewport
from tui.kit.canvas.frame import Frame
from tui.kit.look.depth import Look
from tui.kit.look.palette import Palette

PULSE, TICKS_A_PULSE_STEP, STEADY_PULSE = (1, 2, 3, 3, 2, 1), 6, 2
TORCH_REACH, TICKS_A_RAIN_STEP = 2, 3


class Field:
    """Draws the part of the level that is in view, with its people and signs."""

    def __init__(self, career: Career) -> None:
        self.skin, self.outfit = career.skin, WARDROBE[career.skin]
        self.trail = TRAILS[career.trail]
        self._trail_marks = [things.trail(it, age) for age, it in enumerate(self.trail.glyphs)]
        self.viewport = Viewport()
        self.effects = Effects()
        self._scene = Scene(Look(), 0)
        self._picture = Frame.blank(0, 0).cells
        """The last frame's cells before anything was written on them. Many frames share them."""
        self._picture_shows: object = None
        self._palettes: dict[tuple[Look, int], Palette] = {}
        self._forecast: tuple[int, set[Point]] = -1, set()

    def palette(self, mission: Mission, look: Look, pulse: int = 0) -> Palette:
        """Return the palette of the mission, which is of one level for as long as this lasts."""
        if (palette := self._palettes.get((look, pulse))) is None:
            plan = mission.level.plan
            palette = inks(look, plan.theme, self.skin, self.trail.inks, pulse, plan.twist)
            self._palettes[look, pulse] = palette
        return palette

    def draw(self, frame: Frame, mission: Mission, look: Look, aids: Aids) -> None:
        state, view = mission.state, self.viewport
        if (self._scene.look, self._scene.zoom) != (look, view.zoom):
            self._scene = Scene(look, view.zoom)
        rooms = rooms_in(mission, view.rows)
        palette = self.palette(mission, look, _pulse(state.ticks, look) if state.alert else 0)
        standing = self._draw_picture(frame, mission, rooms, aids, palette)
        if aids.is_planning:
            self._mark_watched(frame, mission, palette)
        labels = Labels(frame, view, palette, standing)
        if state.player.path:
            labels.bracket(state.player.path[-1], "suit")
        if aids.preview and aids.preview.path is not None:
            labels.bracket(aids.preview.tile, "white")
        if aids.earshot and aids.earshot.wall:
            labels.bracket(aids.earshot.wall, "white")
        for tile, _ in aids.pointers:
            labels.bracket(tile, "black", "beam")
        labels.write(self._signs(mission, rooms, aids))
        x, y = state.player.at
        frame.place_cursor(*view.cell_of(x, y + 0.25))

    def _draw_picture(
        self, frame: Frame, mission: Mission, rooms: list[Room], aids: Aids, palette: Palette
    ) -> list[Place]:
        """Draw all but the writing, and return the places of the guards and the agent."""
        look, view, state = self._scene.look, self.viewport, mission.state
        rows, gliding = view.rows, not people.is_between_turns(state)
        sheet = self._scene.ground(mission, rooms, rows)
        pose, x, y = people.agent_pose(mission, self.outfit)
        standing = [*guards_in(mission, rooms, rows, gliding), (pose, x, y - rows.start)]
        sprites = self._marks(mission, aids, gliding) + cameras_in(mission, rooms, rows) + standing
        twist, has_shades = mission.level.plan.twist, look.depth in ("true", "256")
        is_raining = twist == "rain" and has_shades and not look.reduced_motion
        rain = state.ticks // TICKS_A_RAIN_STEP if is_raining else None
        shows = self._scene.shows, sprites, rain, palette, view.top, frame.height
        if shows != self._picture_shows:
            self._picture_shows = shows
            if twist == "blackout" and has_shades:
                sheet.glow("lamp", x, y - rows.start, TORCH_REACH)
            elif look.depth == "true":
                sheet.glow("lamp", x, y - rows.start)
            if rain is not None:
                sheet.rain(rain, rows.start)
            for sprite in sprites:
                sheet.put(*sprite)
            self._show(sheet, frame, palette)
            self._picture = frame.cells.copy()
        else:
            frame.cells[:] = self._picture
        return [(x, y + rows.start) for _, x, y in standing]

    def _show(self, sheet: Sheet, frame: Frame, palette: Palette) -> None:
        view = self.viewport
        if view.top < 0:  # The level is shorter than the field.
            frame.fill(palette["night"])
            rows = sheet.rows * view.zoom // 2
            sheet.show(frame.window(0, -view.top, frame.width, rows), palette)
        else:
            sheet.show(frame, palette, view.top - view.rows.start * view.zoom // 2)

    def _marks(self, mission: Mission, aids: Aids, gliding: bool) -> list[Sprite]:
        """List what lies under people's feet: the trail, the paths and a ghost."""
        rows = self.viewport.rows
        trail = () if self._scene.look.reduced_motion else self.effects.trail()
        marks = list(zip(self._trail_marks, trail, strict=False))
        if aids.preview and aids.preview.path:
            marks += [(things.PREVIEW, at) for at in aids.preview.path[:-1]]
        marks += [(things.PATH, at) for at in mission.state.player.path[:-1]]
        sprites: list[Sprite] = [(it, x, y - rows.start) for it, (x, y) in marks if y in rows]
        if aids.rival:
            x, y = people.place_of(aids.rival) if gliding else aids.rival.at
            sprites.append((things.RIVAL, x, y - rows.start))
        return sprites

    def _mark_watched(self, frame: Frame, mission: Mission, palette: Palette) -> None:
        """Cross each tile that will be watched during the next step, unless a guard is on it."""
        state, level = mission
        if self._forecast[0] != state.ticks:
            guarded = {at for _, at in mission.standing_guards()}
            watched = {
                level.place(room.index, point)
                for room in state.rooms
                for point in points_of(watched_next(mission, room))
            }
            self._forecast = state.ticks, watched - guarded
        view = self.viewport
        for x, y in self._forecast[1]:
            if y in view.rows:
                is_here = (x, y) == state.player.at
                colors = (palette["white"], palette["red"]) if is_here else (palette["white"],)
                frame.text(*view.cell_of(x + 0.5, y + 0.25), WATCHED, *colors)

    def _signs(self, mission: Mission, rooms: list[Room], aids: Aids) -> list[Sign]:
        look, level, rows = self._scene.look, mission.level, self.viewport.rows
        still, gliding = look.reduced_motion, not people.is_between_turns(mission.state)
        has_sprites = self.viewport.zoom != GLYPH_ZOOM and not look.plain
        signs: list[Sign] = []
        for room in rooms:
            stage, top = level.stage(room.index), level.tops[room.index]
            if stage.vents and has_sprites:
                signs += vent_numbers(stage, top)
            if stage.chunk.rules > 1 and not has_sprites:
                signs += people.cards_carried(stage, room, top, gliding)
            if any(room.switches):
                signs += switch_timers(stage, room, top)
            for guard in room.guards:
                if not rows.start - 1 <= top + guard.at[1] <= rows.stop + 1:
                    continue
                if guard.doing is Doing.ASLEEP:
                    signs.append(people.sign_over_sleeper(guard, stage, room, top, still))
                elif sign := people.sign_over(guard, top, still, gliding):
                    signs.append(sign)
        signs += self.effects.signs(still)
        if aids.rival and aids.rival.at[1] not in rows:
            x, y = aids.rival.at
            words, edge = ("▲ ghost", rows[0] + 0.5) if y < rows[0] else ("▼ ghost", rows[-1] - 1)
            signs.append(Sign(x, edge, words, "black", "rival", dodge=1 if y < rows[0] else -1))
        if aids.earshot:
            signs += earshot_signs(mission, aids.earshot, self.viewport.zoom)
        if aids.preview:
            signs += preview_signs(mission, aids.preview)
        for (x, y), words in aids.pointers:
            if words:
                side = 1 if y > mission.state.player.at[1] else -1
                signs.append(Sign(x, y + side, f" {words} ", "black", "beam", dodge=side))
        return signs + people.signs_over_agent(mission.state.player)


def _pulse(ticks: int, look: Look) -> int:
    return STEADY_PULSE if look.reduced_motion else PULSE[ticks // TICKS_A_PULSE_STEP % len(PULSE)]
