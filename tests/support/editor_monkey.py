"""Random input that stays in the room editor, and checks that undo restores what it did."""

from chunks.draft import read_draft
from games.sneak_ops.editor.tools import TOOLS
from games.sneak_ops.progress import CareerStore
from tests.support.missions import shipped_rooms
from tests.support.monkey import Monkey
from tui.cli.scripts import reader
from tui.games.sneak_ops.editor.my_rooms import MyRoomsPage
from tui.games.sneak_ops.editor.screen import Editor
from tui.games.sneak_ops.editor_controls import EDITOR_CONTROLS
from tui.kit.terminal.internals import settle

EDITOR_KEYS = [control.keys[0] for control in EDITOR_CONTROLS.values()] + ["p", "p", "escape"]
LONGEST_TEXT = 1200
"""Larger rooms take the solver too long."""


class EditorMonkey(Monkey):
    def __init__(self, seed, steps_a_visit=150):
        super().__init__("sneak-ops", seed, steps_a_visit)
        self.store = CareerStore(self.profile).my_rooms
        self.editor = self.first_draft = None
        self.visits = self.undone = 0

    def _step(self):
        random, front = self.random, self.arcade.front
        if not isinstance(front, Editor) or front.mouse.room.area == 0:
            return reader.Press(["escape"]) if random.random() < 0.1 else super()._step()
        if front.moment.preview.faults and random.random() < 0.15:
            return reader.Press(["u"])  # Or it would seldom get to play.
        if (chance := random.random()) < 0.25:
            return reader.Press([random.choice(EDITOR_KEYS)])
        if chance < 0.35:
            return reader.Press(["right_square_bracket"] * random.randrange(len(TOOLS)))
        room = front.mouse.room.translate(front.canvas.region.offset)
        room = room.intersection(self.arcade.size.region)
        if chance < 0.55 and room.area:
            at, to = (
                (random.choice(room.column_range), random.choice(room.line_range)) for _ in "ab"
            )
            return reader.Drag(at, random.choice([at, to]), 1)
        return super()._step()

    async def _begin(self):
        random, arcade = self.random, self.arcade
        arcade.change_setting("colors", random.choice(["true", "true", "256", "16", "none"]))
        arcade.change_setting("ascii", random.random() < 0.2)
        texts = [path.read_text("utf-8") for path in random.sample(shipped_rooms(), 20)]
        text = next(it for it in texts if len(it) < LONGEST_TEXT)
        arcade.go(MyRoomsPage(self.store.add(read_draft(text).name, text).id))
        await settle(arcade)
        self.visits += 1
        if self.visits % 5:  # Otherwise it has the run of My rooms.
            await self.player.take(reader.Choose(random.choice(["Edit", "Edit", "New room"])))
            self.editor, self.first_draft = arcade.front, arcade.front.session.draft

    async def _find_way_out(self):
        editor, self.editor = self.editor, None
        await super()._find_way_out()
        if editor is None:
            return
        session, room = editor.session, editor.saver.room
        last = session.draft
        if last != self.first_draft and (stored := self.store.room(room.id)) == room:
            assert read_draft(stored.text) == last
        assert editor.saver.saved == last
        session.cancel()
        steps = 0
        while session.history.can_undo:
            session.undo()
            steps += 1
        assert session.draft == self.first_draft
        for _ in range(steps):
            session.redo()
        assert session.draft == last
        self.undone += steps
