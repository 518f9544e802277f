"""A case file as plain text, to solve on paper."""

from games.espionage.cases.clues import Case
from games.espionage.cases.suspects import GARMENTS, NAMES, SIDE, SUSPECTS
from games.espionage.cases.wording import sentence_of, terms_of, title_of

KEY = (
    "Accessories: H a hat, G glasses, S a scarf. Neighbours touch, even at a corner.\n"
    "A person is in their own row and column, and is not their own neighbour."
)


def printed(case: Case, which: str) -> str:
    worn = (
        "".join(it[0].upper() if it in outfit else "-" for it in GARMENTS)
        for outfit in case.outfits
    )
    cells = [f"{NAMES[who]:<6} {it}" for who, it in zip(SUSPECTS, worn, strict=True)]
    heading = "   " + "   ".join(f"{number:<10}" for number in range(1, SIDE + 1))
    rows = [f"{at + 1}  " + "   ".join(cells[at * SIDE :][:SIDE]) for at in range(SIDE)]
    clues = [f"{at}. {sentence_of(clue, case.spies)}" for at, clue in enumerate(case.clues, 1)]
    title = f"{title_of(case)} ({which}, {case.grade}): {terms_of(case)}"
    return "\n".join([title, "", heading.rstrip(), *rows, "", KEY, "", *clues])
