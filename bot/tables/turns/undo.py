"""Taking back one's own commands within a turn, as far as the last draw."""

from bot.model.notices import TookBack
from bot.tables.deadlines import last_warnings
from bot.tables.errors import NotYourTurn, Refused, Way
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns.play import note_activity
from engine.common import Resign
from engine.words import say, sentences

UNDO_ENDS_WITH_TURN = say("It is {name}'s turn, and Undo ends with yours.")
NOTHING_TO_UNDO = say(
    "There is nothing to take back. Undo reaches to the start of your turn, the last draw or the last thing "
    "that all agreed on."
)
REWIND_GOES_FURTHER = say("/game rewind goes further back, if all who are playing agree.")


def undo(loaded: LoadedTable, caller: Caller, whole: bool, revision: int | None = None) -> None:
    table, history = loaded.table, loaded.history
    try:
        loaded.require_turn(caller, revision)
    except NotYourTurn:
        mover = table.names[loaded.to_move]
        raise Refused(
            sentences(UNDO_ENDS_WITH_TURN(name=mover), REWIND_GOES_FURTHER), Way("rewind", table.id)
        ) from None
    if not table.undo_marks:
        raise Refused(sentences(NOTHING_TO_UNDO, REWIND_GOES_FURTHER), Way("rewind", table.id))
    keep = 0 if whole else len(table.undo_marks) - 1
    length, table.undo_marks = table.undo_marks[keep], table.undo_marks[:keep]
    actions = [step.action for step in history.steps[length:]]
    loaded.history = history.cut(length).then(*(action for action in actions if isinstance(action, Resign)))
    loaded.exploration_of(table.seats[loaded.to_move]).follow_undo(length)
    table.revision += 1
    is_reprieved = note_activity(loaded, caller, length)
    taken = [history.game.spell(action) for action in actions if not isinstance(action, Resign)]
    loaded.announce(TookBack(revision=table.revision, by=loaded.person(caller), entries=taken))
    if is_reprieved:
        last_warnings.send_anew(loaded)
