"""Picking menu items by label, with nothing but keys and a terminal's screen."""

import re
import time

DOWN, ENTER = "\x1b[B", "\r"
MARKER = re.compile(r"▸ (.+?)(?=  | ‹| ?│|$)")
MOST_ITEMS = 100
STEADY_SECONDS = 0.02
FILLING_SECONDS = 2
"""A marker that shows where none has gone is of a menu that has just filled in, with keys kept."""


class MenuKeys:
    """For a class with `text`, `send` and `until`. `expect` the menu before choosing from it."""

    def choose(self, label):
        self.point_at(label).send(ENTER)
        return self

    def point_at(self, label):
        """Moves the ▸ down to `label`. Others may show behind a dialog, but those stay put."""
        shown = moved = self._markers_once_one_is_new(set())
        for _ in range(MOST_ITEMS):
            if [marked for _, marked in moved] == [label]:
                return self
            self.send(DOWN)
            before, shown = shown, self._markers_once_one_is_new(shown)
            moved = shown - before
        raise AssertionError(f"no {label!r} to choose in\n{self.text}")

    def _markers_once_one_is_new(self, old):
        """Each as its row and label. They must hold still, because a frame can arrive in pieces."""
        markers, since = old, 0

        def has_moved():
            nonlocal markers, since
            lines = enumerate(self.text.split("\n"))
            now = {(y, label) for y, line in lines for label in MARKER.findall(line)}
            if now != markers:
                markers, since = now, time.monotonic()
            steady = FILLING_SECONDS if old and old < markers else STEADY_SECONDS
            return markers - old and time.monotonic() - since >= steady

        self.until(has_moved)
        return markers
