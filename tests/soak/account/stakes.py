"""Reads what there is to lose from the database, by plain SQL."""

import json

from tests.soak.account.facts import Game, League, Move, Seat, Stakes


def read_stakes(ledger):
    return Stakes(
        {table.id: _game(ledger, table) for table in ledger.tables()},
        {number: _league(number, json.loads(body)) for number, body in ledger.leagues()},
    )


def _game(ledger, table):
    body, setup, history = table.body, table.body["setup"], table.history
    return Game(
        table.id,
        table.status,
        tuple(
            Seat(seat["user"], bool(seat["user"] and seat["level"]), index in history.state.resigned)
            for index, seat in enumerate(body["seats"])
        ),
        tuple(_moves(ledger, table)),
        turn=1 + sum(step.closes_turn for step in history.steps),
        mover=table.person,
        pace=setup["pace"],
        overdue=setup["overdue"],
        hints=setup["hints"],
        is_rated=body["rated"],
        is_imported=body["imported"],
        invited=frozenset(
            each["person"]["user"]
            for each in body["lobby"]["invitations"]
            if each["state"] == "open" and setup["invited_only"]
        ),
        league=body["league"] and body["league"]["league"],
        channel=table.channel,
        allows_holidays=setup["holidays"],
    )


def _moves(ledger, table):
    parts = ledger.rows("SELECT start, stop, played_by, user FROM turns WHERE table_id = ?", table.id)
    credits = {number: (by, user) for start, stop, by, user in parts for number in range(start, stop)}
    turn = 1
    for number, (entry, step) in enumerate(zip(table.log, table.history.steps, strict=True)):
        if entry.startswith("resign"):
            yield Move(entry, turn, "resignation", None)
        elif step.seat is None:
            yield Move(entry, turn, "chance" if step.before.to_move is None else "table", None)
        else:
            yield Move(entry, turn, *credits.get(number, ("import", table.body["seats"][step.seat]["user"])))
        turn += step.closes_turn


def _league(number, body):
    entrants, fixtures = body["entrants"], body["fixtures"]
    has_rounds_left = bool(fixtures) and fixtures[-1]["round"] < body["rounds"]
    can_go_on = sum(not each["withdrawn"] for each in entrants) > 1
    return League(
        number,
        body["stage"],
        tuple(each["person"]["user"] for each in entrants),
        frozenset(each["person"]["user"] for each in entrants if each["withdrawn"]),
        frozenset(
            each["table"] for each in fixtures if each["loss"] in ("voided", "voted void") and each["table"]
        ),
        body["stage"] != "running"
        and (any(each["loss"] == "cut off" for each in fixtures) or (has_rounds_left and can_go_on)),
        *(
            frozenset(each["person"]["user"] for each in entrants if each["departure"] == departure)
            for departure in ("removed", "dropped")
        ),
        channel=body["channel"],
    )
