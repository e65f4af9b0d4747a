"""A table as one command sees it."""

import unicodedata
from dataclasses import dataclass, field
from random import Random

from bot.model import Person, PlayedBy, Seat, Status, Table, Where
from bot.notices import Notice
from bot.tables.errors import NotYourTurn, Refused, Stale
from engine.game import AnyGame, Position, seat_to_move
from engine.history import History

NAME_LENGTH = 32
# Controls, line breaks, and the marks that would turn the direction of the text after a name.
_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_UNSAFE_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(name: str) -> str:
    safe = (
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in _UNSAFE_CATEGORIES
        and unicodedata.bidirectional(letter) not in _UNSAFE_DIRECTIONS
    )
    return "".join(safe)[:NAME_LENGTH].strip() or "Player"


@dataclass(frozen=True)
class Caller:
    user: int
    display_name: str
    moderator: bool = False

    @property
    def name(self) -> str:
        return clean_name(self.display_name)

    @property
    def person(self) -> Person:
        return Person(user=self.user, name=self.name)


@dataclass
class LoadedTable:
    """A private copy of a table. A command changes it freely, and it is stored only if nothing is raised."""

    table: Table
    #: In a lobby, an empty history.
    history: History
    #: Table time.
    now: float
    rng: Random
    #: The reminder interval of the person who was to move when the table was loaded.
    remind_hours: int = 0
    board_message: int | None = None
    board_notice: int = 0
    blocked: bool = False
    notices: list[Notice] = field(default_factory=list)
    #: By index in the log, who made each entry that has been added since the table was loaded.
    played_by: dict[int, PlayedBy] = field(default_factory=dict)

    @property
    def where(self) -> Where:
        return Where(self.table.channel, self.table.id)

    @property
    def game(self) -> AnyGame:
        return self.history.game

    @property
    def state(self) -> Position:
        return self.history.state

    @property
    def to_move(self) -> int:
        """The seat whose move it is, in a game that is known to be running."""
        return seat_to_move(self.state)

    @property
    def mover(self) -> Seat | None:
        """The seat whose move it is, while the game runs."""
        return self.table.seats[self.to_move] if self.table.status is Status.RUNNING else None

    @property
    def people(self) -> list[Seat]:
        """The seats of those who are still in the game, stood in for or not."""
        seats = enumerate(self.table.seats)
        return [seat for index, seat in seats if seat.user is not None and index not in self.state.resigned]

    def announce(self, notice: Notice) -> None:
        self.notices.append(notice)

    def note_return(self, index: int) -> None:
        """A seat's player has shown that they are here, which voids all that rested on their absence."""
        table = self.table
        table.seats[index].lapsed = False
        if table.offer and table.offer.while_absent and table.offer.seat == index:
            table.offer = None

    def require_started(self) -> None:
        if self.table.status is Status.LOBBY:
            raise Refused("This game has not started: /game join takes a seat, and /game start begins.")
        if self.table.status is Status.CANCELLED:
            raise Refused("That lobby has closed. Open a new one to play.")

    def require_running(self) -> None:
        self.require_started()
        if self.table.status is not Status.RUNNING:
            raise Refused(f"That game of {self.game.title} is over. /{self.game.key} new opens another.")

    def require_revision(self, revision: int | None) -> None:
        """Refuses a button that was made for another position. Typed commands have no revision."""
        self.require_running()
        if revision is not None and revision != self.table.revision:
            raise Stale("That button belongs to an earlier position, so it changed nothing.")

    def is_move_of(self, user: int) -> bool:
        return self.mover is not None and self.mover.person == user and self.table.paused_at is None

    def seat_of(self, caller: Caller) -> int:
        """The seat of a caller who is playing in this running game."""
        self.require_running()
        seat = self.table.seat_of(caller.user)
        if seat is None:
            raise Refused("You have no seat in this game. You can watch with /board, /score and /history.")
        if seat in self.state.resigned:
            raise Refused("You have resigned from this game.")
        return seat

    def require_unpaused(self) -> None:
        if self.table.paused_at is not None:
            raise Refused("This game is paused. Any player can go on with /game resume.")

    def require_turn(self, caller: Caller, revision: int | None = None) -> int:
        """The caller's seat, if they may move now."""
        self.require_revision(revision)
        seat = self.seat_of(caller)
        self.require_unpaused()
        if self.table.seats[seat].level:
            raise Refused("The computer is standing in for you. /game reclaim takes your seat back.")
        if seat != self.to_move:
            raise NotYourTurn(self.table.seats[self.to_move].name, self.table.id)
        return seat
