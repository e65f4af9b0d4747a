"""The one protocol through which the text knows a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from engine.game import A, Award, OptionValue, S
from engine.history import Step
from render.scene import Scene
from render.wording.lessons import Lesson
from render.wording.prose import Told

Names: TypeAlias = Sequence[str]


class HelpPage(NamedTuple):
    title: str
    text: str
    #: Its diagram.
    scene: Scene | None
    #: Whether it is followed by the options of the table at which it is read.
    tells_options: bool = False


@dataclass(frozen=True)
class Narrator(Generic[S, A]):
    #: What happened in a run of steps that holds no resignation.
    clauses: Callable[[Sequence[Step[S, A]], Names], list[Told]]
    #: Whose move it is and what is due, in a game that is not over. Plain text.
    status: Callable[[S, Names], str]
    #: How far the game has come: "period 1, round 3".
    progress: Callable[[S], str]
    #: From the position before an `end` that scores: the scoring's title and the seats that it pays.
    scoring: Callable[[S, Names], tuple[str, Sequence[int]]]
    #: Who an award pays and why, as the items of a list.
    award: Callable[[S, Award, Names], list[str]]
    #: What an award is for: "the temple on A4".
    subject: Callable[[Award], str]
    #: From (state, one of its awards, one of an earlier position): whether they are for the same thing.
    is_same_subject: Callable[[S, Award, Award], bool]
    #: What the claims on a place are called, and the points that a step pays or costs outside a scoring.
    claim: str
    direct_points: str
    #: By kind of award, what such points come from: "guarded temples".
    sources: Mapping[str, str]
    #: One or two sentences on what the next scoring pays for.
    what_pays: Callable[[S], str]
    #: What each of `Game.merits` after the points compares.
    tie_breaks: tuple[str, ...]
    #: The board in a sentence or two of plain text, without names.
    glance: Callable[[S], str]
    #: For the text view: one seat's pieces as the items of a list, the lines that describe
    #: everything else, and those that describe one place and its surroundings.
    holdings: Callable[[S, int], list[str]]
    board: Callable[[S, Names], list[str]]
    close_up: Callable[[S, Names, str], list[str]]
    #: What is left in the box, which the picture leaves out, as the items of a list.
    supply: Callable[[S, Names], list[str]]
    #: A table's options in plain words, each a sentence.
    options: Callable[[Mapping[str, OptionValue]], list[str]]
    lessons: Callable[[], tuple[Lesson[S, A], ...]]
    help_pages: Callable[[], tuple[HelpPage, ...]]
    #: What every action costs, as a list.
    ap_table: str
    #: What to do in a first turn that begins in this position, in one sentence.
    first_turn: Callable[[S], str]
    #: About how many turns a game of so many players has, bids included.
    length: Callable[[int, Mapping[str, OptionValue]], int]
    #: The kinds of award that nobody can take from their holder.
    settled: tuple[str, ...] = ()
    #: What an `Agreed` entry does, to follow "would like to".
    proposal: Callable[[A], str] = str
    #: The label of the button that leads to those entries.
    proposals_label: str = "Propose"
