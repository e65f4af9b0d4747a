"""Format 3 kept a table's clock, lobby and plans as loose fields, and its votes as words.

This works on plain JSON, so that it gives format 4 whatever becomes of the models. Format 3 recorded no
warning, so every clock comes out unwarned, and no deadline has effect before a new warning has arrived.
"""

import json
import logging
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, TypeAlias

from bot.store.migrations.format_3_english import without_english
from engine.errors import Refusal
from engine.history import History
from engine.registry import GAMES

log = logging.getLogger(__name__)

Json: TypeAlias = dict[str, Any]

#: No warning is due earlier than this before its deadline.
_EARLIEST_WARNING = 86400
_BATCH = 1000


def reshape(db: Connection) -> None:
    last_seen, downtime = db.execute("SELECT last_seen, downtime FROM host").fetchone()
    now = (last_seen or 0) - downtime
    _each(db, "notices", lambda number, body: _notice(db, number, body))
    _prompts(db)
    _each(db, "tables", lambda number, body: _table(db, number, body, now))
    _each(db, "leagues", lambda number, body: _league(db, number, body, now))
    # Defaults that began as a server's last table still tell why that one was for two.
    db.execute("UPDATE server_defaults SET body = json_remove(body, '$.for_two') WHERE json_valid(body)")
    # Ringing a table works out what it has to warn of, and when.
    db.execute(
        "UPDATE tables SET alarm = min(coalesce(alarm, stalls_at), max(stalls_at - ?, 1)) "
        "WHERE status = 'running' AND stalls_at IS NOT NULL",
        (_EARLIEST_WARNING,),
    )


def _each(db: Connection, rows: str, change: Callable[[int, Json], Json]) -> None:
    """A row that is damaged is left as it is."""
    last, query = 0, f"SELECT id, body FROM {rows} WHERE id > ? ORDER BY id LIMIT {_BATCH}"
    while batch := db.execute(query, (last,)).fetchall():
        for last, body in batch:
            try:
                changed = _compact(change(last, without_english(json.loads(body))))
            except (ValueError, KeyError, TypeError, AttributeError) as cause:
                log.warning("Row %d of the %s is damaged, and is left as it was: %r", last, rows, cause)
            else:
                db.execute(f"UPDATE {rows} SET body = ? WHERE id = ?", (changed, last))


def _compact(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _motion(question: str) -> Json:
    verb, _, turn = question.partition(" ")
    if verb == "rewind":
        return {"kind": verb, "turn": int(turn)}
    return {"kind": verb} if verb in ("pause", "abandon") else {"kind": "entry", "entry": question}


def _notice(db: Connection, number: int, body: Json) -> Json:
    if body.pop("by_another", False) and (user := body["player"].get("user")):
        db.execute(
            "INSERT INTO notices (table_id, user, personal, due, body) "
            "SELECT table_id, ?, 1, due, ? FROM notices WHERE id = ?",
            (user, _compact({"kind": "told", "user": user, "news": body}), number),
        )
    if "question" in body:
        body["motion"] = _motion(body.pop("question"))
    if body.get("prompt", {}).get("kind") == "vote":
        body["prompt"]["about"] = _motion(body["prompt"]["about"])
    return body


def _prompts(db: Connection) -> None:
    """A prompt is found by its exact text, so all but the question is kept to the letter."""
    is_vote = "CASE WHEN json_valid(prompt) THEN json_extract(prompt, '$.kind') = 'vote' END"
    for table, prompt in db.execute(f"SELECT table_id, prompt FROM prompts WHERE {is_vote}").fetchall():
        question = json.loads(prompt)["about"]
        changed = prompt.replace(json.dumps(question), _compact(_motion(question)))
        db.execute(
            "UPDATE prompts SET prompt = ? WHERE table_id = ? AND prompt = ?", (changed, table, prompt)
        )


def _take(body: Json, *fields: str) -> Json:
    return {field: body.pop(field) for field in fields if field in body}


def _clock(body: Json) -> Json:
    clock = _take(body, "last_action", "furthest", "reminders", "nudged", "overdue_told")
    progress, paused_at = body.pop("last_progress", None), body.pop("paused_at", None)
    clock["started"] = body.pop("turn_started", 0)
    clock["last_progress"] = clock.get("last_action", 0) if progress is None else progress
    return clock if paused_at is None else clock | {"halts": {"paused": paused_at}, "stopped_at": paused_at}


def _table(db: Connection, table: int, body: Json, now: float) -> Json:
    (status,) = db.execute("SELECT status FROM tables WHERE id = ?", (table,)).fetchone()
    body["clock"] = _clock(body)
    if body["clock"].get("overdue_told") and _has_waiting(db, table, "overdue"):
        # It is said when it has become true.
        body["clock"]["overdue_told"] = False
    body["lobby"] = _take(body, "opener", "invitations", "starts_itself", "removed")
    body["lobby"]["changed_at"] = body["clock"].get("last_action", 0)
    if (deserted_at := body.pop("deserted_at", None)) is not None:
        body["vacancy"] = {"since": deserted_at}
    for index, seat in enumerate(body["seats"]):
        plan = _take(seat, "plan", "plan_version", "plan_outcome", "played_plan")
        names = {
            "plan": "commands",
            "plan_version": "version",
            "plan_outcome": "outcome",
            "played_plan": "played",
        }
        seat["plan"] = {names[field]: value for field, value in plan.items()}
        has_lapsed = seat.pop("lapsed", False)
        if status == "running":
            _running_seat(db, table, index, seat, has_lapsed, now)
    if offer := body.get("offer"):
        # A moderator who plays had more say than they have now.
        by_rival = any(
            at == offer["made"] and seat not in (None, offer["seat"]) for seat, at in body.get("asked", ())
        )
        offer["while_absent"] |= by_rival and body["seats"][offer["seat"]].get("user") is not None
    body["votes"] = [_vote(db, table, body, vote) for vote in body.get("votes", ())]
    earlier = [seat.get("owner") for seat in body["seats"]] + [
        each["user"] for each in body.get("former_players", ())
    ]
    for user in set(earlier) - {None, *(seat.get("user") for seat in body["seats"])}:
        db.execute("UPDATE members SET had_seat = 1 WHERE table_id = ? AND user = ?", (table, user))
    return body


def _has_waiting(db: Connection, table: int, kind: str) -> bool:
    is_of_kind = "CASE WHEN json_valid(body) THEN json_extract(body, '$.kind') = ? END"
    return bool(
        db.execute(f"SELECT 1 FROM notices WHERE table_id = ? AND {is_of_kind}", (table, kind)).fetchone()
    )


def _running_seat(db: Connection, table: int, index: int, seat: Json, has_lapsed: bool, now: float) -> None:
    moved, missed = db.execute(
        "SELECT max(CASE WHEN played_by IN ('person', 'autobid') AND user = :user THEN stop END), "
        "min(CASE WHEN played_by IN ('skip', 'stand-in') AND start >= :seen THEN start END) "
        "FROM turns WHERE table_id = :table AND seat = :seat",
        {"table": table, "seat": index, "user": seat.get("user"), "seen": seat.get("seen", 0)},
    ).fetchone()
    seat["moved"] = moved or (seat.get("seen", 0) if seat.get("turns") else 0)
    if has_lapsed and seat.get("user"):
        seat["absence"] = {"turn_start": seat.get("seen", 0) if missed is None else missed, "since": None}
        warning = json.dumps({"kind": "absent", "user": seat["user"], "sent": now})
        query = "INSERT INTO notices (table_id, user, personal, due, body) VALUES (?, ?, 1, 0, ?)"
        db.execute(query, (table, seat["user"], warning))


def _vote(db: Connection, table: int, body: Json, vote: Json) -> Json:
    """If the game has gone on since a vote was opened, its yeses may have been given to something else."""
    motion, clock = _motion(vote.pop("question")), body["clock"]
    has_newer_board = db.execute(
        "SELECT 1 FROM prompts JOIN tables ON id = table_id WHERE id = ? AND board_message > message "
        "AND instr(prompt, ?)",
        (table, _compact(motion)),
    ).fetchone()
    if motion["kind"] == "rewind":
        has_changed = has_newer_board or max(clock.get("last_action", 0), clock["started"]) > vote["opened"]
        vote["basis"] = -1 if has_changed else body.get("revision", 0)
    elif motion["kind"] == "abandon":
        has_changed = has_newer_board or clock["started"] > vote["opened"]
        vote["basis"] = -1 if has_changed else _turn_start(db, table, body)
    if vote.get("basis") == -1:
        db.execute("UPDATE tables SET alarm = 1 WHERE id = ?", (table,))
    return vote | {"motion": motion}


def _turn_start(db: Connection, table: int, body: Json) -> int:
    """The length of the log before the turn in progress; -1 if the log is damaged."""
    (game,) = db.execute("SELECT game FROM tables WHERE id = ?", (table,)).fetchone()
    entries = db.execute("SELECT entry FROM entries WHERE table_id = ? ORDER BY number", (table,))
    with suppress(Refusal):
        log = (entry for (entry,) in entries)
        return History.replay(GAMES[game], len(body["seats"]), body["setup"]["options"], log).turn_start()
    return -1


def _league(db: Connection, league: int, body: Json, now: float) -> Json:
    for call in body.get("calls", ()):
        entrant = call.pop("entrant", None)
        call |= {"kind": "held up"} if entrant is None else {"kind": "offer", "about": entrant}
    organiser, entrants = body["organiser"]["user"], body.get("entrants", ())
    is_playing = organiser is not None and any(each["person"]["user"] == organiser for each in entrants)
    for entrant in entrants:
        entrant["offered_at"] = now
        entrant["offered_while_absent"] = is_playing and entrant["person"]["user"] != organiser
        for person in (entrant["person"], *entrant.get("predecessors", ())):
            query = "UPDATE league_members SET had_place = 1 WHERE league_id = ? AND user = ?"
            db.execute(query, (league, person["user"]))
    # Its games have yet to learn which of them are void, and who has a namesake.
    if body.get("stage") == "running" or any(
        each.get("loss") == "voided" for each in body.get("fixtures", ())
    ):
        db.execute("UPDATE leagues SET due = 0 WHERE id = ?", (league,))
    return body
