"""A draw or a finished turn is taken back only by a rewind that was asked for, and no draw ever changes."""

from collections import defaultdict


def _draws(table):
    """By kind, those in the log and then those that wait to come again."""
    kinds = defaultdict(list)
    for entry in [entry for _, entry in table.chance] + table.body["draws_to_come"]:
        kinds[entry.split()[0]].append(entry)
    return kinds


class Finality:
    def __init__(self):
        #: Those who have ever asked for a rewind or agreed to one, with the channel.
        self.willing = set()
        self._before = {}

    def check(self, table):
        """Tells whether the table has been rewound since it was last checked."""
        before, self._before[table.id] = self._before.get(table.id), table
        if before is None:
            return False
        if table.status == "running":
            for kind, drawn in _draws(before).items():
                assert _draws(table)[kind][: len(drawn)] == drawn, f"game {table.id} has drawn again"
        final = before.log[: max(before.history.turn_start(), *(n + 1 for n, _ in before.chance), 0)]
        if table.log[: len(final)] == final:
            return False
        for index, (old, new) in enumerate(zip(before.body["seats"], table.body["seats"], strict=True)):
            is_playing = not (old["level"] or new["level"] or index in table.history.state.resigned)
            if is_playing and old["user"] == new["user"] is not None:
                assert (old["user"], table.channel) in self.willing, f"game {table.id} went back unasked"
        assert table.body["rewinds"], f"a draw or a finished turn of game {table.id} was taken back"
        return True
