"""The twists that a day can have, in words."""

from chunks.chunk import Twist

TWIST_WORDS: dict[Twist, tuple[str, str]] = {
    "blackout": ("Blackout", "The lights are out, so nobody sees as far."),
    "rain": ("Rain", "Rain deadens noise, which carries 3 tiles, not 5."),
    "hush": ("Hush", "The night is still, and noise carries 7 tiles, not 5."),
    "floodlights": ("Floodlights", "The base is lit up, and cones are wider."),
    "goggles": ("Goggles", "Night goggles make cones longer, but narrower."),
    "inspection": ("Inspection", "The general is here, so the guards walk faster."),
}
"""Each twist's name, and a sentence that explains it."""
