"""Real Chromium, with the arcade's page in it."""

import shutil
from contextlib import contextmanager

import pytest

from tests.support.menus import MenuKeys
from tests.support.ssh import PATIENCE, until

CHROMIUM = shutil.which("chromium")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium here")
FLAGS = (
    "--disable-background-networking",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
DESKTOP = {"viewport": {"width": 1000, "height": 600}}
PHONE = {"viewport": {"width": 844, "height": 390}, "is_mobile": True, "has_touch": True}
KEYS = {"\r": "Enter", "\x1b[A": "ArrowUp", "\x1b[B": "ArrowDown"}
KEYS |= {"\x1b[C": "ArrowRight", "\x1b[D": "ArrowLeft"}
TEXT = """() => Array.from({ length: window.terminal?.rows ?? 0 },
    (_, y) => terminal.buffer.active.getLine(y).translateToString(false, 0, terminal.cols)
).join("\\n")"""
CELLS = """() => Array.from({ length: window.terminal?.rows ?? 0 }, (_, y) => {
    const line = terminal.buffer.active.getLine(y);
    return Array.from({ length: terminal.cols }, (_, x) => {
        const cell = line.getCell(x);
        return cell.getChars() || (cell.getWidth() ? " " : "");
    }).join("\\0");
})"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield browser
        browser.close()


class Tab(MenuKeys):
    """A browser with its own cookies. `faults` gathers what no page may do."""

    def __init__(self, browser, site, **device):
        self.site, self.faults, self.requests = site, [], []
        self.context = browser.new_context(**DESKTOP | device)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_console)
        self.page.on("request", self._note_request)

    def _note_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_request(self, request):
        self.requests.append(request.url.removeprefix(self.site))
        if not request.url.startswith(self.site):
            self.faults.append(f"it asked for {request.url}")

    def open(self, path="/"):
        self.page.goto(path if "://" in path else self.site + path)
        return self

    @property
    def cells(self):
        """Each row's cells. The second of a wide glyph's is empty."""
        return [row.split("\0") for row in self.page.evaluate(CELLS)]

    @property
    def text(self):
        return self.page.evaluate(TEXT)

    @property
    def path(self):
        return self.page.evaluate("location.pathname")

    def link(self, kind):
        """Wait for the address bar to show a link of that kind."""
        return self.until(lambda: (path := self.path).startswith(f"/{kind}/") and path)

    def send(self, key):
        self.page.keyboard.press(KEYS.get(key, key))
        return self

    def type(self, text):
        self.page.keyboard.type(text)
        return self

    def until(self, condition):
        return until(condition, lambda: f"gave up waiting; the screen shows:\n{self.text}")

    def expect(self, text):
        until(lambda: text in self.text, lambda: f"no {text!r} in\n{self.text}\n{self.faults}")
        return self

    def cell_of(self, text, from_row=0):
        """Give the cell where some text first begins, if it shows."""
        for y, row in list(enumerate(self.cells))[from_row:]:
            for x in range(len(row) if text in "".join(row) else 0):
                if row[x] and "".join(row[x:]).startswith(text):
                    return x, y
        return None

    def find(self, text):
        return self.expect(text).until(lambda: self.cell_of(text))

    def middle_of(self, cell):
        box = self.page.locator(".xterm-screen").bounding_box()
        (x, y), (columns, rows) = cell, self.size
        across, down = (x + 0.5) / columns, (y + 0.5) / rows
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    @property
    def size(self):
        return tuple(self.page.evaluate("[terminal.cols, terminal.rows]"))

    def click(self, text):
        self.page.mouse.click(*self.middle_of(self.find(text)))
        return self

    def tap(self, what):
        """Touch a cell, or some text."""
        self.page.touchscreen.tap(
            *self.middle_of(self.find(what) if isinstance(what, str) else what)
        )
        return self

    def go_back(self):
        """Press Back, once the page has returned to its own entry from any press before."""
        self.until(lambda: self.page.evaluate("history.state"))
        self.page.evaluate("history.back()")
        return self

    def slide(self, start, end):
        """Put a finger down on one text, and lift it on another."""
        touches = self.context.new_cdp_session(self.page)
        for kind, texts in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            points = [dict(zip("xy", self.middle_of(self.find(it)), strict=True)) for it in texts]
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return self

    def tap_key(self, control):
        self.page.tap(f'.pad [data-control="{control}"]')
        return self
