"""Refusing TOML that would take tomllib minutes and gigabytes, before it is parsed."""

import re

DEEPEST = 16
"""Parts of one key, or brackets open at once. tomllib's work grows as the square of the parts."""
MOST_TABLES = 1_000_000
"""Tables and lists named in one text, at up to a kilobyte each.

An export of 0.1.0 names eleven for each symbol learned, all in one section.
"""

_TOKEN = re.compile(
    r"""
    "{3} .*? (?: "{3,5} | \Z ) | " [^"\n]* "?
    | '{3} .*? (?: '{3,5} | \Z ) | ' [^'\n]* '?
    | \# [^\n]*
    | (?P<dot> \. ) | (?P<open> [\[{] ) | (?P<close> [\]}] ) | (?P<equals> = ) | (?P<end> [,\n] )
    """,
    re.VERBOSE | re.DOTALL,
)


def find_excess(text: str) -> tuple[str, int] | None:
    """Find where a text first passes a limit. Returns the cause and the line, counted from 1."""
    # With these two escapes blanked, a string ends at its next quote.
    plain = text.replace("\\\\", "__").replace('\\"', "__")
    dots = depth = tables = 0
    for token in _TOKEN.finditer(plain):
        if (kind := token.lastgroup) is None:
            continue
        depth += (kind == "open") - (kind == "close")
        tables += (kind == "open") + (dots if kind in ("equals", "close") else 0)
        dots = dots + 1 if kind == "dot" else 0
        if dots >= DEEPEST:
            cause = f"a key is absurdly deep: it has more than {DEEPEST} parts"
        elif depth > DEEPEST:
            cause = f"a value is absurdly deep: it is inside more than {DEEPEST} brackets"
        elif tables > MOST_TABLES:
            cause = f"there are more than the limit of {MOST_TABLES:,} tables and lists"
        else:
            continue
        return cause, plain.count("\n", 0, token.start()) + 1
    return None
