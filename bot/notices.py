"""What a table has to announce, as facts. They are worded only when they are sent, in bot/chat.

A notice is stored as JSON with the change that caused it, and deleted once it has arrived: add kinds, and
fields with defaults, and rename none. People are named only by fields of type `Person`, which erasure finds.
"""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

from bot.model import Level, Person, Prompt


class BoardChanged(BaseModel):
    """The lobby, or the board in mid-turn."""

    kind: Literal["board"] = "board"
    revision: int
    #: The phrases of a command that a draw cut short.
    left_undone: list[str] = []


class TookBack(BaseModel):
    kind: Literal["took back"] = "took back"
    revision: int
    by: Person
    entries: list[str]


class TurnEnded(BaseModel):
    """Entries `start` to `stop` of the log."""

    kind: Literal["summary"] = "summary"
    start: int
    stop: int
    left_undone: list[str] = []


class TurnSkipped(BaseModel):
    kind: Literal["skipped"] = "skipped"
    start: int
    stop: int
    #: None if the bot did it, at the deadline.
    by: Person | None
    player: Person


class Scored(BaseModel):
    kind: Literal["scoring"] = "scoring"
    #: The index in the log of the `end` that brought it.
    entry: int


class GameBegan(BaseModel):
    kind: Literal["began"] = "began"
    #: The length of an imported game's log.
    imported_entries: int | None = None


class GameOver(BaseModel):
    kind: Literal["result"] = "result"


class LobbyClosed(BaseModel):
    kind: Literal["lobby closed"] = "lobby closed"
    cause: Literal["empty", "expired", "called off"]
    by: Person | None = None


class Invited(BaseModel):
    kind: Literal["invited"] = "invited"
    #: Its index among the table's invitations.
    invitation: int


class Removed(BaseModel):
    """From a lobby."""

    kind: Literal["removed"] = "removed"
    by: Person
    player: Person


class Rewound(BaseModel):
    kind: Literal["rewound"] = "rewound"
    turn: int
    #: Whether anything that had been drawn was taken back.
    with_draws: bool


class Deserted(BaseModel):
    kind: Literal["deserted"] = "deserted"


class VoteAsked(BaseModel):
    """A vote has opened, or who must still agree has changed."""

    kind: Literal["vote"] = "vote"
    #: Which `Vote` it is.
    question: str
    opened: float


class VoteRefused(BaseModel):
    kind: Literal["vote refused"] = "vote refused"
    question: str
    #: None for the computer.
    by: Person | None = None


class EntryAgreed(BaseModel):
    kind: Literal["agreed"] = "agreed"
    entry: str


class PromptClosed(BaseModel):
    kind: Literal["prompt closed"] = "prompt closed"
    prompt: Prompt


class Resigned(BaseModel):
    """In someone else's turn, which goes on."""

    kind: Literal["resigned"] = "resigned"
    player: Person


class Restored(BaseModel):
    """The database is a backup, older than what the channel has seen."""

    kind: Literal["restored"] = "restored"


class Paused(BaseModel):
    kind: Literal["paused"] = "paused"
    #: None if the players agreed.
    moderator: Person | None = None


class Resumed(BaseModel):
    kind: Literal["resumed"] = "resumed"
    by: Person


class Abandoned(BaseModel):
    """By agreement, unless someone is named."""

    kind: Literal["abandoned"] = "abandoned"
    moderator: Person | None = None
    #: Someone whom an import had seated without asking.
    unwilling: Person | None = None


class StandInCalled(BaseModel):
    kind: Literal["stand-in"] = "stand-in"
    player: Person
    level: Level
    #: Whether that leaves no person playing.
    deserted: bool = False
    #: Whether someone else called it, so that the player has yet to hear of it.
    by_another: bool = False


class SeatReclaimed(BaseModel):
    kind: Literal["reclaimed"] = "reclaimed"
    player: Person


class SeatOffered(BaseModel):
    kind: Literal["offer"] = "offer"
    #: The newcomer.
    user: int
    seat: int
    by: Person


class OfferDeclined(BaseModel):
    kind: Literal["declined"] = "declined"
    by: Person
    player: Person


class SeatTaken(BaseModel):
    kind: Literal["seat taken"] = "seat taken"
    by: Person
    player: Person


class PlayerErased(BaseModel):
    kind: Literal["erased"] = "erased"
    seat: int


class AboutTurn(BaseModel):
    """It matters only while the table still waits for this person in this turn."""

    user: int
    turn: int


class Handover(AboutTurn):
    """The next player's board, with the recap and the ping."""

    kind: Literal["handover"] = "handover"
    #: Its ping has gone ahead by DM.
    pinged: bool = False


class Overdue(AboutTurn):
    kind: Literal["overdue"] = "overdue"


class Personal(BaseModel):
    """For one person, when and where their settings say."""

    user: int
    #: It comes in the channel because a DM was refused.
    dm_closed: bool = False


class Ping(AboutTurn, Personal):
    kind: Literal["ping"] = "ping"


class Reminder(AboutTurn, Personal):
    kind: Literal["reminder"] = "reminder"


class Nudge(AboutTurn, Personal):
    kind: Literal["nudge"] = "nudge"


class Called(Personal):
    """The ping of a prompt, for someone who was not to be pinged in the channel when it went out."""

    kind: Literal["called"] = "called"
    prompt: Prompt


class Declined(Personal):
    """For the lobby's keeper."""

    kind: Literal["invitation declined"] = "invitation declined"
    by: Person


class Missed(Personal):
    """The bot has skipped this person's turn."""

    kind: Literal["missed"] = "missed"


class Aside(BaseModel):
    """It goes its own way, as a rule to another channel: if it fails, the table's other notices go on."""

    channel: int


class CardChanged(Aside):
    """A card is one message that tells of a table elsewhere, and is kept true."""

    kind: Literal["card"] = "card"
    #: To be pinged by the card's first message.
    role: int | None = None


class RoleCalled(Aside):
    """The ping for a new table that did not come with a card."""

    kind: Literal["role called"] = "role called"
    role: int


class ResultTold(Aside):
    kind: Literal["result told"] = "result told"


class ThreadRenamed(Aside):
    kind: Literal["thread renamed"] = "thread renamed"


#: Those that take the place of the lobby or the live board for good.
Closing: TypeAlias = GameBegan | LobbyClosed | Deserted | Abandoned
#: Those that are told in a sentence or two.
News: TypeAlias = (
    Closing
    | VoteRefused
    | EntryAgreed
    | Resigned
    | Restored
    | Paused
    | Resumed
    | StandInCalled
    | SeatReclaimed
    | OfferDeclined
    | SeatTaken
    | PlayerErased
    | Removed
    | Rewound
)
#: Those whose message becomes the lobby or the live board, and all that take the last one's place.
Live: TypeAlias = BoardChanged | TookBack | Handover
Replacing: TypeAlias = Live | TurnEnded | TurnSkipped | Closing
Notice: TypeAlias = Annotated[
    Replacing
    | News
    | Scored
    | GameOver
    | VoteAsked
    | SeatOffered
    | Overdue
    | Ping
    | Reminder
    | Nudge
    | Called
    | PromptClosed
    | Invited
    | Declined
    | Missed
    | CardChanged
    | RoleCalled
    | ResultTold
    | ThreadRenamed,
    Field(discriminator="kind"),
]


def addressee(notice: Notice) -> int | None:
    return notice.user if isinstance(notice, AboutTurn | Personal | SeatOffered) else None


def keeps_order(notice: Notice) -> bool:
    """Whether it is for the table's whole channel, where each notice waits for those before it."""
    return not isinstance(notice, Personal | Aside)
