"""Seeded damage to any file or message."""

import re

FIELD = re.compile(rb'(?:[^\s",:;=\[\]{}\\]|(?<=\d):)+|"[^"\\\n]*"')
NUMBER = re.compile(rb"\d+")
NUMBERS = [0, 1, 2, -1, 7, 33, 255, 9999, 65536, 2**31, 2**63 - 1, 2**63, 10**30, "9" * 5000]
NUMBERS += ["0.5", "1e-9", "1e308", "1e999", "nan", "inf", "-0", "٣", "²"]
VALUES = [
    *("", '""', '" "', '"x"', "true", "null", "[]", "{}", "[[]]", "[1, 2]", '["a"]', "[" * 5000),
    *("0001-01-01", "9999-12-31", '"0001-01-01"', '"9999-12-31"', "12:00:00", '"', "\\", "../x"),
    *('"\\u001b[2J"', '"\\u0000"', '"\\ud800"', '"[/]"', '"ね\u0301\u202e"', f'"{"x" * 3000}"'),
    *("\0", "\x1b", "\r", "\ufeff", "\u2028", "ß", "%s{0}"),
]


def mutant_of(sample, random):
    """Make one to three changes to some bytes."""
    for _ in range(random.choice([1, 1, 1, 2, 3])):
        change = random.choice([_in_bytes, _in_lines, _in_fields, _in_fields, _in_numbers])
        sample = change(sample, random)
    return sample


def _in_bytes(sample, random):
    at = random.randrange(len(sample) + 1)
    if random.random() < 0.5:
        flipped = bytes(it ^ 1 << random.randrange(8) for it in sample[at : at + 1])
        return sample[:at] + flipped + sample[at + 1 :]
    return bytes(_rearranged(sample, at, random.choice([1, 1, 4, 30]), random))


def _in_lines(sample, random):
    lines = sample.splitlines(keepends=True)
    return b"".join(_rearranged(lines, random.randrange(len(lines) + 1), 1, random))


def _rearranged(parts, at, count, random):
    """Drop some parts, double them, splice others in or over them, or cut off the rest."""
    before, these, after = parts[:at], parts[at : at + count], parts[at + count :]
    others = parts[(start := random.randrange(len(parts) + 1)) : start + count]
    middles = [parts[:0], these * 2, these * 40, others, others + these]
    return before if random.random() < 0.1 else before + random.choice(middles) + after


def _in_fields(sample, random):
    fields = FIELD.findall(sample)
    is_own = fields and random.random() < 0.4
    new = random.choice(fields) if is_own else random.choice(VALUES).encode()
    return _replaced(sample, FIELD, new, random)


def _in_numbers(sample, random):
    return _replaced(sample, NUMBER, str(random.choice(NUMBERS)).encode(), random)


def _replaced(sample, pattern, new, random):
    if not (spans := [it.span() for it in pattern.finditer(sample)]):
        return _in_bytes(sample, random)
    start, end = random.choice(spans)
    return sample[:start] + new + sample[end:]
