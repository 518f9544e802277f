"""`python -m tests.bench [NAME...]`: each measure beside its yardstick, in one run."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.bench import (
    a_year,
    arcade,
    bias,
    bots,
    breaking,
    espionage,
    importing,
    infection,
    infection_bots,
    nichimoto,
    nichimoto_drawing,
    once_a_pawn,
    parasites,
    pawn_games,
    pawn_search,
    postgres,
    replays,
    server,
    sneak_ops,
    sound,
    web,
    years,
)
from tests.support.playing import TODAY

MEASURES = {
    "painting": parasites.painting,
    "launch": arcade.launch,
    "latency": parasites.latency,
    "verifying": parasites.verifying,
    "continuing": parasites.continuing,
    "memory": parasites.memory,
    "infection-speed": infection.speed,
    "infection-balance": infection_bots.balance,
    "infection-mutations": infection_bots.mutations,
    "stillness": arcade.stillness,
    "sneak-tick": sneak_ops.tick_cost,
    "sneak-alert": sneak_ops.alert,
    "sneak-verifying": sneak_ops.verifying,
    "sneak-knocking": sneak_ops.knocking,
    "sneak-opening": sneak_ops.opening,
    "pawn-presses": once_a_pawn.presses,
    "pawn-review": once_a_pawn.reviewing,
    "pawn-search": pawn_search.searching,
    "pawn-passive": pawn_games.passive,
    "pawn-developed": pawn_games.developed,
    "readers": nichimoto.readers,
    "cheats": nichimoto.cheats,
    "imports": importing.imports,
    "nichimoto-drawing": nichimoto_drawing.drawing,
    "lengths": nichimoto.lengths,
    "learners": nichimoto.learners,
    "sound-delays": sound.delays,
    "sound-output": sound.output,
    "seeking": replays.seeking,
    "filming": replays.filming,
    "random-input": breaking.random_input,
    "mutants": breaking.mutants,
    "killing": breaking.killing,
    "files": breaking.files,
    "bot-protocol": bots.protocol,
    "against-release": bots.against_release,
    "bias-espionage": bias.espionage,
    "bias-parasites": bias.parasites,
    "bias-pawn": bias.once_a_pawn,
    "cases": espionage.dealing,
    "years": years.moving,
    "a-year": a_year.costs,
    "ssh-starting": server.starting,
    "ssh-playing": server.playing,
    "ssh-idling": server.idling,
    "ssh-connecting": server.connecting,
    "ssh-slow-link": server.slow_link,
    "ssh-churn": server.churn,
    "ssh-playing-postgres": postgres.playing,
    "postgres-load": postgres.load,
    "postgres-distance": postgres.distance,
    "web-latency": web.latency,
    "web-playing": web.playing,
    "web-churn": web.churn,
}


def main():
    names = sys.argv[1:] or list(MEASURES)
    if unknown := set(names) - set(MEASURES):
        sys.exit(f"no measure called {unknown.pop()}; there are: {' '.join(MEASURES)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Measure | Glyphcade | Beside | Result | Target | |\n|---|---|---|---|---|---|")
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["GLYPHCADE_TODAY"] = TODAY.isoformat()
        os.environ["SDL_AUDIO_DRIVER"] = "dummy"
        os.environ.pop("GLYPHCADE_DATABASE", None)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for name in names:
            folder = Path(scratch) / name
            folder.mkdir()
            os.environ["GLYPHCADE_HOME"] = str(folder / "home")
            for row in MEASURES[name](folder):
                print(row, flush=True)
                missed += not row.met
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
