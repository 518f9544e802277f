"""Whole games of Espionage, and the keys or clicks that play them."""

from games.engine.run import Run
from games.espionage import crowd
from games.espionage.actions import Discard, aimed, parse
from games.espionage.bots import BOTS, chance_for
from games.espionage.rules import GAME
from games.espionage.seats import group_of, people
from tests.support.playing import new_arcade
from tui.games.espionage.layout import Layout
from tui.games.espionage.panels import seats_by_row
from tui.games.espionage.selection import UNAIMED, Selection, victims

NEW_GAME = ["choose Espionage", "choose New game"]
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


def by_keyboard():
    lines, selection = [*NEW_GAME, "choose Start"], Selection()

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

    played_game(note)
    return [*lines, *ENDING, "choose Debrief", "expect Debrief", "press right right tab escape"]


def presses(steps, back, forward):
    return [forward if steps > 0 else back] * abs(steps)


def by_mouse():
    lines = [*NEW_GAME, "expect Spies a side", "choose Start"]
    layout, selection = Layout(80, 22, 4), Selection()

    def click(region, down=1):
        lines.append(f"click {region.x + 3} {region.y + down + 1}")

    def note(view, action):
        choice, hand = parse(action), view.spies[view.seat].hand
        slot = layout.slots(len(hand))[hand.index(choice.card) if choice else -1]
        click(slot)
        if choice is None or isinstance(choice, Discard):
            return
        if choice.card == "interfere":
            click(layout.spies, 1 + seats_by_row(view, 4).index([choice.target]))
        elif choice.card in UNAIMED:
            click(slot)
        else:
            person, rising = aim_of(action, choice.card)
            if choice.card == "diagonal" and rising != selection.rising:
                selection.rising = rising
                click(slot)
            click(layout.tile_of(person))

    played_game(note)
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
