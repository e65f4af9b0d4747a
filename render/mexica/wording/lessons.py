"""A first game of Mexica, one idea at a time."""

from functools import cache
from typing import TypeAlias

from engine.guide.pages import Mark, Role
from engine.history import History, actions_of
from engine.mexica.game import MEXICA
from engine.mexica.guide.effects.travel import cheapest_journey
from engine.mexica.rules.actions import Action, Teleport, Temple
from engine.mexica.rules.board import SQUARES, names_of
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.state import State
from engine.words import say
from render.wording.lessons import LEARNER, Lesson, Mistake, has_ended, prepared

Attempt: TypeAlias = History[State, Action]

_OPENING = "deal 3 4 5 6 8 9 11 13; start I7; start H6"
#: These canals cut off the north-west corner, of 9 squares.
_CANALS = "canal D2 D3; canal D4 D5; canal B5 C5"
_RIVAL_FOUNDS = f"{_CANALS}; end; teleport B4; found B2; temple A3 1; end"
_CONTESTED = f"{_OPENING}; {_RIVAL_FOUNDS}; teleport C3; end; temple A4 2; end"


def _corner(state: State) -> int:
    return state.district_at(SQUARES["B3"])


def _own_district(state: State) -> int:
    noble = state.nobles[LEARNER]
    return 0 if noble is None else state.district_at(noble)


def _has_founded(attempt: Attempt) -> bool:
    return attempt.state.founded != attempt.opening.founded


def _lead(attempt: Attempt) -> int:
    own, rival = heights(attempt.state, _corner(attempt.state))
    return own - rival


def _is_cut(attempt: Attempt) -> bool:
    return len(attempt.state.districts) > len(attempt.opening.districts)


def _is_in_wrong_size(attempt: Attempt) -> bool:
    size = _own_district(attempt.state).bit_count()
    largest = max(district.bit_count() for district in attempt.state.districts)
    return 0 < size < largest and size not in attempt.state.shown


def _is_outside(attempt: Attempt) -> bool:
    state = attempt.state
    fitting = [
        each for each in state.districts if each.bit_count() in state.shown and not each & state.founded
    ]
    return bool(fitting) and _own_district(state) not in fitting


def _is_there(attempt: Attempt) -> bool:
    """Whether the learner's noble is on the land that Rival enclosed, however that has been cut since."""
    return bool(_own_district(attempt.state) & _corner(attempt.opening))


def _is_out_of_reach(attempt: Attempt) -> bool:
    if _is_there(attempt):
        return False
    return has_ended(attempt) or cheapest_journey(attempt.state, _corner(attempt.opening)) is None


OUT_OF_REACH = say(
    "You can no longer get there in this turn. It is too far to walk, so keep 5 AP to teleport."
)
_WRONG_SIZE: Mistake[State, Action] = Mistake(
    _is_in_wrong_size,
    say(
        "Your noble's district has a size that is not on show, so it can't be founded. Cut it to a size "
        "that is, or tap Undo."
    ),
    "canal C2 C3; canal C4 C5; canal B6 C6",
)
_OUTSIDE = say(
    "That district has a size on show, but your noble is not in it. Enclosing reserves nothing: Rival "
    "could teleport in and found it."
)
UNFOUNDED = say("You ended your turn without founding. It costs nothing, and Rival could now take it.")


def _founding() -> list[Lesson[State, Action]]:
    enclosed = prepared(MEXICA, _OPENING, "teleport B4; end; end", _CANALS, "end; end")
    return [
        Lesson(
            say("Found a district", context="a lesson's title"),
            enclosed,
            say(
                "The most points win. Canals cut the island into **districts**, whose **size** is their "
                "number of squares. If your **noble** stands in one whose size is **on show**, you can "
                "**found** it, and score half its size, rounded up. You are Red, on B4, in a district of 9."
            ),
            say(
                "You are **Red**, the triangle, and Rival is the blue diamond. A **noble** wears green "
                "feathers and holds its player's shape. The **canoe** holds the sizes on show, and the cross "
                "with a sun is the palace."
            ),
            say("Tap **Found this district**."),
            _has_founded,
            "found B2",
            say(
                "Founding costs nothing, and puts that size's district token on a square of the district, "
                "which gives it its name. A rival's noble there would have got half of your points, rounded "
                "up. A founded district can't be cut, and is nobody's: anyone may build in it."
            ),
            (Mistake(has_ended, UNFOUNDED, "end"),),
            verbs=("found",),
        ),
        Lesson(
            say("Enclose your own", context="a lesson's title"),
            prepared(MEXICA, _OPENING, "teleport B3; end; canal T8; end"),
            say(
                "A turn has **6 action points (AP)**. For 1 AP you lay a **canal** on one or two empty "
                "squares. The lake is a border too, so a district by the shore needs few canals. Your noble "
                "is on B3."
            ),
            say(
                "Canals are paler than the lake, and the **raft** has the tiles left, which all players "
                "share. Squares that touch only at a corner are not joined, and the palace takes no canal. "
                "The top line has your AP."
            ),
            say(
                "Close a size on show round your noble, and found it. **Enclose** offers outlines, or lets "
                "you draw your own."
            ),
            _has_founded,
            f"{_CANALS}; found B2",
            say("That is how most games begin: enclose and found in **one turn**, with your noble inside."),
            (
                _WRONG_SIZE,
                Mistake(_is_outside, _OUTSIDE, "canal C13 D13; canal E13 F13"),
                Mistake(
                    lambda attempt: has_ended(attempt) and _is_cut(attempt), UNFOUNDED, f"{_CANALS}; end"
                ),
            ),
            verbs=("canal",),
        ),
        Lesson(
            say("First come, first served", context="a lesson's title"),
            prepared(MEXICA, _OPENING, "end", _CANALS, "end"),
            say(
                "Rival has enclosed a district of 9 round B3, but stands outside. **Enclosing reserves "
                "nothing.** Your noble **walks** for 1 AP a square, never diagonally or through water and "
                "pieces; or it **teleports** to any free square for 5 AP."
            ),
            say(
                "Land that is not founded is green, with its size on a **pale patch**. Once founded, it is "
                "paved."
            ),
            say("Get there first, and found it. **Go to district** finds the cheapest way."),
            lambda attempt: _corner(attempt.opening) & attempt.state.founded != 0,
            "teleport B4; found B2",
            say(
                "Rival paid for the canals, and you got the points. Anyone can do that to you, the computer "
                "too: **never end a turn with a size on show enclosed and not founded.**"
            ),
            (
                Mistake(_is_out_of_reach, OUT_OF_REACH, "go K7"),
                Mistake(_is_in_wrong_size, _WRONG_SIZE.remark, "teleport B4; canal B1 B2"),
                Mistake(has_ended, UNFOUNDED, "teleport B4; end"),
            ),
            verbs=("go", "walk", "teleport"),
        ),
    ]


def _building() -> list[Lesson[State, Action]]:
    last_round = prepared(MEXICA, _OPENING, _RIVAL_FOUNDS, "save; save; end; temple A4 1; end")
    last_round = last_round._replace(shown=(), stock=(last_round.stock[LEARNER], (0, 0, 0, 0)))
    return [
        Lesson(
            say("Temples", context="a lesson's title"),
            prepared(MEXICA, _CONTESTED),
            say(
                "Most points come from **temples**. One in your noble's district costs its **height**, 1 to "
                "4, in AP. At a scoring, the greatest total height there wins the district's size in "
                "points, the second half of that, and the third a quarter. In this district of 9, Rival has "
                "heights 1 and 2."
            ),
            say(
                "A **temple** is a stepped pyramid under its owner's shape, which bears its height. The "
                "**black slab** is the district token: the size, under the shape of whoever leads. **Total "
                "heights** adds up each player's temples. A player's card has their points, after “+” what "
                "they would gain **if scored** now, and their temples in hand."
            ),
            say("Lead the district alone."),
            lambda attempt: _lead(attempt) > 0,
            "temple 4",
            say(
                "Scored now, the district would pay 9 to you, and 5 to Rival: prizes are rounded up. "
                "Players who are level both get the higher prize. A temple stays as it is for good, and you "
                "have few, so spend them where they change the order."
            ),
            (
                Mistake(
                    lambda attempt: _lead(attempt) == 0,
                    say(
                        "That is a tie: you would both get the full 9. A further temple puts Rival down to 5."
                    ),
                    "temple 3",
                ),
                Mistake(
                    lambda attempt: bool(actions_of(attempt.steps, Temple)),
                    say("Heights add up, and Rival's make 3. You need 4 in all."),
                    "temple 2",
                ),
            ),
            verbs=("temple",),
        ),
        Lesson(
            say("Save for later", context="a lesson's title"),
            prepared(MEXICA, _CONTESTED, "temple B3 4"),
            say(
                "You have 2 AP left, and AP that you don't spend are lost. But twice a turn you can "
                "**save** 1 AP as an **action token**, which pays for 1 AP in a later turn. A turn lasts "
                "until you end it; until then, **Undo** takes a move back."
            ),
            say("On a player's card, the number by the **green bead** is their action tokens."),
            say("End your turn with two action tokens."),
            lambda attempt: has_ended(attempt) and attempt.state.action_tokens[LEARNER] == 2,
            "save; save; end",
            say(
                "You can collect more, and spend any number in one turn. Action tokens also break a tie for "
                "the win."
            ),
            (
                Mistake(
                    has_ended,
                    say("Your turn has ended with fewer than two action tokens. Save twice first."),
                    "save; end",
                ),
            ),
            verbs=("save", "end"),
        ),
        Lesson(
            say("Bridges and boats", context="a lesson's title"),
            prepared(MEXICA, _OPENING, _RIVAL_FOUNDS, "teleport N7; canal O5; end; bridge D4 ew; end"),
            say(
                "For 1 AP you **bridge** a canal square with land at both ends. From a bridge, a **boat** "
                "takes you to any free bridge for 1 AP, even by the lake. You are on N7, beside a canal. "
                "The bridge on D4 leads to district B2, where Rival has height 1."
            ),
            say(
                "A **bridge** is crossed along its two dark rails, and is entered and left only by its ends."
            ),
            say("Lead district B2 alone. **Go to district** counts new bridges in its prices."),
            lambda attempt: _lead(attempt) > 0,
            "bridge O7 ew; go C4; temple 2",
            say(
                "A bridge, a step, a boat and a step cost 4 AP. Anyone may use a bridge, and those by the "
                "water make the whole island near. A table can choose dearer boats, and its lobby then says "
                "so."
            ),
            (
                Mistake(
                    lambda attempt: bool(actions_of(attempt.steps, Teleport)),
                    say(
                        "A teleport leaves 1 AP, and a temple of 1 only ties. Try a bridge on O7, and the "
                        "boat."
                    ),
                    "teleport C4; temple 1",
                ),
            ),
            verbs=("bridge", "boat"),
        ),
        Lesson(
            say("The scoring", context="a lesson's title"),
            last_round,
            say(
                "The island is scored twice. A **period** ends with the round in which no size is left to "
                "found and someone has no temple left, as now. Period 1 pays only **founded** districts: "
                "here just B2, of size 9, where Rival has height 2. You have 6 AP and two action tokens."
            ),
            say(
                "The canoe is empty, and Rival's card has a dash for each height of temple. The top line "
                "warns of the scoring."
            ),
            say("Win the first prize of 9, and end your turn."),
            lambda attempt: attempt.state.scores[LEARNER] >= 9,
            "teleport C3; temple 3; end",
            say(
                "The temples stay, everyone gets more, and new sizes come on show. Period 2 ends the game, "
                "and pays **every** district, founded or not, and 5 points for a noble on the palace. A "
                "period also ends after three rounds in which nobody lays a canal, builds a temple or "
                "founds."
            ),
            (
                Mistake(
                    lambda attempt: bool(attempt.state.built & ~attempt.state.founded),
                    say("That temple stands on land that is not founded, which period 1 does not pay for."),
                    "temple 4",
                ),
                Mistake(
                    has_ended,
                    say("You needed height 2 to tie there. Your action tokens pay for 2 AP more."),
                    "end",
                ),
            ),
            answers=("end",),
            marks=(Mark(tuple(names_of(_corner(last_round))), Role.TARGET),),
        ),
    ]


@cache
def lessons() -> tuple[Lesson[State, Action], ...]:
    first_turn: Lesson[State, Action] = Lesson(
        say("Your first real turn", context="a lesson's title"),
        prepared(MEXICA, _OPENING),
        say(
            "A real game begins with your noble on an arm of the palace; any arm will do. Larger "
            "districts pay more, and are cheapest by the shore: a teleport there can prepare one for "
            "your next turn. For this lesson, step off the palace and found a small one at once."
        ),
        "",
        say("Found a district in this turn."),
        _has_founded,
        "go K7; canal J7 J8; canal K6 L6; canal K9 L9; canal M7 M8; found",
        say(
            "Your noble will need a bridge or a teleport to leave, and Rival can use your canals as a "
            "border too. If you can't found at once, lay canals that leave the district open, and save your "
            "spare AP."
        ),
        (
            Mistake(_is_outside, _OUTSIDE, _CANALS),
            Mistake(
                has_ended,
                say("Nothing was founded. **Enclose** shows what one turn can close and found."),
                "end",
            ),
        ),
    )
    return (*_founding(), *_building(), first_turn)
