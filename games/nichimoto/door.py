"""The End of Level game."""

from games.engine.chance import shuffled
from games.engine.game import Event, IllegalAction
from games.nichimoto import numbers
from games.nichimoto.dealing import by_need, chance_of, unlike
from games.nichimoto.events import Matched, Missed, Unlocked
from games.nichimoto.state import Answer, Door, Level


def next_lock(level: Level, opened: int) -> Door:
    """Set up the next lock: a full bar, faster for each lock opened, and another Item to Learn."""
    chance, last = chance_of(level), level.door and level.door.item
    item = min(by_need(level, chance), key=lambda card: card == last)
    symbols = [item, *unlike(level, item, numbers.DOOR_SYMBOLS - 1, chance)]
    bar = level.new_bar(level.numbers.lock_time, lock=opened)
    return Door(bar, item, shuffled(symbols * numbers.COPIES, chance), opened)


def why_not(door: Door, cell: int) -> str | None:
    if door.blocked:
        return "the lock has jammed for a moment"
    if not 0 <= cell < len(door.cells) or cell in door.chosen:
        return "that cannot be chosen"
    return None


def choose(level: Level, door: Door, cell: int) -> list[Event]:
    if objection := why_not(door, cell):
        raise IllegalAction(objection)
    right, is_first = door.matches(cell), not any(map(door.matches, door.chosen))
    door.chosen.append(cell)
    if is_first:  # Once one is green, the rest is matching shapes and not reading.
        level.answers.append(
            Answer(door.item.symbol, right, False, None if right else door.cells[cell].symbol)
        )
    if not right:
        wrong = sum(not door.matches(each) for each in door.chosen)
        door.blocked = level.at_pace(level.numbers.block * wrong)
        return [Missed()]
    if sum(map(door.matches, door.chosen)) < numbers.COPIES:
        return [Matched()]
    door.opened += 1
    level.wait = level.numbers.interlude
    return [Matched(), Unlocked()]
