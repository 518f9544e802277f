"""Short-lived answers to what happens: the trail, rings of noise, words and signs."""

import math
from collections.abc import Iterator, Sequence

from games.engine.game import Event
from games.sneak_ops import events
from games.sneak_ops.marks import is_graded
from games.sneak_ops.mission import Mission
from maps.grid import Point
from tui.games.sneak_ops.people import UNDERFOOT, Sign

TRAIL_TICKS, WORD_TICKS, SIGN_TICKS, RING_TICKS = 14, 14, 30, 12


class Effects:
    def __init__(self) -> None:
        self.now = 0
        self._signs: list[tuple[int, Sign]] = []
        """The signs on show, each with the tick at which it expires."""
        self._trail: list[tuple[int, Point]] = []
        self._rings: list[tuple[int, Point, int]] = []
        """Each noise's last tick, its place, and how far it carries."""

    def tick(self) -> None:
        now = self.now = self.now + 1
        self._signs = [each for each in self._signs if each[0] > now]
        self._trail = [each for each in self._trail if each[0] > now]
        self._rings = [each for each in self._rings if each[0] > now]

    def answer(self, happened: Sequence[Event], mission: Mission) -> None:
        player = mission.state.player.at
        for event in happened:
            match event:
                case events.Stepped(left):
                    self._trail.append((self.now + TRAIL_TICKS, left))
                case events.DiskTaken((x, y)):
                    self._say(Sign(x, y - 1, "+1", "disk"), WORD_TICKS)
                case events.Denied((x, y), why):
                    self._say(Sign(x, y - 1, why, "white", "red-0", dodge=-1))
                case events.Forbidden((x, y)):
                    self._say(Sign(x, y, "⊘ ", "white", "red"))
                case events.Noise(at):
                    self._ring(at, mission)
                case events.Knocked((x, y)):
                    self._ring((x, y), mission)
                    self._say(Sign(x, y - 1, "KNOCK", "black", "beam", UNDERFOOT), WORD_TICKS)
                case events.Punched((x, y)) if _costs_a_mark(mission):
                    below, dodge = (1, 1) if y > player[1] else (-2, -1)
                    self._say(Sign(x, y + below, "NOT CLEAN", "white", "red-0", dodge))
                case events.CardTaken():
                    self._say(
                        Sign(player[0], player[1] + 1, "KEYCARD", "white", "keycard", dodge=1)
                    )
                case events.CheckpointSaved():
                    self._say(Sign(player[0], player[1] + 1, "SAVED", "black", "lime"))
                case events.Died(cause, shot_from):
                    self._shoot(shot_from, player, "OUT OF AIR" if cause == "gas" else "CAUGHT")
                case events.Respawned():
                    self._signs, self._trail, self._rings = [], [], []

    def _say(self, sign: Sign, ticks: int = SIGN_TICKS) -> None:
        self._signs = [each for each in self._signs if each[1] != sign]
        self._signs.append((self.now + ticks, sign))

    def _ring(self, at: Point, mission: Mission) -> None:
        reach = mission.level.stage(mission.here).numbers.sound_distance
        self._rings.append((self.now + RING_TICKS, at, reach))

    def _shoot(self, gun: Point | None, player: Point, word: str) -> None:
        x, y = player
        if gun:
            for part in (0.25, 0.5, 0.75):
                self._say(Sign(x + (gun[0] - x) * part, y + (gun[1] - y) * part, "•", "beam"), 8)
        away_from_gun = -1 if gun and gun[1] > y else 1
        self._say(Sign(x, y + away_from_gun, f" {word} ", "white", "red", dodge=away_from_gun))

    def trail(self) -> list[Point]:
        """List the tiles that the agent has just left, the latest first."""
        return [point for _, point in reversed(self._trail)]

    def signs(self, still: bool) -> Iterator[Sign]:
        for until, at, reach in self._rings:
            spread = 1 if still else 1 - max(until - self.now - 4, 0) / RING_TICKS
            yield from ring(at, reach * spread, "beam")
        yield from (sign for _, sign in self._signs)


def _costs_a_mark(mission: Mission) -> bool:
    chunk = mission.level.chunks[mission.here]
    return is_graded(chunk) and not chunk.needs_a_punch


def ring(centre: Point, radius: float, ink: str, count: int = 24) -> Iterator[Sign]:
    x, y = centre
    for step in range(count):
        angle = step * math.tau / count
        yield Sign(x + radius * math.cos(angle), y + radius * math.sin(angle), "○", ink)
