"""What the bot remembers of a league. Stored as JSON: add fields with defaults, and rename none."""

from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel

from bot.model import Person, SeatResult, Setup, Status
from bot.names import told_apart

FEWEST_PEOPLE, MOST_PEOPLE, MOST_ROUNDS = 4, 64, 12

LeaguePace: TypeAlias = Literal["1 day", "3 days", "7 days"]
#: Why a game does not count.
Loss: TypeAlias = Literal["voided", "deserted", "deleted", "damaged", "cut off"]


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    #: Ended before it began, or its channel is gone.
    CANCELLED = "cancelled"


class Entrant(BaseModel):
    """One line of the standings, and who has it now."""

    person: Person
    withdrawn: bool = False
    #: Those whom the organiser has replaced, and who is asked to take over.
    predecessors: list[Person] = []
    offered_to: Person | None = None
    #: Rises with each withdrawal and replacement, which the entrant's game must follow.
    changes: int = 0


class Fixture(BaseModel):
    """A game that is planned, and how far its opening has come."""

    round: int
    number: int
    #: By seat, the indexes of the entrants.
    entrants: list[int]
    #: The message from which its thread starts. Discord gives both one id, so there can't be a second thread.
    card: int | None = None
    spoilt_cards: int = 0
    table: int | None = None
    #: What the league has decided. The table itself tells of any other loss.
    loss: Loss | None = None


class Call(BaseModel):
    """A ping yet to be sent: the offer of an entrant's place, or else that Discord refuses the games."""

    user: int
    entrant: int | None = None
    #: What tells it from an earlier one.
    number: int


class League(BaseModel):
    id: int = 0
    guild: int
    channel: int
    stage: Stage = Stage.SIGN_UP
    name: str
    season: int = 1
    game: str
    setup: Setup
    size: int
    rounds: int
    seed: int = 0
    organiser: Person
    entrants: list[Entrant] = []
    fixtures: list[Fixture] = []
    #: The rounds to come, and the entrants for whom they were planned.
    to_come: list[list[list[int]]] = []
    planned_for: list[int] = []
    calls: list[Call] = []
    #: Whether Discord has refused to open a game, and has opened none since.
    is_refused: bool = False
    next_season: int | None = None
    #: The sign-up message, which becomes the standings, and the podium's; each with the revision shown.
    message: int | None = None
    shown: int = -1
    podium: int | None = None
    podium_shown: int = -1

    @property
    def title(self) -> str:
        return self.name + f", season {self.season}" * (self.season > 1)

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.RUNNING)

    @property
    def round(self) -> int:
        """The latest that has begun; 0 before the first."""
        return self.fixtures[-1].round if self.fixtures else 0

    @property
    def names(self) -> tuple[str, ...]:
        return told_apart(tuple(entrant.person.name for entrant in self.entrants), "no.")

    @property
    def active(self) -> list[int]:
        return [index for index, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    def entrant_of(self, user: int) -> int | None:
        return next((index for index, each in enumerate(self.entrants) if each.person.user == user), None)


class Outcome(NamedTuple):
    """What is stored of a league's table."""

    channel: int
    status: Status
    loss: Loss | None
    results: list[SeatResult]
    #: The seats in which the computer played more turns than a person.
    stood_in: frozenset[int]


class Season(NamedTuple):
    """A league with its games, at one moment."""

    league: League
    #: Rises with every change of the league, and when one of its games ends.
    revision: int
    #: Failures in a row.
    attempts: int
    #: By table.
    outcomes: dict[int, Outcome]

    def outcome(self, fixture: Fixture) -> Outcome | None:
        return self.outcomes.get(fixture.table or 0)

    def loss(self, fixture: Fixture) -> Loss | None:
        if fixture.loss or fixture.table is None:
            return fixture.loss
        outcome = self.outcome(fixture)
        # A rescue of a damaged database can lose a whole table.
        return outcome.loss if outcome else "damaged"

    def is_settled(self, fixture: Fixture) -> bool:
        outcome = self.outcome(fixture)
        return bool(self.loss(fixture) or (outcome and outcome.status is Status.FINISHED))

    @property
    def unsettled(self) -> list[Fixture]:
        return [fixture for fixture in self.league.fixtures if not self.is_settled(fixture)]
