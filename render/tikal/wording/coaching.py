"""What hints and reviews say of Tikal, besides what a scoring would pay."""

from engine.bits import members
from engine.tikal.computer.tile_count import outlooks
from engine.tikal.rules.board import NAMES
from engine.tikal.rules.pieces import GUARDS
from engine.tikal.rules.state import GONE, RESERVE, Party, State
from engine.tikal.rules.turn_order import is_last_before_final_scoring
from engine.words import Text, listed, say

FINAL_SCORING_FOLLOWS = say("The final scoring follows this turn.")
CAMP = say("It has a camp on {hexes}, where a new figure comes in for 1 AP.")
TREASURES = say(
    "It has {n} treasure instead of {was}, which pays at every scoring.",
    "It has {n} treasures instead of {was}, which pay at every scoring.",
)
GUARDS_LEFT = say(
    "It keeps {n} guard for later instead of {was}.", "It keeps {n} guards for later instead of {was}."
)
FIGURES = say(
    "It has {n} figure in the jungle instead of {was}.", "It has {n} figures in the jungle instead of {was}."
)


def scorings_left(state: State, seat: int) -> int:
    return outlooks(state)[seat].scorings


def ending(start: State, state: State) -> Text:
    return FINAL_SCORING_FOLLOWS if is_last_before_final_scoring(state) else ""


def _in_jungle(party: Party) -> int:
    return sum(party.workers) + (party.leader not in (RESERVE, GONE))


def advantages(played: State, better: State, seat: int) -> list[Text]:
    old, new = played.parties[seat], better.parties[seat]
    counts = [(TREASURES, sum(old.treasures), sum(new.treasures))]
    told: list[Text] = []
    # After a seat's last turn, only what is scored counts.
    if not better.scorers or better.tile is not None:
        counts.append((GUARDS_LEFT, GUARDS - old.guards.bit_count(), GUARDS - new.guards.bit_count()))
        if _in_jungle(new) > _in_jungle(old) + 1:
            counts.append((FIGURES, _in_jungle(old), _in_jungle(new)))
        if camps := new.camps & ~old.camps:
            told.append(CAMP(hexes=listed(NAMES[place] for place in members(camps))))
    return told + [message(n=count, was=was) for message, was, count in counts if count > was]
