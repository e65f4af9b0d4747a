"""Run as a script, with a folder that holds an `engine` package: plays that engine's levels over a pipe.

It reads a JSON request a line, and writes a JSON answer a line. It uses only names that every commit has.
"""

import json
import sys
import time


def main() -> None:
    sys.path[0] = sys.argv[1]
    from engine.registry import GAMES
    from engine.search.player import choose

    for line in sys.stdin:
        asked = json.loads(line)
        try:
            game = GAMES[asked["game"]]
            if not asked["known"]:
                state = game.opening(asked["players"], asked["options"])
            for entry in asked["entries"]:
                state = game.apply(state, game.parse(entry))
            began = time.process_time()
            entries = [game.spell(action) for action in choose(game, state, asked["level"], asked["seed"])]
            answer = {"entries": entries, "seconds": time.process_time() - began}
        except Exception as error:
            answer = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
