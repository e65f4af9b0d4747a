"""A first game of Tikal, one idea at a time."""

from functools import cache
from typing import TypeAlias

from engine.history import History, actions_of
from engine.tikal.game import TIKAL
from engine.tikal.rules.actions import Action, Place
from engine.tikal.rules.board import HEXES
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.state import RESERVE, State
from engine.words import say
from render.wording.lessons import LEARNER, Lesson, Mistake, has_ended, prepared

Attempt: TypeAlias = History[State, Action]

_TEMPLE, _SITE, _CLEARING = HEXES["C4"], HEXES["B3"], HEXES["C5"]
_FIRST = "draw 2; place C4 0"
_SECOND, _THIRD = "end; draw 4; place B3 0", "end; draw 6; place C5 0"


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


def _exploring() -> list[Lesson[State, Action]]:
    return [
        Lesson(
            say("Place a tile", context="a lesson's title"),
            prepared(TIKAL, "draw 2"),
            say(
                "You lead an expedition, and the most points win. Each turn begins with a drawn tile, which "
                "you put next to the explored hexes, turned as you like. Its sides have **stones**. Where "
                "two tiles meet, their stones add up to the **action points (AP)** that it costs to cross; "
                "with none, there is no way. A new tile needs a way. B4 already has one stone towards each "
                "free hex."
            ),
            say(
                "The tile is at the top right. A brown road is a way, and the dots on it are the stones, "
                "black or white alike. The tents are the base camp, where figures come in. A number on a "
                "pyramid is a temple's value."
            ),
            say(
                "Place the temple so that it costs 1 AP from B4: turn a side without stones to B4. Choose a "
                "hex, then a turning; “B4:1” means 1 AP from B4."
            ),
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
                        "of its own towards B3, C4 and C5. Tap Undo, and turn a bare side to it."
                    ),
                    "place B3 0",
                ),
            ),
        ),
        Lesson(
            say("Hold a temple", context="a lesson's title"),
            prepared(TIKAL, _FIRST),
            say(
                "After the tile you have **10 AP**; those that you don't spend are lost. **Deploying** one "
                "of your 18 workers from your **reserve** to the base camp costs 1 AP, and then it moves "
                "along the ways. Points are scored four times in a game, and each time a temple pays its "
                "**value** to whoever holds it. Digging, guards and the leader come later."
            ),
            say(
                "A tag such as “3 AP” is the whole cost of getting there. You are **Red**, the triangle, and "
                "Rival is the blue diamond."
            ),
            say("Hold the temple of 2 on C4. Choose the hex, then who goes."),
            _holds,
            "send C4 1",
            say("The bot finds the cheapest way for you. Figures never block each other."),
            (
                Mistake(
                    lambda attempt: _holds(attempt, "A4") or _holds(attempt, "B5"),
                    say("You hold a temple of 1. That on C4 costs the same to reach, and pays 2."),
                    "send A4 1",
                ),
                Mistake(has_ended, say("A figure must stand on the temple's own hex."), "deploy A5; end"),
            ),
        ),
        Lesson(
            say("Strength", context="a lesson's title"),
            prepared(TIKAL, _FIRST, _SECOND, _worker_to("C4"), _worker_to("C4"), _THIRD),
            say(
                "A temple is held by whoever is **strongest** on its hex. A worker counts 1, and your one "
                "**leader** counts 3. In a tie, nobody holds it. Rival has two workers on C4."
            ),
            say(
                "The number on a player's shape is their strength there; a **star** on it is their leader. A "
                "**crown** marks who holds the temple."
            ),
            say("Take the temple on C4 from Rival."),
            _holds,
            "deploy A5 leader; go A5 C4 leader",
            say("The leader alone is enough, for 3 AP; three workers would cost 9."),
            (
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
                    lambda attempt: _is_alone_after_work(attempt, _TEMPLE),
                    say("One figure digs only once in a turn. Bring a second."),
                    "send C4 1; dig C4",
                ),
            ),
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
                "For 3 AP, a figure on a **site**, a hex with a chest, **recovers** a treasure, drawn at "
                "random. As with digging, it takes two figures to do it twice. At every scoring, one "
                "treasure of a kind pays 1, a pair 3, and all three 6. You have a worker on the site on B3."
            ),
            say(
                "A chest has a gold piece for each treasure left. Each player's line has their points, what "
                "they would gain **if scored** now, the workers, camps and guards that they have left, and "
                "their treasures. A **red button** is final: a real game can't undo a treasure that has been "
                "seen."
            ),
            say("Recover two treasures."),
            lambda attempt: sum(attempt.state.parties[LEARNER].treasures) >= 2,
            "send B3 1; recover B3; recover B3",
            say(
                "A lucky pair, worth 3. For 3 AP you can also **swap** a single treasure for a rival's "
                "single. They can't refuse, but a pair is safe."
            ),
            (
                Mistake(
                    lambda attempt: _is_alone_after_work(attempt, _SITE),
                    say("That is one. For a second, another figure must be there."),
                    "recover B3",
                ),
            ),
            answers=("find jade",),
            shows_players=True,
        ),
        Lesson(
            say("Camps", context="a lesson's title"),
            prepared(TIKAL, _FIRST, _SECOND, _THIRD),
            say(
                "The jungle grows away from the base camp. For 5 AP you set up a **camp** where you have a "
                "figure, on plain jungle or an emptied site. You can deploy there, and jump between your "
                "camps and the base camp for 1 AP. Only you can use it, and you have two for the whole game."
            ),
            say("A tent with a player's shape is their camp."),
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
            ),
        ),
        Lesson(
            say("Guards", context="a lesson's title"),
            prepared(TIKAL, _FIRST, dug, _SECOND, "deploy A5 leader; move A5 B4 leader", _THIRD),
            say(
                "You hold the temple of 4 on C4 with two workers, and Rival's leader is one step away. For 5 "
                "AP you can **guard** a temple that you hold, twice in a game. It is then yours for good, "
                "and can't be dug any more. One figure stays as the guard, and your others there leave the "
                "game."
            ),
            say("A **padlock** marks a guarded temple."),
            say("Make the temple on C4 yours for good."),
            lambda attempt: bool(attempt.state.parties[LEARNER].guards >> _TEMPLE & 1),
            "guard C4",
            say("It pays you at every scoring from now on. In a real game, wait for a temple of 7 or more."),
            (
                Mistake(
                    lambda attempt: bool(attempt.state.parties[LEARNER].guards),
                    say("That spends one of your two guards on a temple of 1."),
                    "send A4 1; guard A4",
                ),
                Mistake(
                    has_ended, say("Unguarded, the temple can be taken: Rival's leader counts 3."), "end"
                ),
            ),
        ),
        Lesson(
            say("The volcano", context="a lesson's title"),
            prepared(TIKAL, _FIRST, _SECOND, dug, _THIRD, before_the_volcano, "draw 12"),
            say(
                "You have drawn a **volcano**, so everyone gets a **scoring turn**: 10 AP and no tile. As "
                "you end yours, you score your temples and treasures. Each player moves just before they "
                "score, so one temple can pay several players. Rival has two workers on the temple of 4 on "
                "C4; the temples of 1 on A4 and B5 are empty."
            ),
            "",
            say("Score at least 6 points. They are paid when you end your turn."),
            lambda attempt: attempt.state.scores[LEARNER] >= 6,
            "deploy A5 leader; go A5 C4 leader; send A4 1; send B5 1; end",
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
            shows_players=True,
        ),
    ]


@cache
def lessons() -> tuple[Lesson[State, Action], ...]:
    return (*_exploring(), *_scoring())
