"""What Infection calls things, and what it says of them."""

from typing import NamedTuple


class Entry(NamedTuple):
    name: str
    about: str
    tip: str = ""
    """One line, for the banner in play."""


ORGANS = {
    "throat": Entry(
        "Throat",
        "Mucus lies between ribs of flesh. It slows you, and antibodies too.",
        "mucus slows whatever wades in it",
    ),
    "gut": Entry(
        "Gut",
        "Pools of acid swell over open ground. Lead the defenders into them.",
        "acid burns you, and defenders too",
    ),
    "lungs": Entry(
        "Lungs",
        "Gusts blow you left and right. Flesh at your side is shelter.",
        "gusts blow you along, so shelter behind flesh",
    ),
    "veins": Entry(
        "Veins",
        "Currents run both ways. Ride one to escape, for it is slow work against it.",
        "ride the currents",
    ),
    "liver": Entry(
        "Liver",
        "Flesh regrows behind you. It feeds you, traps antibodies and closes your way back.",
        "flesh regrows behind you",
    ),
    "bone": Entry(
        "Bone",
        "Struts of bone wall you in until size 4. Then they are worth three times flesh.",
        "only size 4 can bite bone",
    ),
    "nerves": Entry(
        "Nerves",
        "Pulses run along the fibres. One freezes you, but leaves a defender dazed.",
        "a pulse freezes whatever it touches",
    ),
    "heart": Entry(
        "Heart",
        "Eat its breeders to bare the core, then eat the core, three times over. "
        "Each beat shocks the marked lines.",
        "eat the breeders to bare the core",
    ),
}
THREATS = {
    "antibody": Entry(
        "Antibody",
        "A white ball that follows open ground. From size 4 it turns blue, and you swallow it.",
        "Antibodies hunt you. Outrun them until size 4, then swallow them",
    ),
    "macrophage": Entry(
        "Macrophage",
        "A slow giant that eats its way to you through anything. Acid only dazes it.",
        "A macrophage is slow, but eats its way to you. Keep moving",
    ),
    "killer": Entry(
        "Killer cell",
        "An arrowhead that marks a line and dashes along it. Then it is dazed, and food.",
        "A killer cell dashes along its line. Step off, then eat it while it is blue",
    ),
    "breeder": Entry(
        "Breeder",
        "A gold sac that stays put and breeds antibodies. It is food at any size.",
        "A gold breeder makes antibodies until you eat it",
    ),
    "pill": Entry(
        "Pills",
        "A dose falls in volleys on marked ground, and aims where you are heading.",
        "Pills fall on the marks, and aim where you are heading. Turn!",
    ),
}
MUTATIONS = {
    "dash": Entry("Dash", "Tear 7 tiles ahead, eating all the way. Nothing can hurt you."),
    "decoy": Entry("Decoy", "Leave a twin that defenders hunt. Any that bite it are dazed."),
    "spores": Entry("Spores", "Puff a cloud that dazes defenders. Dazed, they are food."),
    "gulp": Entry("Gulp", "Suck in all the flesh and antibodies within 3 tiles."),
    "spit": Entry("Spit", "Spit a line of acid that eats flesh and melts defenders."),
    "shell": Entry("Shell", "A shell takes the first wound in each cave for you."),
    "trail": Entry("Acid trail", "From a feast of ×4, or in a dash, you leave acid behind."),
    "reflex": Entry("Reflex", "When you are hit, you puff spores that daze all around."),
    "scavenger": Entry("Scavenger", "Defenders feed you double, even those that acid melts."),
    "jaws": Entry("Wide jaws", "Each bite takes one more tile on either side."),
    "flagellum": Entry("Flagellum", "After two open tiles you sprint, until the next bite."),
    "frenzy": Entry("Frenzy", "At a feast of ×5, chewing hardly slows you."),
    "fangs": Entry("Fangs", "Swallow antibodies and bite bone from size 3."),
    "contagion": Entry("Contagion", "Each defender that you destroy bursts into dazing spores."),
    "bud": Entry("Bud", "A little one eats for you, and keeps your feast going."),
    "moult": Entry("Moult", "Each time you grow, your old skin stays as a decoy."),
    "resistance": Entry("Resistance", "At a feast of ×2 or more, pills are food."),
    "hooks": Entry("Hooks", "Mucus, gusts, currents and pulses have no hold on you."),
    "adrenaline": Entry("Adrenaline", "Each defender destroyed halves your active's wait."),
    "sac": Entry("Bile sac", "Using your active also spills a pool of acid round you."),
}
PARTNERS = (
    ("dash", "trail"),
    ("dash", "jaws"),
    ("decoy", "sac"),
    ("spores", "adrenaline"),
    ("spit", "adrenaline"),
    ("spit", "scavenger"),
    ("gulp", "contagion"),
    ("trail", "scavenger"),
    ("trail", "contagion"),
    ("sac", "scavenger"),
    ("shell", "reflex"),
    ("fangs", "contagion"),
    ("fangs", "adrenaline"),
    ("moult", "jaws"),
    ("moult", "contagion"),
    ("bud", "frenzy"),
    ("bud", "trail"),
    ("bud", "resistance"),
    ("flagellum", "resistance"),
    ("hooks", "frenzy"),
)
"""Mutations that make more of each other."""
FAVOURITES = {
    "antibody": "antibodies",
    "macrophage": "macrophages",
    "killer": "killer cells",
    "breeder": "breeders",
}
CAUSES = {
    "antibody": "an antibody",
    "breeder": "a breeder's antibody",
    "macrophage": "a macrophage",
    "killer": "a killer cell",
    "pill": "a pill",
    "acid": "acid",
    "shock": "a shock",
}


def partners_of(mutation: str) -> list[str]:
    return [other for pair in PARTNERS if mutation in pair for other in pair if other != mutation]


def names_of(mutations: list[str]) -> str:
    return ", ".join(MUTATIONS[it].name for it in mutations)
