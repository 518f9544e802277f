"""A case as its player sees it: what they have selected, and what is said of that."""

from typing import Literal

from msgspec.structs import replace

from games.engine.game import TICKS_PER_SECOND
from games.espionage.cases.clues import described_by, related_to
from games.espionage.cases.explaining import Explanation
from games.espionage.cases.state import MOST_SECONDS, CaseView, Line, Search
from games.espionage.cases.suspects import (
    GARMENTS,
    NAMES,
    SUSPECTS,
    Suspect,
    beside,
    column_of,
    row_of,
)
from games.espionage.cases.wording import NUMBERS, WORN, listed
from maps.grid import Point
from tui.games.espionage.cases.lessons import CASE_LESSONS
from tui.games.espionage.cases.scene import CaseScene, explaining
from tui.kit.keys import Keymap

BRIEFINGS = (
    "{spies} spies hide here, and every clue is true.",
    "{spies} spies hide here, and exactly one clue is a lie.",
    "{spies} spies hide here, and exactly two clues are lies.",
)
FIRST_MOVES = (
    "Choose a clue to light those it describes. Neighbours touch, even at a corner.",
    "Look for two clues that cannot both be true, or a face that would break two.",
    "Look for two pairs of clues that clash, or a face that would break three.",
)
RELATED = {
    "same row": "shares a row with",
    "same column": "shares a column with",
    "same line": "shares a row or a column with",
    "same diagonal": "is on a diagonal with",
    "neighbours": "is a neighbour of",
    "dressed alike": "is dressed just like",
    "share a garment": "shares an accessory with",
}


class CasePlayerView:
    def __init__(self, keymap: Keymap, seconds: int) -> None:
        self.keymap = keymap
        self.ticks = seconds * TICKS_PER_SECOND
        self.focus: Literal["crowd", "dossier"] = "dossier"
        self.cursor: Suspect = len(SUSPECTS) // 2
        self.clue: int | None = None
        """The clue whose suspects are lit. It stays so while the player marks them."""
        self.aiming: Line | None = None
        self.hint: Explanation | None = None
        self.heard: Search | None = None
        """The search that has just been made."""
        self.is_shut = False

    @property
    def seconds(self) -> int:
        return min(self.ticks // TICKS_PER_SECOND, MOST_SECONDS)

    @property
    def search(self) -> Search:
        """The search that is being aimed."""
        if self.aiming == "row":
            return Search("row", row_of(self.cursor) + 1)
        return Search("column", column_of(self.cursor) + 1)

    def step(self, way: Point, clues: int) -> None:
        """Move within the crowd or the dossier, and over its edge into the other."""
        if self.focus == "dossier" and not self.aiming:
            if way[0] < 0:
                self.focus = "crowd"
            elif self.clue is None:
                self.clue = min(way[1], 0) % clues
            else:
                self.clue = (self.clue + way[1]) % clues
        elif (there := beside(self.cursor, *way)) is not None:
            self.cursor = there
        elif way[0] > 0 and not self.aiming:
            self.change_focus()

    def change_focus(self) -> None:
        self.focus = "crowd" if self.focus == "dossier" else "dossier"
        if self.focus == "dossier":
            self.clue = self.clue or 0

    def lit(self, view: CaseView) -> list[Suspect]:
        if self.aiming:
            return self.search.area
        if self.hint:
            return list(self.hint.suspects)
        if self.heard:
            return self.heard.area
        if self.clue is None:
            return []
        clue, outfits = view.case.clues[self.clue], view.case.outfits
        if clue.is_relation:
            return related_to(self.cursor, clue, outfits)
        return described_by(clue, outfits)

    def scene(self, view: CaseView) -> CaseScene:
        view, label = replace(view, seconds=self.seconds), self.keymap.label
        buttons = {
            "search": f"{label('search')} Search ×{view.searches_left}",
            "accuse": f"{label('accuse')} Accuse {len(view.marked('spy'))}/{view.case.spies}",
        }
        is_relation = self.clue is not None and view.case.clues[self.clue].is_relation
        is_pointing = self.focus == "crowd" or self.aiming or is_relation
        if self.hint:
            scene = explaining(view, self.hint, f"Hint: {self.hint.heading.lower()}")
        else:
            chosen = () if self.clue is None or self.heard or self.aiming else (self.clue,)
            scene = CaseScene(view, *self._words(view), lit=self.lit(view), chosen=chosen)
        return scene._replace(
            pointed=self.cursor if is_pointing else None,
            is_in_dossier=self.focus == "dossier" and not self.aiming,
            buttons=buttons,
            is_shut=self.is_shut,
            tips=[f"{it.heading} {it.text}" for it in CASE_LESSONS[1 if view.case.lies else 4 :]],
        )

    def _words(self, view: CaseView) -> tuple[str, str, str]:
        """Return a heading, two lines at most, and more for a panel that has room."""
        case, label, name = view.case, self.keymap.label, NAMES[self.cursor]
        if self.aiming:
            heading = f"Search {self.search.line} {self.search.number}?"
            how = f"{label('select')} asks if a spy is there, at a cost to your rank."
            return heading, how, f"{label('flip')} turns it. The answer is always true."
        if heard := self.heard:
            where = f"{heard.line} {heard.number}"
            if heard.notice:
                return "! Notice", f"At least one spy is in {where}.", ""
            return (
                "× Unfounded",
                f"No spy is in {where}.",
                f"{label('clear_lit')} crosses them off.",
            )
        clue = None if self.clue is None else case.clues[self.clue]
        related = (
            f"Lit is whoever {RELATED[clue.kind]} {name}." if clue and clue.is_relation else ""
        )
        if self.focus == "crowd" and related:
            return name, related, ""
        if self.focus == "crowd":
            worn = [WORN[GARMENTS.index(it)] for it in case.outfits[self.cursor]]
            counting = ((at, it) for at, it in enumerate(case.clues, 1) if not it.is_relation)
            clues = [at for at, it in counting if self.cursor in described_by(it, case.outfits)]
            more = f"Lit by clue{'s' if clues[1:] else ''} {listed(clues)}." if clues else ""
            return name, f"Wears {listed(worn) if worn else 'no accessory'}.", more
        if self.clue is None:
            briefing = BRIEFINGS[case.lies].format(spies=NUMBERS[case.spies].title())
            return f"{case.grade.title()} case", briefing, FIRST_MOVES[case.lies]
        heading, lit = f"Clue {self.clue + 1}", self.lit(view)
        if related:
            return heading, related, "Move in the crowd to try someone else."
        among, counts = f"among the {len(lit)} lit faces", case.clues[self.clue].counts
        trusting = "If you trust it, " if case.lies else ""
        if counts == (0,):
            how = f"{trusting}{label('clear_lit')} crosses them off."
            return heading, f"It says that no spy is {among}.", how
        if counts == (case.spies,):
            how = f"{trusting}{label('clear_unlit')} crosses off the rest."
            return heading, f"It says that every spy is {among}.", how
        marks = "true, a lie or done" if case.lies else "done"
        how = f"{label('select')}, or picking it again, marks it {marks}."
        return heading, f"It counts the spies {among}.", how
