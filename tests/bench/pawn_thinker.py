"""`python pawn_thinker.py FOLDER`: times the search of the checkout in FOLDER.

Each line that it reads is a level and a board file, in JSON. It answers with the nodes and seconds.
"""

import gc
import json
import sys
import time

if __name__ == "__main__":
    sys.path[0] = sys.argv[1]
    from games.once_a_pawn import bots
    from games.once_a_pawn.bots.search import Search
    from games.once_a_pawn.rules import GAME

    searches, start_search = [], Search.__init__

    def watched(search, *arguments):
        start_search(search, *arguments)
        searches.append(search)

    Search.__init__ = watched
    gc.freeze()  # As the app does.
    for level, board in map(json.loads, sys.stdin):
        state = GAME.start(0, GAME.check_options({"board": board}))
        began = time.process_time()
        bots.choose(state, level, 0)
        nodes = searches.pop().nodes if searches else 0
        print(json.dumps([nodes, time.process_time() - began]), flush=True)
