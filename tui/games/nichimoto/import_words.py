"""What the commands and the screen say of an import."""

from games.nichimoto.importing.columns import Column
from games.nichimoto.importing.files import Imported
from games.nichimoto.importing.word_list import Cards
from games.nichimoto.items import Item
from textfiles.text import counted, quoted

SAMPLES_SHOWN, CARDS_SHOWN, SKIPPED_SHOWN = 3, 5, 10


def answers_of(item: Item) -> str:
    answers = " | ".join((item.reading, *item.also))
    return f"{answers}  ({item.meaning})" if item.meaning else answers


def samples_of(column: Column) -> str:
    return ", ".join(quoted(cell, 20) for cell in column.samples[:SAMPLES_SHOWN])


def columns_listed(columns: list[Column]) -> list[str]:
    return [f"  {column}: {samples_of(column)}" for column in columns]


def what_was_read(imported: Imported) -> list[str]:
    """Name the columns, and show the first cards and the rows that made none."""
    return [
        *columns_taken(imported),
        *(f"  {item.symbol}\t{answers_of(item)}" for item in imported.cards.items[:CARDS_SHOWN]),
        *rows_left_out(imported.cards, imported.words.table.unit, SKIPPED_SHOWN),
    ]


def columns_taken(imported: Imported) -> list[str]:
    (symbol, reading, meaning), words = imported.cards.choice, imported.words
    lines = [f"Symbols are {symbol}, and readings are {reading}."]
    if meaning:
        lines.append(f"Meanings, which are shown but not asked, are {meaning}.")
    if words.header:
        lines.append(f"The header is {words.table.unit} {words.header.line}.")
    if imported.unread:
        others = (f"{quoted(it.name)} ({counted(len(it.rows), 'row')})" for it in imported.unread)
        lines.append(f"This is {quoted(words.table.name)}. --sheet reads {', '.join(others)}.")
    return lines


def rows_left_out(cards: Cards, unit: str, most: int) -> list[str]:
    """Count the rows that made no card of their own, and explain the first few."""
    lines = [f"Merged {counted(cards.merged, 'duplicate')}."] if cards.merged else []
    if cards.skipped:
        lines.append(f"Skipped {counted(len(cards.skipped), 'row')}:")
        lines += [f"  {unit} {line}, {cause}" for line, cause in cards.skipped[:most]]
    if len(cards.skipped) > most:
        lines.append(f"  and {len(cards.skipped) - most:,} more")
    return lines
