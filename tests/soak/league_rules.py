"""What must hold of a league's rounds at any moment, read by plain SQL."""

import json
from collections import Counter, defaultdict


def _read(ledger):
    """In one transaction, since the bot may be writing."""
    ledger.rows("BEGIN")
    try:
        leagues = ledger.rows("SELECT id, body, due IS NOT 0 AND NOT attempts FROM leagues")
        tables = ledger.rows("SELECT league_id, id, status, body FROM tables WHERE league_id IS NOT NULL")
    finally:
        ledger.rows("COMMIT")
    for number, body, is_resting in leagues:
        own = {
            table: json.loads(text) | {"status": status} for of, table, status, text in tables if of == number
        }
        yield number, json.loads(body), own, is_resting


def _active(league):
    return {index for index, entrant in enumerate(league["entrants"]) if not entrant["withdrawn"]}


def _seated(league):
    """By round, the entrants who have a game in it."""
    rounds = defaultdict(list)
    for fixture in league["fixtures"]:
        rounds[fixture["round"]] += fixture["entrants"]
    return rounds


def _running(tables):
    """A game that its league has cut off goes on as an ordinary one."""
    return [table for table in tables.values() if table["status"] == "running" and table["league"]]


def _absences(tables):
    seats = ((table["league"]["round"], seat) for table in _running(tables) for seat in table["seats"])
    return {(number, seat["user"], seat["absence"]["since"]) for number, seat in seats if seat["absence"]}


def check_games(league, tables):
    opened = sorted(fixture["table"] for fixture in league["fixtures"] if fixture["table"])
    assert opened == sorted(tables), "a game was opened twice, or lost"
    games = Counter(seat["user"] for table in _running(tables) for seat in table["seats"] if seat["user"])
    assert max(games.values(), default=0) <= league["at_once"], "someone has too many games at once"
    users = [entrant["person"]["user"] for entrant in league["entrants"] if entrant["person"]["user"]]
    assert len(users) == len(set(users)), "someone has two places"
    for number, seated in _seated(league).items():
        assert len(seated) == len(set(seated)), f"someone plays twice in round {number}"
        assert all(league["entrants"][index]["first_round"] <= number for index in seated), (
            "a latecomer is early"
        )


def check_nothing_waits(league, tables):
    """For a running league that has no work left to do."""
    assert all(fixture["table"] or fixture["loss"] for fixture in league["fixtures"]), "a game is not opened"
    rounds_on = {table["league"]["round"] for table in _running(tables)}
    has_more = len(_seated(league)) < league["rounds"] and len(_active(league)) > 1
    assert len(rounds_on) >= (league["at_once"] if has_more else 1), "a round is held up"


def check_new_rounds(old, new, gone):
    """`gone` are those who had left the server before any of these rounds began."""
    users = [entrant["person"]["user"] for entrant in new["entrants"]]
    for number, seated in _seated(new).items():
        if number not in _seated(old) and old["stage"] == "running":
            out = set(range(len(old["entrants"]))) - _active(old) - _active(new)
            assert not out.intersection(seated), "a withdrawn entrant is seated"
            assert len(_active(old) & _active(new) - set(seated)) <= (new["size"] == 2), "someone is left out"
        assert number in _seated(old) or gone.isdisjoint(users[index] for index in seated), (
            "a leaver is seated"
        )


class LeagueRules:
    def __init__(self, figures):
        self._figures, self._before, self._gone = figures, {}, frozenset()

    def check(self, ledger, gone=frozenset(), *, has_seen_all=True):
        """`gone` have left the server. Without `has_seen_all`, people may have come and gone unseen."""
        for number, league, tables, is_resting in _read(ledger):
            check_games(league, tables)
            if is_resting and league["stage"] == "running":
                check_nothing_waits(league, tables)
            old, old_tables = self._before.get(number, (league | {"entrants": [], "fixtures": []}, {}))
            if has_seen_all and number in self._before:
                check_new_rounds(old, league, self._gone)
                missed = {user for _, user, _ in _absences(tables) - _absences(old_tables)}
                playing = {league["entrants"][index]["person"]["user"] for index in _active(league)}
                assert not missed & playing & self._gone, (
                    "a leaver has missed a deadline, and is not withdrawn"
                )
            self._figures.update(_counts(league) - _counts(old))
            self._before[number] = league, tables
        self._gone = frozenset(gone)


def _counts(league):
    entrants = league["entrants"]
    counts = Counter(f"entrants {each['departure']}" for each in entrants if each["departure"])
    counts["latecomers"] = sum(each["first_round"] > 1 for each in entrants)
    counts[f"rounds begun, {league['at_once']} at once"] = len(_seated(league))
    return counts
