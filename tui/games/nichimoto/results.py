"""What is said when a review, a drill or a placement test ends, and of any game's misses."""

from collections.abc import Sequence
from functools import partial

from games.nichimoto import INFO, NichimotoSettings, stages_of
from games.nichimoto.state import Level
from tui.games.nichimoto.starting import begin, course_of, must_review, what_next
from tui.kit.look.clusters import padded, text_width
from tui.kit.today import today
from tui.kit.widgets.menu import Item
from tui.screens.dialogs import MenuDialog

HEADINGS = {"review": "Review", "drill": "Drill", "placement": "Placement test"}
MISSED_COLUMNS = 110


def missed_words(level: Level, columns: int = MISSED_COLUMNS) -> str:
    """List the symbols missed, with their readings, as far as there is room."""
    entries = [f"{card.symbol} {card.reading}" for card in level.missed]
    for shown in range(len(entries), 0, -1):
        more = f" and {len(entries) - shown} more" if shown < len(entries) else ""
        if text_width(words := f"Missed: {', '.join(entries[:shown])}{more}") <= columns:
            return words
    return f"Missed: {len(entries)}" if entries else ""


def _outcome_words(level: Level) -> str:
    if level.mode == "placement":
        if not level.stop:
            return f"Level {level.number} is the place to begin."
        last = level.number + level.stop - 1
        passed = f"levels {level.number} to {last}" if level.stop > 1 else f"level {last}"
        return f"You know {passed}. Those symbols come up for review over the next two weeks."
    asked = sum(bool(card.owed) for card in level.deck)
    right = f", {level.accuracy // 10}% right" if level.answers else ""
    return f"{asked - len(level.owed)} of {asked} done{right}."


class Results(MenuDialog):
    def __init__(self, level: Level, set_id: str) -> None:
        words = "\n".join(filter(None, (_outcome_words(level), missed_words(level))))
        super().__init__(HEADINGS[level.mode], padded(words))
        self.is_review = level.mode == "review"
        # A review of a script's letters may have been begun from its words.
        chosen = self.context.settings_of(NichimotoSettings).script
        self.set_id = chosen if chosen in stages_of(set_id) else set_id

    def items(self) -> Sequence[Item]:
        course = course_of(self.arcade, self.set_id)
        items = [Item(*what_next(self.arcade, self.set_id)), Item("Title screen", self.back)]
        if (due := course.count_due(today())) and not must_review(self.arcade, course):
            review = partial(begin, self.arcade, course.review_options(today()))
            items.insert(0 if self.is_review else 1, Item(f"Review {due} due", review))
        return items

    def back(self) -> None:
        self.arcade.go_to_title(INFO.id)
