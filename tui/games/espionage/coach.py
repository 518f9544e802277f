"""The guided game: the next thing worth learning, read off what has happened so far."""

from games.espionage.view import View
from tui.games.espionage.cast import called
from tui.games.espionage.exposure import IN_DANGER, Exposure
from tui.games.espionage.notebook import Notebook
from tui.kit.keys import Keymap

FIRST = "You are {you}. One stranger is the enemy. Take up a search card, aim it, and play it."
SECOND = "Whoever is cleared fades, and {left} are left. Search again, to halve them."
STRIKE = "Only {left} left. Aim Assassinate at a face that is still bright."
HIDE = "Your danger is rising: {danger} shows what they know. Disguise, or Change identity."
DOUBT = "A ? may be a lie, and a ~ is out of date. {odds} shows the odds, which allow for both."
GO_ON = "{left} suspects are left. Keep halving them, and save an Assassinate for the last few."
FEW = 3
HIDING = {"change", "disguise"}


def guidance(view: View, notebook: Notebook, exposure: Exposure, keymap: Keymap) -> str:
    me, hand = view.spies[0].identity or 1, view.spies[0].hand or ()
    left = sum(entry.chance > 0 for entry in notebook.entries.values())
    lessons = {
        FIRST: not notebook.clues,
        STRIKE: left <= FEW and "assassinate" in hand,
        HIDE: exposure.level(me) >= IN_DANGER and not HIDING.isdisjoint(hand),
        SECOND: len(notebook.clues) == 1,
        DOUBT: any(clue.doubtful or clue.stale for clue in notebook.clues.values()),
    }
    lesson = next((lesson for lesson, applies in lessons.items() if applies), GO_ON)
    return lesson.format(
        you=called(me), left=left, odds=keymap.label("odds"), danger=keymap.label("danger")
    )
