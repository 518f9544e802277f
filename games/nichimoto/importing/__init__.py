"""Reading a player's own set, from a file or from pasted text.

A format's reader gives `Table`s. A `WordList` finds one's header and columns, and makes its cards.
"""
