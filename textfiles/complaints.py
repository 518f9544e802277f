"""msgspec's complaints about a value, in the words of someone who writes the file."""

import re

KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list in [brackets]",
    "object": "a table",
    "date": "a date",
}
BOUNDS = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}
REWORDINGS = {
    r"Object contains unknown field `(.*)`": r"there is no key '\1'",
    r"Object missing required field `(.*)`": r"NAME needs the key \1",
    r"Invalid enum value (.*)": r"NAME cannot be \1",
    r"Expected `str` matching regex .*": "NAME is too long, or holds what it may not",
    r"Expected `str` of length >= 1": "NAME cannot be empty",
    r"Expected `str` of length ([<>]=) (.*)": r"NAME must have \1 \2 characters",
    r"Expected `\w+` of length (.*)": r"NAME must have \1 items",
    r"Expected `\w+` ([<>].*)": r"NAME must be \1",
    r"Invalid RFC3339 encoded date": "NAME must be a date, as YYYY-MM-DD",
} | {rf"Expected `{kind}\b.*, got .*": f"NAME must be {words}" for kind, words in KINDS.items()}


def in_plain_words(complaint: str, name: str) -> str:
    """`name` is what the value is called."""
    for pattern, plain in REWORDINGS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            words = found.expand(plain)
            words = re.sub(r"(?<= )[<>]=?(?= -?\d)", lambda sign: BOUNDS[sign[0]], words)
            return words.replace("NAME", name, words.startswith("NAME"))
    return f"{name}: {complaint}"
