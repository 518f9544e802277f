"""Seeded random keys, clicks, drags, pastes and resizes, through the real screens."""

import time
from collections import Counter, deque
from decimal import Decimal
from functools import cache
from pathlib import Path
from random import Random

from games import GAME_IDS, load_game
from games.engine.run import Run
from saves.recordings import parse_recording, read_recording, recording_of
from tests.support.playing import CONTROLS, new_arcade
from tui.cli.scripts import reader
from tui.cli.scripts.player import ScriptPlayer
from tui.games.sneak_ops.editor.menu import EditorMenu
from tui.kit.look.glyphs import printable
from tui.kit.terminal.internals import is_running, screen_lines, settle
from tui.screens.home import Home
from tui.screens.play.pause import Pause

PLAYTHROUGHS = Path(__file__).parents[1] / "replays"
KEYS = sorted({key for control in CONTROLS.values() for key in control.keys} | {*"aeikostx0ßね"})
COMMON_KEYS = ["up", "down", "left", "right", "enter", "enter", "tab", "space", "1", "2"]
TEXTS = [
    "[b]x[/",
    "\x1b[2J\x07",
    "a\r\nb\tc",
    "ね" * 300,
    "\u202e\u0301",
    "c3-c9",
    "row 3",
    " ",
    "",
]
SIZES = [(80, 24)] * 4 + [(81, 25), (100, 30), (128, 34), (140, 45), (201, 24), (80, 61), (30, 8)]
LONGEST_STEP_SECONDS = 20
MOST_BACKS = 12


@cache
def playthrough(game_id):
    return read_recording(PLAYTHROUGHS / f"{game_id}.jsonl")


class Monkey:
    """Every so many steps it finds its way out and starts again, often in the middle of a game."""

    def __init__(self, game_id, seed, steps_a_visit=150, arcade=None):
        """With no game, it has the run of the arcade."""
        self.game_id, self.random, self.steps_a_visit = game_id, Random(seed), steps_a_visit
        self.arcade = arcade or new_arcade()
        self.profile = self.arcade.context.profile
        self.player = ScriptPlayer(self.arcade)
        self.screens, self.verified, self.slowest = Counter(), set(), 0
        self.recent = deque(maxlen=12)

    def play(self, steps):
        async def pilot(_):
            try:
                await self._play(steps)
            except Exception as error:
                self.arcade.fail(error)
            leave()

        # Quitting only saves, so that the run goes on.
        leave = self.arcade.exit
        self.arcade.exit = lambda: leave() if self.arcade.failure else self.arcade.save_game()
        self.arcade.run(headless=True, auto_pilot=pilot)
        if self.arcade.failure:
            self.arcade.failure.add_note("\n".join(["The last steps:", *map(str, self.recent)]))
            raise self.arcade.failure
        return self

    async def _play(self, steps):
        await settle(self.arcade)
        for number in range(steps):
            has_strayed = self.game_id and isinstance(self.arcade.screen, Home)
            if number % self.steps_a_visit == 0 or has_strayed:
                await self._find_way_out()
                await self._begin()
            await self._take_random_step()
        await self._find_way_out()

    async def _take_random_step(self):
        began, screen, step = time.process_time(), type(self.arcade.screen), self._step()
        self.screens[screen] += 1
        self.recent.append((screen.__name__, step))
        await self.player.take(step)
        await settle(self.arcade)
        assert is_running(self.arcade)
        assert all(printable(line) == line for line in screen_lines(self.arcade))
        assert "quit" in self.arcade.front.controls()
        self.slowest = max(self.slowest, time.process_time() - began)
        assert self.slowest < LONGEST_STEP_SECONDS

    def _step(self):
        random = self.random
        at, to = ((random.randrange(side) for side in self.arcade.size) for _ in range(2))
        at, to = tuple(at), tuple(to)
        steps = {
            lambda: reader.Press([random.choice(COMMON_KEYS)]): 40,
            lambda: reader.Press([random.choice(KEYS)]): 16,
            lambda: reader.Drag(at, at, random.choice([1, 1, 1, 1, 2, 3])): 14,
            lambda: reader.Drag(at, to, random.randint(1, 3)): 3,
            lambda: reader.Hover(at): 4,
            lambda: reader.Scroll(at, random.random() < 0.5): 3,
            lambda: reader.Wait(Decimal(random.choice([1, 2, 5, 20])) / 10): 16,
            lambda: reader.Paste(random.choice(TEXTS)): 2,
            lambda: reader.Resize(random.choice(SIZES)): 2 if min(self.arcade.size) > 9 else 60,
        }
        return random.choices(list(steps), list(steps.values()))[0]()

    async def _begin(self):
        random, arcade = self.random, self.arcade
        game_id = self.game_id or random.choice(GAME_IDS)
        if random.random() < 0.2:
            arcade.change_setting("colors", random.choice(["true", "256", "16", "none"]))
            arcade.change_setting("ascii", random.random() < 0.2)
        if random.random() < (0.6 if self.game_id else 0.2):
            recording = playthrough(game_id)
            run = Run(load_game(game_id), recording.setup)
            for _, entry in recording.entries[: random.randrange(len(recording.entries) - 2)]:
                run.follow(entry)
            self.profile.suspended.begin(run).save()
            arcade.resume(self.profile.suspended.all()[0])
        elif self.game_id:
            arcade.go_to_title(game_id)
        await settle(arcade)

    async def _find_way_out(self):
        """By the Back key, and the pause menu's way out. Then check all that has been stored."""
        arcade, take = self.arcade, self.player.take
        if min(arcade.size) <= 9:
            await take(reader.Resize((80, 24)))
        for _ in range(MOST_BACKS):
            front = arcade.front
            if isinstance(front, Home):
                break
            if isinstance(front, Pause | EditorMenu):
                await take(reader.Choose("Save and leave"))
            else:
                await take(reader.Press([arcade.keymap.keys_of("back")[0]]))
                if arcade.front is front:
                    await take(reader.Press(["escape"]))
            await settle(arcade)
        assert isinstance(arcade.front, Home), f"no way out of {arcade.screen_stack}"
        arcade.change_setting("keys", {})
        self._verify()

    def _verify(self):
        profile = self.profile
        for game in profile.suspended.all():
            if (game.uid, game.tick) not in self.verified:
                parse_recording(
                    "saved", recording_of(profile.suspended.resume(game).run).decode()
                ).play()
                self.verified.add((game.uid, game.tick))
        for replay in profile.replays.all():
            if replay.uid not in self.verified:
                assert profile.replays.recording_of(replay.uid).play().over
                self.verified.add(replay.uid)
