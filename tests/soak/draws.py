"""No draw ever changes, not even after a rewind."""

from collections import defaultdict


def _draws(table):
    """By kind, those in the log and then those that wait to come again."""
    kinds = defaultdict(list)
    for entry in [entry for _, entry in table.chance] + table.body["draws_to_come"]:
        kinds[entry.split()[0]].append(entry)
    return kinds


class Draws:
    def __init__(self):
        self._before = {}

    def check(self, table):
        before, self._before[table.id] = self._before.get(table.id), table
        if before and table.status == "running":
            for kind, drawn in _draws(before).items():
                assert _draws(table)[kind][: len(drawn)] == drawn, f"game {table.id} has drawn again"
