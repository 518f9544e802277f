"""`python -m scripts.tour` films the README's tour of the games from the stored recordings.

It needs Pillow, and the fonts DejaVu Sans Mono and Noto Sans CJK.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

from games.engine.game import TICKS_PER_SECOND
from scripts.pictures import PICTURES, replay_at
from tui.kit.canvas.frame import SECOND_HALF, Frame
from tui.kit.look.chrome import chrome

COLUMNS, ROWS = 120, 36
WIDE, TALL, BASELINE = 8, 16, 12
TICKS_A_FRAME = 3
NARROW_FONT = ImageFont.truetype("DejaVuSansMono.ttf", 13)
WIDE_FONT = ImageFont.truetype("NotoSansCJK-Regular.ttc", 15)
HALVES = {"▀": (0, TALL // 2), "▄": (TALL // 2, TALL), "█": (0, TALL)}


class Clip(NamedTuple):
    recording: str
    caption: str
    moment: float
    seconds: int
    speed: int = 1
    zoom: int = 0


CLIPS = (
    Clip("sneak-ops", "Sneak Ops", 0.55, 6),
    Clip("parasites-infection", "Parasites", 0.638, 4),
    Clip("once-a-pawn", "Once A Pawn", 0.8, 4, speed=2, zoom=1),
    Clip("espionage", "Espionage", 0.05, 4, speed=2),
    Clip("nichimoto", "Nichimoto Sorcerer's Cat", 0.805, 4),
)


def frames_of(clip: Clip) -> Iterator[Frame]:
    replay = replay_at(clip.recording, clip.moment)
    replay.speed, colors = Fraction(clip.speed), chrome(replay.context.look)
    replay.renderer.draw(Frame.blank(COLUMNS, ROWS - 1))  # A zoom is from what suits the frame.
    replay.renderer.zoom(clip.zoom)
    for _ in range(clip.seconds * TICKS_PER_SECOND // TICKS_A_FRAME):
        frame = Frame.blank(COLUMNS, ROWS)
        frame.fill(colors["card"])
        x = frame.text(1, 0, "◆ Glyphcade", colors["gold"])
        frame.text(x, 0, f" › {clip.caption}", colors["paper"])
        replay.renderer.draw(frame.window(0, 1, COLUMNS, ROWS - 1))
        yield frame
        for _ in range(TICKS_A_FRAME):
            replay.tick()


@cache
def tile_of(glyph: str, ink: int, paper: int) -> Image.Image:
    cells = max(cell_len(glyph), 1)
    tile = Image.new("RGB", (cells * WIDE, TALL), f"#{paper:06x}")
    if glyph in HALVES:
        top, bottom = HALVES[glyph]
        tile.paste(f"#{ink:06x}", (0, top, WIDE, bottom))
    else:
        font = WIDE_FONT if cells > 1 else NARROW_FONT
        ImageDraw.Draw(tile).text((tile.width / 2, BASELINE), glyph, f"#{ink:06x}", font, "ms")
    return tile


def image_of(frame: Frame) -> Image.Image:
    image = Image.new("RGB", (COLUMNS * WIDE, ROWS * TALL))
    for y, row in enumerate(zip(*frame.cells.tolist(), strict=True)):
        for x, (code, ink, paper) in enumerate(zip(*row, strict=True)):
            if code != SECOND_HALF:
                image.paste(tile_of(frame.spell(code), ink, paper), (x * WIDE, y * TALL))
    return image


def filmed(clip: Clip) -> list[Image.Image]:
    """Give a clip one palette, so that what stands still costs nothing."""
    images = [image_of(frame) for frame in frames_of(clip)]
    samples = images[:: len(images) // 5]
    sheet = Image.new("RGB", (COLUMNS * WIDE, ROWS * TALL * len(samples)))
    for at, image in enumerate(samples):
        sheet.paste(image, (0, at * image.height))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT)
    return [it.quantize(palette=palette, dither=Image.Dither.NONE) for it in images]


if __name__ == "__main__":
    first, *rest = (image for clip in CLIPS for image in filmed(clip))
    duration = 1000 * TICKS_A_FRAME // TICKS_PER_SECOND
    first.save(PICTURES / "tour.gif", save_all=True, append_images=rest, duration=duration, loop=0)
