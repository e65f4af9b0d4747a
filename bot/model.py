"""What the bot remembers. These models are stored as JSON: add fields with defaults, and rename none.

Times on a `Table` are table time (see `bot.tables.uptime`); all others are Unix time.
"""

from datetime import time
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel

from engine.game import OptionValue

MINUTE, HOUR, DAY = 60, 3600, 86400

Pace: TypeAlias = Literal["relaxed", "1 day", "3 days", "7 days"]
Order: TypeAlias = Literal["random", "joined"]
Hints: TypeAlias = Literal["solo", "always", "never"]
Level: TypeAlias = Literal["easy", "normal", "hard"]
Question: TypeAlias = Literal["pause", "abandon"]


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    #: A lobby that never started.
    CANCELLED = "cancelled"


class Setup(BaseModel):
    """What is chosen when a lobby opens."""

    options: dict[str, OptionValue] = {}
    pace: Pace = "relaxed"
    order: Order = "random"
    thread: bool = False
    hints: Hints = "solo"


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
    #: The revision for which a hint was given, and its entries.
    hint: tuple[int, list[str]] | None = None

    @property
    def person(self) -> int | None:
        """Who makes this seat's moves, if it is not the computer."""
        return None if self.level else self.user


class Motion(BaseModel):
    """Something that the players decide together."""

    question: Question
    opened: float
    ayes: list[int] = []


class SeatOffer(BaseModel):
    seat: int
    newcomer: int
    #: Rests only on a missed deadline, and so is void once the seat's player is back.
    while_absent: bool
    made: float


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
    paused_at: float | None = None
    #: The turn that the last skip led to.
    skipped_into: int = 0
    #: Since when the computer has stood in for everyone who is left.
    deserted_at: float | None = None
    #: What the player to move has been sent in this turn.
    reminders: int = 0
    nudged: bool = False
    overdue_told: bool = False
    #: The length of the log before each command that can still be taken back.
    undo_marks: list[int] = []
    motion: Motion | None = None
    offer: SeatOffer | None = None

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.RUNNING)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    def seat_of(self, user: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user == user), None)


class Agenda(NamedTuple):
    """What a table waits for. Stored beside it, so that finding due tables reads no others."""

    person: int | None
    computer: bool
    alarm: float | None


class Where(NamedTuple):
    """A table: the one with this id in the channel, or else the channel's latest."""

    channel: int
    table: int | None = None


class Kind(StrEnum):
    #: The lobby, or the board in mid-turn.
    BOARD = "board"
    #: A finished turn: entries `start` to `stop` of the log.
    SUMMARY = "summary"
    SCORING = "scoring"
    #: The next player's board, with the recap and the ping.
    HANDOVER = "handover"
    RESULT = "result"
    NEWS = "news"
    #: News that takes the place of the lobby or the live board.
    CLOSING = "closing"
    OVERDUE = "overdue"
    MOTION = "motion"
    OFFER = "offer"
    #: For one person, when and where their settings say.
    PING = "ping"
    REMINDER = "reminder"
    NUDGE = "nudge"


PERSONAL = (Kind.PING, Kind.REMINDER, Kind.NUDGE)


class Notice(BaseModel):
    """Something that must be announced. It is stored with its cause, and deleted once it has arrived."""

    id: int = 0
    kind: Kind
    #: Plain text, escaped when it is sent.
    text: str = ""
    user: int | None = None
    start: int = 0
    stop: int = 0
    turn: int = 0
    revision: int = 0
    #: The command that caused it, whose reply may carry it.
    request: int | None = None
    attempts: int = 0
    #: Of a handover: its ping has gone ahead by DM.
    pinged: bool = False


class Preferences(BaseModel):
    notify: Literal["channel", "dm"] = "channel"
    #: 0 for no reminders.
    remind_hours: int = 24
    timezone: str = "UTC"
    quiet: tuple[time, time] | None = None
    away_until: float | None = None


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
