"""The mutations, and which are on offer. Each takes effect where its rule is."""

from typing import NamedTuple

from numpy.random import RandomState

from games.engine.game import TICKS_PER_SECOND as SECOND
from games.parasites.infection import numbers
from games.parasites.infection.state import Body


class Mutation(NamedTuple):
    recovery: int = 0
    """The ticks between uses, if it is an active one."""
    needs_active: bool = False


MUTATIONS = {
    "dash": Mutation(recovery=7 * SECOND),
    "decoy": Mutation(recovery=18 * SECOND),
    "spores": Mutation(recovery=16 * SECOND),
    "gulp": Mutation(recovery=12 * SECOND),
    "spit": Mutation(recovery=14 * SECOND),
    "shell": Mutation(),
    "trail": Mutation(),
    "reflex": Mutation(),
    "scavenger": Mutation(),
    "jaws": Mutation(),
    "flagellum": Mutation(),
    "frenzy": Mutation(),
    "fangs": Mutation(),
    "contagion": Mutation(),
    "bud": Mutation(),
    "moult": Mutation(),
    "resistance": Mutation(),
    "hooks": Mutation(),
    "adrenaline": Mutation(needs_active=True),
    "sac": Mutation(needs_active=True),
}


def is_active(name: str) -> bool:
    return MUTATIONS[name].recovery > 0


def mutations_on_offer(body: Body, chance: RandomState) -> list[str]:
    """Deal three. One is active if the body has none, and never more than one."""
    names = list(MUTATIONS)
    shuffled = [names[index] for index in chance.permutation(len(names))]
    new = [
        name
        for name in shuffled
        if name not in body.mutations and (body.active or not MUTATIONS[name].needs_active)
    ]
    active = next(filter(is_active, new))
    dealt = [name for name in new if name == active or not is_active(name)]
    if not body.active:
        dealt.sort(key=lambda name: name != active)
    return dealt[: numbers.MUTATIONS_OFFERED]


def mutate(body: Body, name: str) -> None:
    """Add a mutation. An active one takes the place of the last."""
    if is_active(name):
        if body.active:
            body.mutations.remove(body.active)
        body.active = name
    body.mutations.append(name)
