"""Saving a draft into the text that it was read from, keeping its comments and its layout.

tomlkit gives the comment above a table to the table before. So the text is cut into sections
here, each with the comments above it, and tomlkit changes one section at a time.
"""

import re
import tomllib
from collections import Counter
from itertools import pairwise
from typing import Any

import tomlkit

from chunks.draft import Draft, read_draft
from chunks.writer import Table, Values, head_of, tables_of, text_of

KINDS = "guard", "camera", "laser", "switch"
_TOKEN = re.compile(
    r"""
    "{3} (?: \\. | [^\\] )*? "{3,5} | " (?: \\. | [^"\\] )* " | '{3} .*? '{3,5} | ' [^']* '
    | (?P<remarks> ^ (?: [ \t]* (?: \# [^\n]* )? \n )+ ) (?P<header> [ \t]* \[ )?
    | ^ [ \t]* (?P<bare_header> \[ )
    | (?P<comment> \# [^\n]* )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_HEADER = re.compile(r"""^[ \t]*(\[\[?)[ \t"']*(\w+)[ \t"'.]*(\w?)""", re.MULTILINE)


def rewritten(text: str, draft: Draft) -> str:
    """Change in a room's text only what the draft has changed."""
    before = read_draft(text)
    if before == draft:
        return text
    if text == text_of(before):
        return text_of(draft)
    sections = _sections(text if text.endswith("\n") else f"{text}\n")
    sections[0] = _changed(sections[0], head_of(before), head_of(draft))
    for kind in KINDS:
        old, new = ([it for it in tables_of(each) if it.kind == kind] for each in (before, draft))
        if old != new:
            _change_tables(sections, kind, old, new)
    return "".join(sections)


def _sections(text: str) -> list[str]:
    starts = [it.start() for it in _TOKEN.finditer(text) if it["header"] or it["bare_header"]]
    return [text[start:end] for start, end in pairwise([0, *starts, len(text)])]


def _change_tables(sections: list[str], kind: str, old: list[Table], new: list[Table]) -> None:
    headers = {at: found for at, it in enumerate(sections) if at and (found := _HEADER.search(it))}
    places = [at for at, header in headers.items() if header[2] == kind]
    is_inline = kind in tomllib.loads(sections[0])
    if is_inline or not all(headers[at][1] == "[[" or headers[at][3] for at in places):
        # They are not a section each, so all are written afresh.
        sections[0], old = _changed(sections[0], {kind: ""}, {}), []
    left = list(new)
    for number, at in enumerate(places):
        name = headers[at][3].upper()
        was = next((it for n, it in enumerate(old) if _is_at(it, n == number, name)), None)
        now = was and next((it for it in left if _may_be_same(was, it, it is left[0])), None)
        if was and now:
            sections[at] = _changed(sections[at], was.values, now.values, is_table=True)
            left.remove(now)
        else:
            sections[at] = _with_comments_of(sections[at], "")
    if left:
        sections.insert(places[-1] + 1 if places else len(sections), "".join(t.text for t in left))


def _is_at(table: Table, has_its_number: bool, name: str) -> bool:
    return has_its_number if table.is_listed else table.name == name


def _may_be_same(old: Table, new: Table, is_next: bool) -> bool:
    """Match tables by name or, since guards and cameras keep their order, by a shared point."""
    return bool(set(old.name) & set(new.name)) and (is_next or not old.is_listed)


def _changed(section: str, old: Values, new: Values, is_table: bool = False) -> str:
    document = tomlkit.parse(section)
    table: Any = document
    if is_table:
        (outer,) = document.values()
        table = outer[0] if isinstance(outer, list) else next(iter(outer.values()))
    for key in old.keys() - new.keys():
        table.pop(key, None)
    for key, value in new.items():
        if old.get(key) != value:
            table[key] = tomlkit.value(value)
    return _with_comments_of(section, tomlkit.dumps(document))


def _with_comments_of(old: str, new: str) -> str:
    """Add any comment that has gone with its line. Only its writer knows if it still matters."""
    lost = Counter(_comments(old)) - Counter(_comments(new))
    return new + "".join(f"{comment}\n" for comment in lost.elements())


def _comments(text: str) -> list[str]:
    pieces = (it["remarks"] or it["comment"] or "" for it in _TOKEN.finditer(text))
    return [line.strip() for piece in pieces for line in piece.split("\n") if line.strip()]
