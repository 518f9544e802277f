"""The twists that a day can have, in words."""

from chunks.chunk import Twist

TWIST_WORDS: dict[Twist, tuple[str, str]] = {
    "blackout": ("Blackout", "The lights are out, and every cone is shorter."),
    "rain": ("Rain", "Rain deadens noise, which carries only 3 tiles."),
    "hush": ("Hush", "The night is still, and noise carries 7 tiles."),
    "floodlights": ("Floodlights", "The base is lit up, and cones are wider."),
    "goggles": ("Goggles", "Night goggles make cones longer, but narrower."),
    "inspection": ("Inspection", "The general is here, so the guards walk faster."),
}
"""Each twist's name, and a sentence that explains it."""
