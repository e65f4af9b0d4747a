"""Format 1 kept no results, so they are worked out from the finished games' logs."""

import json
import logging
from sqlite3 import Connection

from engine.errors import Refusal
from engine.history import History
from engine.registry import GAMES

log = logging.getLogger(__name__)

_REPORT_EVERY = 2000


def work_out(db: Connection) -> None:
    (count,) = db.execute("SELECT count(*) FROM tables WHERE status = 'finished'").fetchone()
    finished = db.execute("SELECT id, game, body FROM tables WHERE status = 'finished'")
    for done, (table, game, body) in enumerate(finished, 1):
        try:
            rows = _results(db, table, game, body)
        except (ValueError, KeyError, TypeError, Refusal) as cause:
            log.warning("Game %d can't be replayed, so it is kept without a result: %s", table, cause)
        else:
            db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", rows)
        if done % _REPORT_EVERY == 0:
            log.info("Worked out the results of %d of %d finished games.", done, count)


def _results(db: Connection, table: int, key: str, body: str) -> list[tuple[object, ...]]:
    stored, game = json.loads(body), GAMES[key]
    entries = db.execute("SELECT entry FROM entries WHERE table_id = ? ORDER BY number", (table,))
    seats, options = stored["seats"], stored["setup"]["options"]
    state = History.replay(game, len(seats), options, (entry for (entry,) in entries)).state
    if not state.over:
        raise ValueError("its log stops before the end")
    return [
        (table, seat, seats[seat]["owner"], state.scores[seat], rank + 1, seat in state.resigned)
        for seat, rank in enumerate(game.ranks(state))
    ]
