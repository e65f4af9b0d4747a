"""The values that the account is given."""

from typing import NamedTuple

HOUR, DAY = 3600, 86400


class Letter(NamedTuple):
    """A message as it arrived, or as it read after an edit."""

    text: str
    #: The game that it names, or else the latest in the channel that it links to or is in.
    game: int | None = None
    #: Whom it notified. An edit notifies nobody.
    pinged: frozenset[int] = frozenset()
    #: The only person who can see it, if it is a private answer.
    viewer: int | None = None
    is_direct: bool = False
    #: The true time of its arrival, and by how much the host's clock was then wrong.
    at: float = 0
    skew: float = 0
    channel: int = 0
    message: int = 0
    controls: tuple[dict, ...] = ()
    #: The person whose command or tap it answers, if it is a new message.
    answers: int | None = None


class Deed(NamedTuple):
    """A command or a tap."""

    user: int
    game: int | None
    #: What it asks for in so many words, as "skip" or "rewind"; empty if the account has no use for it.
    wish: str = ""
    #: The person whose seat it names, and the turn that it names.
    target: int | None = None
    turn: int | None = None
    #: The message whose button was tapped, as the person saw it, and the label of the button.
    shown: Letter | None = None
    label: str = ""
    #: The channel in which it was sent, if it opens or plays a game from elsewhere.
    sent_from: int | None = None


class Seat(NamedTuple):
    user: int | None
    is_stood_in: bool = False
    has_resigned: bool = False


class Move(NamedTuple):
    entry: str
    #: Its turn's number in /history.
    turn: int
    #: "person", "skip", "stand-in" and so on, as the table `turns` has it; or "chance", or "import".
    by: str
    #: Who had the seat.
    user: int | None


class Game(NamedTuple):
    id: int
    status: str
    seats: tuple[Seat, ...]
    moves: tuple[Move, ...] = ()
    #: The number of the turn in progress.
    turn: int = 1
    #: The person for whom it waits. A paused game waits for nobody.
    mover: int | None = None
    pace: str = "1 day"
    overdue: str = "wait"
    hints: str = "solo"
    is_rated: bool = False
    is_imported: bool = False
    #: In a lobby that is closed to others, those who have yet to answer their invitation.
    invited: frozenset[int] = frozenset()
    league: int | None = None
    channel: int = 0
    allows_holidays: bool = True

    @property
    def players(self):
        """The people who have not resigned, also if the computer stands in for them."""
        return [seat.user for seat in self.seats if seat.user and not seat.has_resigned]

    @property
    def playing(self):
        return [seat.user for seat in self.seats if seat.user in self.players and not seat.is_stood_in]


class League(NamedTuple):
    id: int
    stage: str
    #: Who has each place, and which of them have withdrawn.
    entrants: tuple[int | None, ...]
    withdrawn: frozenset[int] = frozenset()
    voided: frozenset[int] = frozenset()
    #: Whether it has ended with games or rounds left to play.
    is_cut_short: bool = False
    #: Of the withdrawn, those whom an organiser has removed for good, and those who may come back.
    expelled: frozenset[int] = frozenset()
    dropped: frozenset[int] = frozenset()
    channel: int = 0

    @property
    def players(self):
        return [user for user in self.entrants if user and user not in self.withdrawn]


class Stakes(NamedTuple):
    """All that there is to lose at one moment, by id."""

    games: dict[int, Game]
    leagues: dict[int, League]


class Outside(NamedTuple):
    """What the soak itself has done to the server."""

    now: float = 0
    skew: float = 0
    #: The people who have left, and the channels that are deleted.
    gone: frozenset[int] = frozenset()
    #: The channels that refuse, each with the time of the first post that it refused.
    refusing: dict[int, float] = {}  # noqa: RUF012
    #: The people whose DMs refuse.
    closed: frozenset[int] = frozenset()
    #: Whether the bot has been down since the last review.
    was_down: bool = False


class Fault(NamedTuple):
    what: str
    why: str
    user: int
    game: int | None
