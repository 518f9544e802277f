"""The first level of Nichimoto and its door, by typing, by arrows and by mouse."""

from games.engine.run import Run
from games.nichimoto import numbers
from games.nichimoto.course import Course
from games.nichimoto.progress import LearningStore
from games.nichimoto.rules import GAME
from tests.support.playing import TODAY, new_arcade, new_run
from tests.support.readers import Reader, best_offer, play_level
from tui.games.nichimoto.layout import DOOR_COLUMNS, Layout, widths_of
from tui.games.nichimoto.room_scene import grid_of
from tui.kit.look.depth import Look

WAYS = "typing", "arrows", "mouse"


def playthrough():
    run = new_run("nichimoto", 4, set="katakana", level=4)
    play_level(run, Reader(0.9))
    return run


def layout_of(level):
    return Layout(80, 22, widths_of(level.deck, Look()))


def click(region):
    return f"click {region.x + 3} {region.y + 1}"


def script(way):
    context = new_arcade().context
    run = Run(
        GAME,
        context.fresh_game(
            "nichimoto",
            Course(LearningStore(context.profile), "hiragana").next_options(TODAY),
        ),
    )
    level, cursor = run.state, 0
    lines = ["choose Nichimoto Sorcerer's Cat", "choose Play"]
    while not run.over:
        if level.wait and level.phase != "map":
            lines.append(f"wait {numbers.NUMBERS[1].interlude / 30:g}")
            run.advance_to(run.tick + numbers.NUMBERS[1].interlude)
        elif level.phase in ("map", "card"):
            typed = f"type {level.cards[0].reading}" if level.cards else "press x"
            lines.append({"typing": typed, "arrows": "press enter", "mouse": "click 40 12"}[way])
            run.act("go on")
        elif door := level.door:
            cell = next(
                at for at in range(len(door.cells)) if door.matches(at) and at not in door.chosen
            )
            (row, column), (was_row, was_column) = (
                divmod(cell, DOOR_COLUMNS),
                divmod(cursor, DOOR_COLUMNS),
            )
            keys = ["down"] * (row - was_row) + ["right"] * ((column - was_column) % DOOR_COLUMNS)
            place = layout_of(level).door(len(door.cells))[1].region_of((column, row))
            lines.append(click(place) if way == "mouse" else " ".join(["press", *keys, "enter"]))
            run.act(f"choose {(cursor := cell) + 1}")
        else:
            lines += step(run, way)
    return [*lines, "wait 2.5", "expect Level 1 cleared, 100% right", "expect The Candlelit Study"]


def step(run, way):
    room, layout = run.state.room, layout_of(run.state)
    offer = best_offer(room)
    number = offer.choices.index(offer.card) + 1
    tile = grid_of(room, layout).region_of(room.beside_cat(offer.way))
    picking = [f"pick {offer.way.value}", f"choose {number}"]
    for action in [f"type {it}" for it in offer.card.reading] if way == "typing" else picking:
        run.act(action)
    return {
        "typing": [f"type {offer.card.reading}"],
        "arrows": [f"press {offer.way.value} {number}"],
        "mouse": [click(tile), click(layout.choices()[number - 1])],
    }[way]
