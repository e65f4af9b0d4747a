"""What a player who comes back is told besides the others' turns: their own last, and the scores' change."""

from itertools import dropwhile

from bot.tables.loaded_table import LoadedTable
from engine.words import Joint, Text, as_fits
from render.wording import recap, scores

_LONGEST_OWN_TURN = 220


def own_last_turn(loaded: LoadedTable) -> Text:
    """The last turn that the person to move has finished themselves; empty if there is none."""
    seat, history = loaded.table.seats[loaded.to_move], loaded.history
    if not (seat.turns and 0 < seat.seen <= len(history.steps)):
        return ""
    steps = history.steps[history.cut(seat.seen - 1).turn_start() : seat.seen]
    if steps[-1].seat != loaded.to_move:
        return ""
    own = list(dropwhile(lambda step: step.seat is None, steps))
    told = recap.story(loaded.table.game, own, loaded.table.names)
    return as_fits(told, Joint.SENTENCES, _LONGEST_OWN_TURN, "end", "…")


def change_of_prospects(loaded: LoadedTable) -> Text:
    """What each would have if scored now, against the end of that turn; empty if nothing has changed."""
    table, seat = loaded.table, loaded.table.seats[loaded.to_move]
    if not seat.turns:
        return ""
    return scores.changes(table.game, loaded.history.cut(seat.seen).state, loaded.state, table.names)
