"""The campaign's story, and what each battle teaches."""

from typing import NamedTuple

from tui.games.once_a_pawn import poster
from tui.games.once_a_pawn.poster import tableau
from tui.kit.look.picture import Painter


class Chapter(NamedTuple):
    teaches: str
    aim: str
    lesson: str
    """It stays beside the board. A control's name in braces stands for its key."""
    tip: str
    """What a hint says, where the analysis would not understand the aim."""
    art: Painter
    story: str
    outcome: str
    """What is said when the battle is won."""


CHAPTERS = {
    1: Chapter(
        "Orders",
        "Take both villages",
        "Select a pawn and choose a ★, however far. {play_on} then plays the whole walk.",
        "Send each pawn to the nearer village, before the riders reach your king.",
        tableau("T . king pawn pawn . T castle"),
        "The wizard's spell has ruled the fields into squares, and turned every soul into a piece. "
        "The king wakes in a wood with two pawns, who were farmers yesterday. A red knight sits "
        "in each of their villages, and two more are riding this way.",
        "The riders turn tail. The villagers are wooden, but free.",
    ),
    2: Chapter(
        "Camps and mines",
        "Earn 28 wood and 14 metal a turn",
        "Select a pawn to see good sites, and choose one. {order_menu} lists them all.",
        "Build both camps first, in the clearings of the large woods. They pay for the mine.",
        tableau("T T pawn T . pawn ^ ^"),
        "Two villages cannot fight a wizard. The old woodcutter, who is now a pawn like the rest, "
        "says that an army is only timber and ore, and that she knows where both lie thickest.",
        "Axes ring, and the first ore comes down the hill.",
    ),
    3: Chapter(
        "Training",
        "Hold all three mines",
        "Select your city and train a rook. It goes any distance in a straight line.",
        "A rook runs up each road in one move. Keep it off any × near the red pawns.",
        tableau("castle rook pawn . ^ Pawn ^"),
        "The wizard has chained the miners of the north to his own three mines. No pawn could walk "
        "there in time. So the smith climbs onto her anvil, and asks to be made into something "
        "faster.",
        "The miners come home, pushing the wizard's ore.",
    ),
    4: Chapter(
        "Knights",
        "Take the moated city",
        "Only a knight leaps water. A × is a square under fire, and {threats} shows them all.",
        "Cross where nothing attacks the landing. A second knight costs little.",
        tableau("knight knight . . castle Bishop"),
        "In a rage the wizard burns every bridge to the market town, and sets a bishop to watch "
        "its moat. He has forgotten the king's stable boys, who have woken up with horses' heads.",
        "The town bell rings for the first time since the spell.",
    ),
    5: Chapter(
        "Defence",
        "Keep the city",
        "Choose an enemy to see its reach. A guarded piece costs its taker dearly.",
        "Keep a unit on the city and others guarding it, and train whenever the city is safe.",
        tableau("castle pawn rook . Knight Rook Rook"),
        "Now he is afraid, and he sends everything that he has. The people crowd into the last "
        "city. If its gate holds until dawn, the red army will be spent.",
        "Dawn comes, and the blue flag is still there.",
    ),
    6: Chapter(
        "The fork",
        "Capture the queen",
        "Attack the king and the queen with one move, and only the king can run.",
        "First attack the king with the rook. Then see where your knight could land.",
        tableau("rook knight . . Queen King ^"),
        "The wizard's best piece is the king's own queen, who does not know him. She is too strong "
        "to fight and too quick to chase. But she never strays far from the red king.",
        "The red paint cracks, and the queen remembers her name.",
    ),
    7: Chapter(
        "Taking a king",
        "Take the king",
        "One rook fences the king in, and the other attacks. Then they change jobs.",
        "Drive him back a rank at a time. When he nears a rook, slide it to the far wall.",
        tableau("rook ^ . King . ^ rook"),
        "The queen knows where the red king hides: a walled court on a lake. Two rooks go in, and "
        "the king himself stands in the gate. One rook alone could chase him for ever.",
        "He falls, and is hollow. The true king is in the keep.",
    ),
    8: Chapter(
        "A whole war",
        "Take the king",
        "Raid his camp and mine, keep training, and then close the net.",
        "",
        tableau("king queen rook pawn . Rook King wizard"),
        "Farmers, smiths, miners and stable boys stand before the keep. Inside is the piece in "
        "which the wizard has hidden his spell. He has never lost at chess.",
        "The red king topples, and the spell with him.",
    ),
}
EPILOGUE = (
    (
        poster.kingdom,
        "The squares fade into fields, and everyone has knees again. Of the wizard they find only "
        "a small red pawn, which the king keeps on a shelf.",
    ),
)
