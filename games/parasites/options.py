"""The options of both modes."""

import re
from typing import Any

from games.engine.game import BadOption, Options
from games.engine.options import one_of, whole_number, with_defaults
from games.parasites import CLASSIC, INFECTION
from games.parasites.infection import numbers
from games.parasites.infection.mutations import MUTATIONS, is_active
from games.parasites.infection.organs import ORGANS
from games.parasites.numbers import HIGHEST_PRACTICE_LEVEL

ANY_ORGAN = "any"
DEFAULTS = {"level": 1, "mode": CLASSIC, "strain": 1, "organ": ANY_ORGAN, "mutations": ""}


def checked_options(given: Options) -> dict[str, Any]:
    """Check the options. Classic's are stored as 0.1.0 stored them, with no mode."""
    options = with_defaults(given, DEFAULTS)
    mode = one_of(options, "mode", (CLASSIC, INFECTION))
    infections = {
        "strain": whole_number(options, "strain", 1, len(numbers.STRAINS)),
        "organ": one_of(options, "organ", (ANY_ORGAN, *ORGANS)),
        "mutations": _mutations(str(options["mutations"])),
    }
    if mode == INFECTION:
        return {
            "mode": mode,
            "level": whole_number(options, "level", 1, numbers.CAVES),
        } | infections
    for name, value in infections.items():
        if value != DEFAULTS[name]:
            raise BadOption(f"{name} needs mode={INFECTION}")
    return {"level": whole_number(options, "level", 1, HIGHEST_PRACTICE_LEVEL)}


def is_practice(options: Options) -> bool:
    return any(
        options.get(it, DEFAULTS[it]) != DEFAULTS[it] for it in ("level", "organ", "mutations")
    )


def _mutations(text: str) -> str:
    words = dict.fromkeys(re.findall(r"[^\s,;+]+", text.lower()))
    names = [one_of({"a mutation": word}, "a mutation", tuple(MUTATIONS)) for word in words]
    if len(actives := list(filter(is_active, names))) > 1:
        raise BadOption(f"only one mutation may be active, not {' and '.join(actives)}")
    return ",".join(names)
