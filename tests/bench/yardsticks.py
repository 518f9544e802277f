"""What Glyphcade is measured against. Each runs in a terminal of its own."""

import json
import os
import sys
import time
from pathlib import Path

MINIMAL_APP = """
import gc
gc.disable()  # As Glyphcade does until it has painted.
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    def compose(self):
        yield Static("minimal app")

    def on_ready(self):
        gc.freeze()
        gc.enable()

Minimal().run()
"""


def bare_writer(frames_path, result_path):
    """Diff each frame against the last and write the changed cells, 30 times a second."""
    import numpy as np

    frames = np.load(frames_path)
    width = frames.shape[3]
    styles, written = {}, 0
    cpu, began = time.process_time(), time.monotonic()
    for number in range(1, len(frames)):
        time.sleep(max(began + number / 30 - time.monotonic(), 0))
        changed = np.flatnonzero((frames[number] != frames[number - 1]).any(axis=0))
        cells = frames[number].reshape(3, -1)[:, changed].T.tolist()
        pieces, cursor, pen = [], -1, None
        for place, (glyph, *colors) in zip(changed.tolist(), cells, strict=True):
            if place != cursor or place % width == 0:
                pieces.append(f"\x1b[{place // width + 1};{place % width + 1}H")
            if (colors := tuple(colors)) != pen:
                pen = colors
                if pen not in styles:
                    rgb = [";".join(map(str, color.to_bytes(3))) for color in pen]
                    styles[pen] = f"\x1b[38;2;{rgb[0]};48;2;{rgb[1]}m"
                pieces.append(styles[pen])
            pieces.append(chr(glyph))
            cursor = place + 1
        data = "".join(pieces).encode()
        written += len(data)
        while data:
            data = data[os.write(1, data) :]
    Path(result_path).write_text(json.dumps({"cpu": time.process_time() - cpu, "bytes": written}))


if __name__ == "__main__":
    bare_writer(*sys.argv[1:])
