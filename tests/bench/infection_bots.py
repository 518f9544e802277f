"""Infection's balance, as its bots find it. The seeds here were never used in tuning."""

from collections import Counter
from functools import cache

from games.engine.game import TICKS_PER_SECOND
from games.parasites.infection import events, journey, numbers, rules
from games.parasites.infection.bot import CarefulBot, Glutton
from games.parasites.infection.mutations import MUTATIONS
from tests.bench.report import Row

MINUTE = 60 * TICKS_PER_SECOND
SEEDS = range(1_000_000, 1_000_200)
PAIRED_SEEDS = SEEDS[:40]
LONGEST_RUN = 40 * MINUTE
PARTNER = "spores"
"""The active mutation that both sides start with, to try one that needs an active."""

MEASURES = {
    "dash": "tiles eaten",
    "decoy": "defenders destroyed",
    "spores": "defenders destroyed",
    "gulp": "tiles eaten",
    "spit": "tiles eaten",
    "shell": "wounds",
    "trail": "antibody wounds",
    "reflex": "dazed defenders swallowed",
    "scavenger": "points",
    "jaws": "tiles eaten",
    "flagellum": "tiles eaten",
    "frenzy": "tiles eaten",
    "fangs": "antibody wounds",
    "contagion": "dazed defenders swallowed",
    "bud": "points",
    "moult": "dazed defenders swallowed",
    "resistance": "pill wounds",
    "hooks": "hindrances",
    "adrenaline": "uses",
    "sac": "defenders dissolved",
}
"""What each mutation should improve, for each minute of play."""


class Abstainer(CarefulBot):
    def __init__(self, seed, refused):
        super().__init__(seed)
        self.refused = refused

    def reluctance(self, view, offer):
        return 2 if offer == self.refused else super().reluctance(view, offer)


def play(bot, seed, strain=1, mutations=()):
    """Play a run by the rules alone, with no log, and count what happens."""
    state, tally = journey.first_state(seed, strain, None, 1, mutations), Counter()
    view, ticks, large = rules.view(state), 0, 0
    while state.phase not in ("won", "lost") and ticks < LONGEST_RUN:
        if view.phase != state.phase:
            view = rules.view(state)
        if action := bot.choose(view):
            count(tally, rules.apply(state, action), state)
        if happened := rules.tick(state):
            count(tally, happened, state)
        ticks += 1
        large += state.body.size >= numbers.LARGE
    tally["ticks"], tally["seconds at size 4 or 5"] = ticks, large / TICKS_PER_SECOND
    tally["wins"], tally["points"] = int(state.phase == "won"), state.journey.score
    tally["ticks of wins"] = ticks * tally["wins"]
    return tally, state


def count(tally, happened, state):
    for event in happened:
        match event:
            case events.Fed(tiles):
                tally["tiles eaten"] += tiles.bit_count()
            case events.Hindered():
                tally["hindrances"] += 1
            case events.Wounded(cause):
                tally.update(["wounds", f"{cause} wounds"])
            case events.Swallowed(kind) if kind != "pill":
                tally["defenders destroyed"] += 1
                tally["dazed defenders swallowed"] += event.was_dazed
            case events.Dissolved():
                tally.update(["defenders destroyed", "defenders dissolved"])
            case events.Used():
                tally["uses"] += 1
            case events.Mutated(mutation):
                tally[mutation] += 1


@cache
def careful(seed, strain=1, mutations=()):
    return play(CarefulBot(seed), seed, strain, mutations)[0]


def without(name, seed, mutations):
    """A run in which the bot never took it is the same as one in which it refuses it."""
    usual = careful(seed, 1, mutations)
    return play(Abstainer(seed, name), seed, 1, mutations)[0] if usual[name] else usual


def total(tallies):
    summed = Counter()
    for tally in tallies:
        summed.update(tally)
    return summed


def percent_row(measure, part, whole, target, is_met):
    percent = 100 * part / whole
    return Row(f"Infection: {measure}", f"{percent:.1f}%", "", "", target, is_met(percent))


def balance(folder, seeds=SEEDS):
    first, runs = total(careful(seed, 1, ()) for seed in seeds), len(seeds)
    yield percent_row(
        "the careful bot's wins", first["wins"], runs, "25 to 60%", lambda it: 25 <= it <= 60
    )
    minutes = first["ticks of wins"] / max(first["wins"], 1) / MINUTE
    length = f"{minutes:.1f} minutes"
    yield Row("Infection: a winning run", length, "", "", "12 to 20", 12 <= minutes <= 20)
    for cause in (*numbers.BREEDS, "pill"):
        wounds = first[f"{cause} wounds"], first["wounds"]
        yield percent_row(f"wounds by {cause}", *wounds, "≥ 5%", lambda it: it >= 5)
    large = first["seconds at size 4 or 5"] * TICKS_PER_SECOND
    yield percent_row("time at size 4 or 5", large, first["ticks"], "≥ 20%", lambda it: it >= 20)
    fifth = total(careful(seed, 5, ()) for seed in seeds)
    yield percent_row("its wins on strain 5", fifth["wins"], runs, "< 10%", lambda it: it < 10)
    eater = total(play(Glutton(seed), seed)[0] for seed in seeds)
    yield percent_row("wins by only eating", eater["wins"], runs, "< 10%", lambda it: it < 10)


def mutations(folder, seeds=PAIRED_SEEDS, names=MUTATIONS):
    """One side has the mutation from the start, besides its usual six. The other never takes it."""
    for name in names:
        both = (PARTNER,) if MUTATIONS[name].needs_active else ()
        having = total(careful(seed, 1, (*both, name)) for seed in seeds)
        lacking = total(without(name, seed, both) for seed in seeds)
        measure = MEASURES[name]
        ours, beside = (side[measure] * MINUTE / side["ticks"] for side in (having, lacking))
        is_better = ours < beside if measure.endswith(("wounds", "hindrances")) else ours > beside
        gain = 100 * (having["wins"] - lacking["wins"]) / len(seeds)
        yield Row(
            f"Infection: {name}, {measure} a minute",
            f"{ours:.4g}",
            f"{beside:.4g}",
            f"{gain:+.1f} points of wins",
            "better; ≤ +30",
            is_better and gain <= 30,
        )
