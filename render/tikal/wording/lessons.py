"""A first game of Tikal, one idea at a time."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from engine.history import History, actions_of
from engine.tikal.game import TIKAL
from engine.tikal.rules.actions import Action, Place
from engine.tikal.rules.board import HEXES
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.pieces import CAMP_AP, DEPLOY_AP, DIG_AP, GUARD_AP, RECOVER_AP
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.state import RESERVE, State
from engine.words import say
from render.tikal.wording.lesson_fares import bringing, leaders_fare, workers_fares
from render.wording.lessons import LEARNER, Lesson, Mistake, has_ended, prepared

Attempt: TypeAlias = History[State, Action]

_TEMPLE, _SITE, _CLEARING = HEXES["C4"], HEXES["B3"], HEXES["C5"]
_FIRST = "draw 2; place C4 0"
_SECOND, _THIRD = "end; draw 4; place B3 0", "end; draw 6; place C5 0"

TOO_FEW_AP = say("Too few AP are left for the aim. Tap Undo.")
GUARD_SPOILS_DIGGING = say("A guarded temple can't be dug, so C4 can no longer reach 4. Tap Undo.")


def _worker_to(place: str) -> str:
    return f"deploy A5; move A5 B4; move B4 {place}"


def _cost_of_new_tile(attempt: Attempt) -> int | None:
    placed = actions_of(attempt.steps, Place)
    return routes(attempt.steps[0].after, RESERVE)[placed[0].hex].cost if placed else None


def _holds(attempt: Attempt, place: str = "C4") -> bool:
    return holder(attempt.state, HEXES[place]) == LEARNER


def _is_alone_after_work(attempt: Attempt, place: int) -> bool:
    return place in attempt.state.worked and attempt.state.parties[LEARNER].figures(place) == 1


def _has_camp(attempt: Attempt) -> bool:
    return bool(attempt.state.parties[LEARNER].camps >> _CLEARING & 1)


def _deploys_at_camp(attempt: Attempt) -> bool:
    return any(entry.startswith("deploy C5") for entry in attempt.log())


def _ap_to_outnumber(attempt: Attempt) -> int:
    return min(leaders_fare(attempt.state, _TEMPLE), sum(workers_fares(attempt.state, _TEMPLE)[:3]))


def _ap_to_dig(attempt: Attempt) -> int:
    return bringing(attempt.state, _TEMPLE, 2) + DIG_AP * (2 - attempt.state.worked.count(_TEMPLE))


def _ap_to_recover(attempt: Attempt) -> int:
    return bringing(attempt.state, _SITE, 2) + RECOVER_AP * (2 - attempt.state.worked.count(_SITE))


def _ap_to_camp(attempt: Attempt) -> int:
    return DEPLOY_AP + (0 if _has_camp(attempt) else CAMP_AP + bringing(attempt.state, _CLEARING, 1))


def _too_few_ap(needed: Callable[[Attempt], int], example: str) -> Mistake[State, Action]:
    """The mistake of spending so much on other things that the AP `needed` for the aim are not left."""
    return Mistake(
        lambda attempt: not has_ended(attempt) and needed(attempt) > attempt.state.left, TOO_FEW_AP, example
    )


def _exploring() -> list[Lesson[State, Action]]:
    return [
        Lesson(
            say("Place a tile", context="a lesson's title"),
            prepared(TIKAL, "draw 2"),
            say(
                "A turn begins with a tile, put next to the explored hexes. Crossing a border costs 1 "
                "**action point (AP)** for each **stone** that the two tiles have there; with none, there is "
                "no path. A dark dot is one stone, and a numbered boulder is more."
            ),
            say(
                "A **path** is a white road, with its stones where it crosses a border. The two tents on A5 "
                "are the base camp, where figures come in. The number in a **pyramid**'s doorway is that "
                "temple's value. Your tile is at the top right."
            ),
            say("Place the temple 1 AP from B4. Tap C4, then choose a turning whose path costs 1 AP."),
            lambda attempt: _cost_of_new_tile(attempt) == 3,
            "place C4 0",
            say(
                "A new figure gets there for 3 AP: 1 to come in, 1 to B4 and 1 more. Once your figures have "
                "spread out, put good tiles near them and far from the others'."
            ),
            (
                Mistake(
                    lambda attempt: _cost_of_new_tile(attempt) is not None,
                    say(
                        "That is legal, but dearer to reach. The stones of both tiles add up, and B4 has one "
                        "of its own towards B3, C4 and C5. Tap Undo, and choose a turning that costs 1 AP."
                    ),
                    "place B3 0",
                ),
            ),
            verbs=("place",),
        ),
        Lesson(
            say("Hold a temple", context="a lesson's title"),
            prepared(TIKAL, _FIRST),
            say(
                "After the tile you have **10 AP**. Your **figures**, 18 workers and a leader, are "
                "**deployed** to the base camp on A5 for 1 AP each, and move along the paths. At each of "
                "the four scorings a temple pays its **value** to whoever holds it. The most points win."
            ),
            say(
                "You are **Red**, the triangle, and Rival is the blue diamond. While you choose a move, a "
                "tag such as “3 AP” beside a hex's name is the whole cost of going there."
            ),
            say("Hold the temple on C4. Tap **Move**, the hex, then who goes."),
            _holds,
            "send C4 1",
            say(
                "The bot finds the cheapest way for you, and figures never block each other. Green "
                "buttons play at once, and grey ones open a page."
            ),
            (
                _too_few_ap(lambda attempt: bringing(attempt.state, _TEMPLE, 1), "deploy A5 9"),
                Mistake(
                    lambda attempt: _holds(attempt, "A4") or _holds(attempt, "B5"),
                    say("You hold a temple of 1. That on C4 costs the same to reach, and pays 2."),
                    "send A4 1",
                ),
                Mistake(has_ended, say("A figure must stand on the temple's own hex."), "deploy A5; end"),
            ),
            verbs=("send", "go"),
        ),
        Lesson(
            say("Strength", context="a lesson's title"),
            prepared(TIKAL, _FIRST, _SECOND, _worker_to("C4"), _worker_to("C4"), _THIRD),
            say(
                "A temple is held by whoever is **strongest** on its hex. A worker counts 1, and your one "
                "**leader** counts 3. In a tie, nobody holds it. Rival has two workers on C4. **Claim** "
                "lists the moves that win a temple, with the points at stake."
            ),
            say(
                "The number on a player's **shape** is their strength there, and a dark **hat** on it is "
                "their leader. A pyramid has its holder's colour, and their shape on top. Bare stone is "
                "nobody's."
            ),
            say("Take the temple on C4 from Rival."),
            _holds,
            "send C4 leader",
            say("The leader alone is enough, for 3 AP; three workers would cost 9."),
            (
                _too_few_ap(_ap_to_outnumber, "send A4 3"),
                Mistake(
                    lambda attempt: len(set(strengths(attempt.state, _TEMPLE))) == 1,
                    say("That is a tie, in which nobody holds the temple. You need one more."),
                    "send C4 2",
                ),
            ),
        ),
        Lesson(
            say("Dig", context="a lesson's title"),
            prepared(TIKAL, _FIRST),
            say(
                "For 2 AP, a figure on a temple **digs** its value up by 1. One figure, even the leader, can "
                "do that once in a turn; two or more can dig one temple twice in a turn, and no more."
            ),
            "",
            say("Raise the temple on C4 from 2 to 4 in this turn."),
            lambda attempt: attempt.state.values[_TEMPLE] == 4,
            "send C4 2; dig C4; dig C4",
            say(
                "It now pays 4 at every scoring, but to whoever holds it then. A temple can reach 10, but "
                "only a few can have each high value."
            ),
            (
                Mistake(
                    lambda attempt: bool(attempt.state.guarded >> _TEMPLE & 1),
                    GUARD_SPOILS_DIGGING,
                    "send C4; guard C4",
                ),
                _too_few_ap(_ap_to_dig, "send A4"),
                Mistake(
                    lambda attempt: _is_alone_after_work(attempt, _TEMPLE),
                    say("One figure digs only once in a turn. Bring a second."),
                    "send C4; dig C4",
                ),
            ),
            verbs=("dig",),
        ),
    ]


def _scoring() -> list[Lesson[State, Action]]:
    dug = f"{_worker_to('C4')}; {_worker_to('C4')}; dig C4; dig C4"
    before_the_volcano = "end; draw 1; place B2 2; end; draw 3; place A3 1; end; draw 5; place D4 2; end"
    return [
        Lesson(
            say("Treasures", context="a lesson's title"),
            prepared(TIKAL, _FIRST, "deploy A5; move A5 B4", _SECOND, _THIRD, "move B4 B3"),
            say(
                "For 3 AP, a figure on a treasure **site** **recovers** a treasure, drawn at random. A "
                "red button can't be undone. As with digging, it takes two figures to do it twice. At "
                "every scoring, one of a kind pays 1, a pair 3, and all three 6. You have a worker on the "
                "site on B3."
            ),
            say(
                "A site is a **pit**, with a golden jar for each treasure left. A player's card has their "
                "points, and in green what they would gain **if scored** now. Below are the workers, camps "
                "and guards that they have left, and their treasures."
            ),
            say("Recover two treasures."),
            lambda attempt: sum(attempt.state.parties[LEARNER].treasures) >= 2,
            "send B3 1; recover B3; recover B3",
            say(
                "A lucky pair, worth 3. For 3 AP you can also **swap** a single treasure for a rival's "
                "single. They can't refuse, but a pair is safe."
            ),
            (
                _too_few_ap(_ap_to_recover, "deploy A5 5"),
                Mistake(
                    lambda attempt: _is_alone_after_work(attempt, _SITE),
                    say("That is one. For a second, another figure must be there."),
                    "recover B3",
                ),
            ),
            verbs=("recover",),
            answers=("find jade",),
        ),
        Lesson(
            say("Camps", context="a lesson's title"),
            prepared(TIKAL, _FIRST, _SECOND, _THIRD),
            say(
                "For 5 AP you set up a **camp** where you have a figure, on plain jungle or an emptied "
                "site. You can deploy there, and jump between your camps and the base camp for 1 AP. Only "
                "you can use it, and you have two for the whole game."
            ),
            say("A **tent** under a player's shape is their camp."),
            say("Set up a camp on the jungle on C5, and deploy a figure there."),
            _deploys_at_camp,
            "send C5 1; camp C5; deploy C5",
            say(
                "That figure came for 1 AP instead of 3. In a real game, keep your camps for far from the "
                "base camp."
            ),
            (
                Mistake(
                    lambda attempt: bool(attempt.state.parties[LEARNER].camps) and not _has_camp(attempt),
                    say("A camp next to the base camp saves next to nothing. Tap Undo, and go to C5."),
                    "send B4 1; camp B4",
                ),
                _too_few_ap(_ap_to_camp, "send A4"),
            ),
            verbs=("camp",),
        ),
        Lesson(
            say("Guards", context="a lesson's title"),
            prepared(TIKAL, _FIRST, dug, _SECOND, "deploy A5 leader; move A5 B4 leader", _THIRD),
            say(
                "You hold the temple of 4 on C4, and Rival's leader is one step away. For 5 AP you can "
                "**guard** a temple that you hold, twice in a game. It is then yours for good, and can't "
                "be dug any more. One figure stays as the guard, and your others there leave the game."
            ),
            say("A **padlock** on top of a pyramid means that it is guarded."),
            say("Make the temple on C4 yours for good."),
            lambda attempt: bool(attempt.state.parties[LEARNER].guards >> _TEMPLE & 1),
            "guard C4",
            say(
                "It pays you at every scoring from now on. In a real game, multiply its value by the "
                "scorings to come: a 5 that pays four times is worth more than a 9 that pays twice."
            ),
            (
                Mistake(
                    lambda attempt: bool(attempt.state.parties[LEARNER].guards),
                    say("That spends one of your two guards on a temple of 1."),
                    "send A4 1; guard A4",
                ),
                Mistake(
                    has_ended, say("Unguarded, the temple can be taken: Rival's leader counts 3."), "end"
                ),
                _too_few_ap(lambda attempt: GUARD_AP + bringing(attempt.state, _TEMPLE, 1), "send A4 2"),
            ),
            verbs=("guard",),
        ),
        Lesson(
            say("The volcano", context="a lesson's title"),
            prepared(TIKAL, _FIRST, _SECOND, dug, _THIRD, before_the_volcano, "draw 12"),
            say(
                "A **volcano** gives everyone a **scoring turn**: 10 AP and no tile. As you end yours, "
                "you score your temples and treasures, so one temple can pay several players in a row. "
                "Rival has two workers on the temple of 4 on C4. The temples of 1 on A4 and B5 are empty."
            ),
            say("The volcano waits at the top right until everyone has scored."),
            say("Score at least 6 points. They are paid when you end your turn."),
            lambda attempt: attempt.state.scores[LEARNER] >= 6,
            "send C4 leader; send A4 1; send B5 1; end",
            say(
                "When all have scored, you place the volcano, which nobody can enter, and have an ordinary "
                "turn. There are three volcanoes, and a fourth scoring after the last tile ends the game."
            ),
            (
                Mistake(
                    has_ended,
                    say(
                        "That is under 6. It takes your leader on C4, for 3 AP, and two points more: both "
                        "empty temples, or one and a dig."
                    ),
                    "send A4 1; end",
                ),
            ),
            verbs=("end",),
        ),
    ]


@cache
def lessons() -> tuple[Lesson[State, Action], ...]:
    return (*_exploring(), *_scoring())
