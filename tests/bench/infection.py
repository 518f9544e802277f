"""What Infection costs to draw and to verify, in its busiest cave."""

from games.parasites.infection.bot import CarefulBot
from tests.bench import in_play
from tests.bench.in_play import TICKS, record
from tests.support.infections import infection_run, won_infection

BUSIEST = {"organ": "heart", "strain": 5, "mutations": "spores,bud,trail,shell,jaws,moult"}


def busiest_stretch():
    """Find the ten seconds with the most in them, over several fights on the hardest strain."""
    stretches = []
    for seed in range(8):
        run, bot, crowds = infection_run(seed, **BUSIEST), CarefulBot(seed), []
        while run.view().phase == "playing":
            if action := bot.choose(run.view()):
                run.act(action)
            run.advance()
            cave = run.view().cave
            crowds.append(len(cave.defenders) + len(cave.threats))
        firsts = range(0, len(crowds) - TICKS - 30, 30)
        stretches += [(sum(crowds[first : first + TICKS]), first, run) for first in firsts]
    return max(stretches, key=lambda stretch: stretch[0])[1:]


def speed(folder):
    first_tick, run = busiest_stretch()
    fight = record(run, folder / "heart.jsonl")
    yield from in_play.painting_rows("Infection", folder, fight, first_tick)
    yield in_play.speed_row("Infection: verifying the heart", in_play.times_real_time(fight), 200)
    whole = in_play.times_real_time(record(won_infection(), folder / "run.jsonl"))
    yield in_play.speed_row("Infection: verifying a whole run", whole, 200)
