"""Whole games of Espionage, and the keys or clicks that play them."""

from games.engine.run import Run
from games.engine.setups import daily_game
from games.espionage import crowd
from games.espionage.actions import Discard, aimed, parse
from games.espionage.bots import BOTS, chance_for
from games.espionage.cases.explaining import false_clues
from games.espionage.cases.solver import Solver
from games.espionage.cases.suspects import column_of, row_of
from games.espionage.rules import GAME
from games.espionage.seats import group_of, people
from tests.support.playing import TODAY, new_arcade
from tui.games.espionage.cases.scene import CaseLayout
from tui.games.espionage.layout import Layout
from tui.games.espionage.roster import rows_of
from tui.games.espionage.selection import UNAIMED, Selection, victims

NEW_GAME = ["choose Espionage", "choose New game"]
TEAM = ["choose You command", "expect The whole team"]
ENDING = ["wait 1.1", "expect group wins on turn"]


def played_game(note=lambda view, action: None, **chosen):
    """The first that a script starts from the menu, with people playing as `hard` would."""
    run = Run(GAME, new_arcade().context.fresh_game("espionage", chosen))
    while (seat := run.status.to_act) is not None:
        view, is_person = run.view(seat), seat in people(run.setup.options)
        action = BOTS["hard" if is_person else "normal"](view, chance_for(view, run.setup.seed))
        if is_person:
            note(view, action)
        run.act(action, seat)
    return run


def aim_of(action, card):
    return next(
        (person, rising)
        for rising in (False, True)
        for person in crowd.CROWD
        if aimed(card, person, rising) == action
    )


def by_keyboard(**chosen):
    lines, selection = [*NEW_GAME, *(TEAM if chosen else ()), "choose Start"], Selection()

    def note(view, action):
        choice, hand = parse(action), view.spies[view.seat].hand
        if choice is None:
            lines.append("press e")
            return
        fresh = view.plays_left == 2 and view.phase == "play"
        slot = 0 if fresh else min(selection.slot, len(hand) - 1)
        selection.slot = hand.index(choice.card)
        keys = [*presses(selection.slot - slot, "left", "right"), "enter"]
        if not isinstance(choice, Discard):
            if choice.card == "interfere":
                keys += ["down"] * victims(view).index(choice.target)
            elif choice.card not in UNAIMED:
                person, rising = aim_of(action, choice.card)
                (x, y), (to_x, to_y) = crowd.place_of(selection.cursor), crowd.place_of(person)
                keys += [*presses(to_x - x, "left", "right"), *presses(to_y - y, "up", "down")]
                if choice.card == "diagonal" and rising != selection.rising:
                    keys, selection.rising = [*keys, "r"], rising
                selection.cursor = person
            keys.append("enter")
        lines.append(" ".join(["press", *keys]))

    played_game(note, **chosen)
    return [*lines, *ENDING, "choose Debrief", "expect Debrief", "press right right tab escape"]


def presses(steps, back, forward):
    return [forward if steps > 0 else back] * abs(steps)


def by_mouse(**chosen):
    lines = [*NEW_GAME, *(TEAM if chosen else ()), "expect Spies a side", "choose Start"]
    layout, selection = Layout(80, 22, 4), Selection()

    def click(region, down=1):
        lines.append(f"click {region.x + 3} {region.y + down + 1}")

    def click_spy(view, seat):
        rows = rows_of(view, layout.spies.height - 2, view.seat)
        y = next(at for at, row in enumerate(rows) if seat in row.seats)
        click(layout.spies.translate((rows[y].column_of(seat), y)))

    def note(view, action):
        choice, hand = parse(action), view.spies[view.seat].hand
        slot = layout.slots(len(hand))[hand.index(choice.card) if choice else -1]
        click(slot)
        if choice is None or isinstance(choice, Discard):
            return
        if choice.card == "interfere":
            click_spy(view, choice.target)
        elif choice.card in UNAIMED:
            click(slot)
        else:
            person, rising = aim_of(action, choice.card)
            if choice.card == "diagonal" and rising != selection.rising:
                selection.rising = rising
                click(slot)
            click(layout.tile_of(person))

    played_game(note, **chosen)
    return lines + ENDING


def two_people():
    lines, looking = [*NEW_GAME, "choose People playing", "choose Start"], None

    def note(view, action):
        nonlocal looking
        if group_of(view.seat) != looking:
            last = view.record[-2].kind if looking is not None else "begin"
            lines.extend(["press enter"] * (last not in ("begin", "discard")))
            looking = group_of(view.seat)
            lines.extend([f"expect Hand over to Spy {view.seat + 1}", "press enter"])
        lines.extend([f"type :{action}", "press enter"])

    played_game(note, players=2)
    return lines + ENDING


TODAYS_CASE = ["choose Espionage", "choose Daily case", "wait 75"]
CASE_CLOSED = ["choose Accuse", "wait 1.1", "expect Solved in 1:15, with 1 search."]


def todays_steps():
    case = Run(GAME, daily_game(GAME, TODAY, {}, TODAY)).view().case
    steps = Solver(case).steps()
    return steps, false_clues(case, tuple(steps[-1].after.spies))


def case_by_keyboard():
    """Search, mark the lie, and then mark the faces as the solver does."""
    (steps, lies), cursor = todays_steps(), 12
    keys = ["down"] * (lies[0] + 1)
    lines = [
        *TODAYS_CASE,
        "press f r enter escape tab escape",
        " ".join(["press", *keys, "enter enter tab"]),
    ]
    for step in steps:
        for who in step.spies or step.cleared:
            keys = presses(column_of(who) - column_of(cursor), "left", "right")
            keys += presses(row_of(who) - row_of(cursor), "up", "down")
            lines.append(" ".join(["press", *keys, *["enter"] * (2 if step.spies else 1)]))
            cursor = who
    debrief = [
        "choose Debrief",
        "expect Step 1 of",
        "press right",
        "expect Step 2 of",
        "press escape",
    ]
    return [
        *lines,
        "press !",
        *CASE_CLOSED,
        *debrief,
        "choose Copy summary",
        "expect Streak: 1 day",
    ]


def case_by_mouse():
    layout, lines = CaseLayout(80, 22), [*TODAYS_CASE, "click 50 2", "expect Clue 1"]
    lines += ["click 5 22", "click 5 3"]
    for step in todays_steps()[0]:
        for who in step.spies or step.cleared:
            tile = layout.tile_of(who)
            lines += [f"click {tile.x + 2} {tile.y + 2}"] * (2 if step.spies else 1)
    return [*lines, "click 20 22", *CASE_CLOSED]


def scripts():
    return {
        "espionage_by_keyboard": by_keyboard(),
        "espionage_by_mouse": by_mouse(),
        "espionage_two_people": two_people(),
        "espionage_team_by_keyboard": by_keyboard(command="team"),
        "espionage_team_by_mouse": by_mouse(command="team"),
        "espionage_case_by_keyboard": case_by_keyboard(),
        "espionage_case_by_mouse": case_by_mouse(),
    }
