"""The console's screen for a hint."""

from bot.chat.messages import labels
from bot.chat.messages.console_screen import Screen
from bot.chat.messages.controls import GREEN, RED, Control, Tap, button
from bot.tables.loaded_table import LoadedTable
from engine.coach.advice import Advice, answer_to
from engine.common import End
from engine.history import History
from engine.words import Text, lines, say
from render.scene import Scene
from render.wording import reasons, recap

A_HINT = say("**A hint.** Nothing is played yet.")
WOULD_END_TURN = say("You would end your turn.")
HINT_CAPTION = say("Hint", context="a picture's caption")
PLAY_IT = say("Play it", context="a button under a hint")
PLAY_IT_AND_END = say("Play it and end turn", context="a button under a hint")


def hint_screen(loaded: LoadedTable, advice: Advice) -> Screen:
    table, seat, entries = loaded.table, loaded.to_move, advice.entries
    whole = History(loaded.game, loaded.state).then(*map(loaded.game.parse, entries))
    ends_turn = isinstance(whole.steps[-1].action, End)
    shown = whole.cut(len(entries) - ends_turn)
    told = recap.tell(table.game, shown.steps, table.names, you=seat)
    head = lines(
        A_HINT,
        told or WOULD_END_TURN,
        *reasons.for_hint(shown, answer_to(loaded.game, loaded.state, advice), table.names),
    )

    def playing(label: Text, how: str, is_final: bool) -> Control:
        return button(label, Tap("play-hint", table.id, table.revision, how), RED if is_final else GREEN)

    foot = [playing(PLAY_IT, "open", shown.state.to_move != seat)] if shown.steps else []
    foot += [playing(PLAY_IT_AND_END if shown.steps else labels.END_TURN, "ask", True)] * ends_turn
    foot.append(button(labels.BACK_TO_MY_TURN, Tap("console", table.id)))
    return Screen(
        head, Scene(table.game, shown.state, table.names, shown.steps, caption=HINT_CAPTION), foot=foot
    )
