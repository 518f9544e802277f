"""The controls that replays have besides the common ones."""

from tui.kit.keys import CYCLING_CONTROLS, Control

REPLAY_CONTROLS = {
    "next": CYCLING_CONTROLS["next"],
    "earlier_mark": Control("Mark before", ("left_square_bracket",)),
    "later_mark": Control("Next mark", ("right_square_bracket",)),
    "share": Control("Save a copy", ("c",)),
}
