"""The one protocol through which the text knows a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from engine.game import A, Award, OptionValue, S
from engine.history import Step
from engine.words import Message, Text
from render.scene import Scene
from render.wording.deeds import Deed
from render.wording.lessons import Lesson

Names: TypeAlias = Sequence[Text]


class HelpPage(NamedTuple):
    title: Text
    text: Text
    #: Its diagram.
    scene: Scene | None
    #: Whether it is followed by the options of the table at which it is read.
    tells_options: bool = False


@dataclass(frozen=True)
class Narrator(Generic[S, A]):
    #: What happened in a run of steps that holds no resignation.
    deeds: Callable[[Sequence[Step[S, A]], Names], list[Deed]]
    #: Whose move it is and what is due, in a game that is not over. It holds no markup.
    status: Callable[[S, Names], Text]
    #: How far the game has come: "period 1, round 3".
    progress: Callable[[S], Text]
    #: From the position before an `end` that scores: the scoring's title and the seats that it pays.
    scoring: Callable[[S, Names], tuple[Text, Sequence[int]]]
    #: Who an award pays and why, as the items of a list.
    award: Callable[[S, Award, Names], list[Text]]
    #: What an award is for: "the temple on A4".
    subject: Callable[[Award], Text]
    #: From (state, one of its awards, one of an earlier position): whether they are for the same thing.
    is_same_subject: Callable[[S, Award, Award], bool]
    #: Says that a `subject` is held by a `lead` that `was` smaller: "the temple on A4, by a lead in…".
    greater_lead: Message
    #: Says that so many `points` came from a source: "12 from guarded temples". Its keys are the kinds of
    #: award, and those of `engine.coach.point_sources` for points that are paid or spent outside a scoring.
    sources: Mapping[str, Message]
    #: One or two sentences on what the next scoring pays for.
    what_pays: Callable[[S], Text]
    #: For each of `Game.merits` after the points, a sentence that says that it decided, `won` to `lost`.
    tie_breaks: tuple[Message, ...]
    #: The board in a sentence or two, without names or markup.
    glance: Callable[[S], Text]
    #: For the text view: one seat's pieces as the items of a list, the paragraphs that describe
    #: everything else, and those that describe one place and its surroundings.
    holdings: Callable[[S, int], list[Text]]
    board: Callable[[S, Names], Text]
    close_up: Callable[[S, Names, str], Text]
    #: What is left in the box, which the picture leaves out, as the items of a list.
    supply: Callable[[S, Names], list[Text]]
    #: A table's options in plain words, each a sentence.
    options: Callable[[Mapping[str, OptionValue]], list[Text]]
    #: By option and value, the label of a button that shows that choice: "Auction: yes".
    option_labels: Mapping[str, Mapping[OptionValue, Message]]
    lessons: Callable[[], tuple[Lesson[S, A], ...]]
    help_pages: Callable[[], tuple[HelpPage, ...]]
    #: What every action costs, as a list.
    ap_table: Text
    #: What to do in a first turn that begins in this position, in one sentence.
    first_turn: Callable[[S], Text]
    #: About how many turns a game of so many players has, bids included.
    length: Callable[[int, Mapping[str, OptionValue]], int]
    #: The kinds of award that nobody can take from their holder.
    settled: tuple[str, ...] = ()
    #: From (state, seat): how many more scorings will pay such an award.
    scorings_left: Callable[[S, int], int] = lambda state, seat: 1
    #: From the start of a turn and its last position: says so if ending it there ends the period or the game,
    #: or brings that nearer.
    ending: Callable[[S, S], Text] = lambda start, state: ""
    #: From the ends of a turn and of a better one, and the seat: what the better one has more of, that no
    #: scoring pays for. Each is a sentence.
    advantages: Callable[[S, S, int], list[Text]] = lambda played, better, seat: []
    #: What an `Agreed` entry does, to follow "would like to".
    proposal: Callable[[A], Text] = lambda action: ""
    #: The label of the button that proposes one such entry.
    proposal_label: Callable[[A], Text] = lambda action: ""
    #: The label of the button that leads to those entries.
    proposals_label: Text = ""
