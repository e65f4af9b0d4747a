"""What the bot remembers. These models are stored as JSON: add fields with defaults, and rename none.

Times on a `Table` are table time (see `bot.tables.deadlines.table_time`); all others are Unix time.
"""

import json
from datetime import date, time
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, TypeAdapter

from bot.names import told_apart
from engine.game import OptionValue

MINUTE, HOUR, DAY = 60, 3600, 86400

Pace: TypeAlias = Literal["relaxed", "1 day", "3 days", "7 days"]
Order: TypeAlias = Literal["random", "joined"]
Hints: TypeAlias = Literal["solo", "always", "never"]
Level: TypeAlias = Literal["easy", "normal", "hard", "expert"]
View: TypeAlias = Literal["picture", "text"]
WhenOverdue: TypeAlias = Literal["wait", "skip", "computer"]
#: What a vote is on: one of these, the last with a turn's number after it; or an entry of the log that needs
#: everyone's agreement.
PAUSE, ABANDON, REWIND = "pause", "abandon", "rewind"
#: The server of a table that is in someone's DM with the bot.
NO_SERVER = 0


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    #: A lobby that never started.
    CANCELLED = "cancelled"


_LEVEL: TypeAdapter[Level] = TypeAdapter(Level)


def read_level(text: str) -> Level:
    """Raises `ValueError`."""
    return _LEVEL.validate_python(text)


class Setup(BaseModel):
    """What is chosen when a lobby opens."""

    options: dict[str, OptionValue] = {}
    pace: Pace = "relaxed"
    order: Order = "random"
    thread: bool = False
    hints: Hints = "solo"
    #: An option for two players that was asked for by name, and so keeps the lobby to two.
    for_two: str = ""
    name: str = ""
    #: Whether it is to be rated if it can be.
    rated: bool = True
    #: What the bot does at a deadline.
    overdue: WhenOverdue = "wait"
    invited_only: bool = False

    @property
    def is_for_rating(self) -> bool:
        return self.rated and self.hints != "always"


class Person(BaseModel):
    """Someone as they were called at the time."""

    #: None for a computer, and for someone whose data was erased.
    user: int | None = None
    name: str


ANONYMOUS = Person(name="Anonymous")
#: The id of someone whom a notice of database format 1 knew only by name.
UNKNOWN_USER = 0


class Seat(BaseModel):
    name: str
    #: The person in the seat; None for a computer, and for someone whose data was erased.
    user: int | None = None
    #: Whose result it is: who had the seat at the start, so that giving it away escapes no loss.
    owner: int | None = None
    #: Set while the computer plays the seat, as its own or as a stand-in.
    level: Level | None = None
    #: Has missed a deadline, and not moved since.
    lapsed: bool = False
    #: The turns that the bot has skipped since this person last finished one.
    skips: int = 0
    #: Was found to have left the server, and has not moved since.
    has_left: bool = False
    #: The length of the log when this person last finished a turn: where a recap begins.
    seen: int = 0
    #: The turns that this person has finished, and the time they took.
    turns: int = 0
    seconds: float = 0
    #: The auction's number and the secret limit.
    autobid: tuple[int, int] | None = None
    #: The entries of each command of a private plan, and a count of its changes.
    plan: list[list[str]] = []
    plan_version: int = 0
    #: What the plan gained and cost when its player last changed it.
    plan_outcome: list[int] = []
    #: A plan that was played in this turn, which Undo brings back, with the length of the log before it.
    played_plan: tuple[int, list[list[str]]] | None = None
    #: The revision for which a hint was given, and its entries.
    hint: tuple[int, list[str]] | None = None

    def set_plan(self, plan: list[list[str]]) -> None:
        self.plan, self.played_plan = plan, None
        self.plan_version += 1

    @property
    def person(self) -> int | None:
        """Who makes this seat's moves, if it is not the computer."""
        return None if self.level else self.user


class Vote(BaseModel):
    """Something that the players decide together."""

    question: str
    opened: float
    ayes: list[int] = []


def rewind_turn(question: str) -> int | None:
    """The turn to whose start a vote would go back, if it is on a rewind."""
    verb, _, turn = question.partition(" ")
    return int(turn) if verb == REWIND else None


def is_entry(question: str) -> bool:
    return question.partition(" ")[0] not in (PAUSE, ABANDON, REWIND)


class Invitation(BaseModel):
    person: Person
    by: Person
    state: Literal["open", "accepted", "declined", "withdrawn"] = "open"


class Place(BaseModel, frozen=True):
    """What kind of channel a table is in."""

    #: The channel above it, if it is a thread.
    parent: int | None = None
    is_private_thread: bool = False
    #: A thread that the bot opened for a game.
    is_own_thread: bool = False


class LeagueGame(BaseModel):
    """Which game of which league a table is."""

    league: int
    title: str
    round: int
    number: int
    #: By seat, how many of its entrant's changes the table has followed.
    followed: list[int]
    rewinds: int = 0


class SeatOffer(BaseModel):
    seat: int
    newcomer: int
    #: Rests only on a missed deadline, and so is void once the seat's player is back.
    while_absent: bool
    made: float


class Prompt(BaseModel, frozen=True):
    """Something that waits for an answer. It has one message, which is kept true, and closed with it."""

    kind: Literal["vote", "offer", "overdue", "stand-in", "invitation"]
    #: A vote's question; an invitation's index; the seat of the others.
    about: str | int
    #: What tells it from an earlier one: when it was made, or the table's turn.
    since: float = 0


class Table(BaseModel):
    id: int = 0
    guild: int
    channel: int
    game: str
    status: Status = Status.LOBBY
    #: Rises whenever the lobby or the position changes.
    revision: int = 0
    setup: Setup
    seats: list[Seat] = []
    rated: bool = False
    imported: bool = False
    #: Rises whenever a player is called to move; a notice from an earlier turn is out of date.
    turn: int = 0
    #: When the turn (or the lobby) began, and when its player last did something.
    turn_started: float = 0
    last_action: float = 0
    #: The longest that the log has been in this turn, and when it got so long. None in an older table.
    furthest: int = 0
    last_progress: float | None = None
    paused_at: float | None = None
    #: Since when the computer has stood in for everyone who is left.
    deserted_at: float | None = None
    #: What the player to move has been sent in this turn.
    reminders: int = 0
    nudged: bool = False
    overdue_told: bool = False
    #: The length of the log before each command that can still be taken back.
    undo_marks: list[int] = []
    votes: list[Vote] = []
    offer: SeatOffer | None = None
    #: (seat, time) of the last day's votes and offers, which ping others. A moderator's seat is None.
    asked: list[tuple[int | None, float]] = []
    #: It was closed because its channel was deleted, or the bot removed from the server.
    channel_gone: bool = False
    #: Those who have given up a seat to a newcomer, so that their turns can be told under their names.
    former_players: list[Person] = []
    #: None in a table from before database format 3.
    place: Place | None = None
    #: Who opened the lobby, until they leave it; and who typed its name.
    opener: int | None = None
    named_by: int | None = None
    invitations: list[Invitation] = []
    #: Whether the game begins when the last who is invited accepts.
    starts_itself: bool = False
    #: Those who were removed from the lobby, and need an invitation to come back.
    removed: list[int] = []
    #: The turns to whose start the game has gone back.
    rewinds: list[int] = []
    #: The entries of chance that rewinds have taken back, and which come again in this order. A secret.
    draws_to_come: list[str] = []
    league: LeagueGame | None = None

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.RUNNING)

    @property
    def names(self) -> tuple[str, ...]:
        return told_apart(tuple(seat.name for seat in self.seats))

    @property
    def invited(self) -> list[Invitation]:
        """Those that wait for an answer."""
        return [each for each in self.invitations if each.state == "open"]

    def holder(self, seat: int) -> Person:
        return Person(user=self.seats[seat].user, name=self.names[seat])

    def seat_of(self, user: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user == user), None)


#: The fields of a `Table` that are stored beside its JSON.
IN_COLUMNS = {"id", "guild", "channel", "game", "status"}


class Agenda(NamedTuple):
    """What a table waits for. Stored beside it, so that finding due tables reads no others."""

    person: int | None
    computer: bool
    alarm: float | None
    #: When a running game counts as stalled.
    stalls_at: float | None = None


class Where(NamedTuple):
    """A table: the one with this id in the channel, or else the channel's latest."""

    channel: int
    table: int | None = None


class TableRow(NamedTuple):
    """A table as it is stored, which can be listed even if it is damaged."""

    id: int
    guild: int
    channel: int
    game: str
    status: str
    body: str
    person: int | None
    board_message: int | None
    board_notice: int
    blocked: bool

    def table(self) -> Table:
        """Raises `ValueError` if the row is damaged."""
        body = json.loads(self.body)
        if not isinstance(body, dict):
            raise ValueError("the table's body is no JSON object")
        return Table.model_validate(body | {name: getattr(self, name) for name in IN_COLUMNS})


class PlayedBy(StrEnum):
    PERSON = "person"
    #: In a seat of its own, and in a person's.
    COMPUTER = "computer"
    STAND_IN = "stand-in"
    SKIP = "skip"
    AUTOBID = "autobid"
    #: The table, for a seat that has no choice or has resigned.
    TABLE = "table"


class TurnPart(NamedTuple):
    """Who made the entries `start` to `stop` of a log. A turn has one part, unless it changed hands."""

    start: int
    stop: int
    seat: int
    played_by: PlayedBy
    #: Who had the seat then; None for a computer, and for someone whose data was erased.
    user: int | None
    #: When its last entry was made.
    at: float


class SeatResult(NamedTuple):
    """How a seat did in a finished game."""

    seat: int
    #: Whose result it is; None for a computer, and for someone whose data was erased.
    user: int | None
    points: int
    #: 1 for the winners. Seats that tie share a place, and those that resigned come after all others.
    place: int
    resigned: bool


class PastGame(NamedTuple):
    """A finished game, with its result by seat."""

    row: TableRow
    results: list[SeatResult]


class Preferences(BaseModel):
    notify: Literal["channel", "dm"] = "channel"
    view: View = "picture"
    #: 0 for no reminders.
    remind_hours: int = 24
    timezone: str = "UTC"
    quiet: tuple[time, time] | None = None
    away_until: float | None = None
    #: The day that `away_until` begins, as it was asked for, so that a new time zone keeps the day.
    away_day: date | None = None


class Progress(BaseModel):
    """How far someone has come with a game's lessons."""

    #: The index of the lesson; after the last, their number.
    lesson: int = 0
    #: The entries of each move that they have tried in it.
    moves: list[list[str]] = []
    #: Changes with every move, so that a button of an earlier position is known.
    stamp: int = 0


class Announcing(BaseModel):
    """Where a server hears of new tables and results."""

    channel: int | None = None
    role: int | None = None
    #: The hours in which the role's ping waits.
    timezone: str = "UTC"
    quiet: tuple[time, time] | None = None
    #: When the role was last pinged, or is about to be.
    pinged: list[float] = []


class Stats(NamedTuple):
    """One person's results in one game on one server."""

    user: int
    games: int = 0
    wins: int = 0
    turns: int = 0
    seconds: float = 0
    #: None until a rated game has ended.
    mu: float | None = None
    sigma: float | None = None
