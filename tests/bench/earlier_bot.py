"""`python earlier_bot.py FOLDER LEVEL`: the AI of the checkout in FOLDER, as an outside bot.

It rebuilds that checkout's own view from each observation. A checkout that has this file is run by
its own copy, so this one need only fit today's code and 0.1.0's.
"""

import json
import sys

from msgspec.structs import replace

SEED = 0


def once_a_pawn(seen, seat, level):
    from games.once_a_pawn import bots
    from games.once_a_pawn.actions import parse
    from games.once_a_pawn.rules import GAME
    from games.once_a_pawn.state import Played
    from maps.chessboard.position import Realm
    from maps.chessboard.squares import NAMED

    def realm(side):
        units, buildings = (
            {NAMED[at]: kind for at, kind in side[it].items()} for it in ("units", "buildings")
        )
        pending = side["pending"] and parse(side["pending"])
        return Realm(side["wood"], side["metal"], units, buildings, pending)

    state = blank_state(GAME, board="kings-ford")
    position = replace(
        state.position,
        terrain="".join(seen["terrain"]),
        realms=(realm(seen["blue"]), realm(seen["red"])),
        to_move=seat,
        turn=seen["turn"],
    )
    history = [Played(at % 2, at // 2 + 1, it, None, None) for at, it in enumerate(seen["history"])]
    return bots.choose(replace(state, position=position, history=history), level, SEED)


def espionage(seen, seat, level):
    from games.espionage.bots import BOTS, chance_for
    from games.espionage.rules import GAME
    from games.espionage.state import Deed
    from games.espionage.view import SeenSpy

    def spy(it):
        hand, baits = None if it["hand"] is None else tuple(it["hand"]), tuple(it["baits"] or ())
        return SeenSpy(it["alive"], it["cards"], it["identity"], hand, bool(it["disguised"]), baits)

    def deed(it):
        return Deed(
            *(it["turn"], it["spy"] - 1, it["did"], tuple(it.get("area", ())), it.get("person")),
            other=it["victim"] - 1 if "victim" in it else None,
            card=it.get("card"),
            notice=it.get("found"),
            identities=tuple(who or 0 for who in it["identities"]),
        )

    view = replace(
        GAME.view(blank_state(GAME), seat),
        black=int(seen["spies"][0]["group"] != "black"),
        spies=tuple(map(spy, seen["spies"])),
        dead=tuple(seen["dead"]),
        record=tuple(map(deed, seen["history"])),
        seat=seat,
        **{name: seen[name] for name in ("turn", "phase", "plays_left", "has_assassinated")},
    )
    return BOTS[level](view, chance_for(view, SEED))


def blank_state(game, **options):
    """A state to take every other field from, whatever the checkout calls them."""
    return game.start(SEED, game.check_options(options))


if __name__ == "__main__":
    sys.path[0], level = sys.argv[1:]
    for turn in map(json.loads, sys.stdin):
        choose = {"once-a-pawn": once_a_pawn, "espionage": espionage}[turn["game"]]
        print(choose(turn["observation"], turn["seat"], level), flush=True)
