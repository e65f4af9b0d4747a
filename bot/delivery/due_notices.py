"""Which notice of a table is next, and whether it still matters."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.delivery import prompts
from bot.model import NO_SERVER, Announcing, Preferences, Prompt, Status, TurnPart, Where
from bot.notices import (
    AboutTurn,
    Aside,
    BoardChanged,
    Called,
    CardChanged,
    Declined,
    Invited,
    Live,
    Missed,
    Notice,
    Nudge,
    Overdue,
    PromptClosed,
    Replacing,
    RoleCalled,
    SeatOffered,
    TookBack,
    TurnEnded,
    TurnSkipped,
    VoteAsked,
    addressee,
)
from bot.store import cards, notices, people, servers, tables, turns
from bot.tables.deadlines import schedule
from bot.tables.loaded_table import LoadedTable
from bot.tables.lobby import seating
from bot.tables.transactions import Transactions


class DueNotice(NamedTuple):
    """A notice, with all that is needed to deliver it."""

    id: int
    notice: Notice
    #: The command that caused it, whose reply may carry it.
    request: int | None
    attempts: int
    loaded: LoadedTable
    #: Those of the person whom it is for.
    preferences: Preferences
    #: Whether it calls someone to their first turn ever in this game.
    is_debut: bool
    #: Who played the turns that it tells.
    parts: list[TurnPart]
    #: The prompt that it concerns, that prompt's message if it has one, and whom it calls if it is open.
    prompt: Prompt | None
    prompt_message: int | None
    called: dict[int, Preferences] | None
    #: For an `Aside`: the table's cards by channel, and what its server has chosen by now.
    cards: dict[int, int | None]
    server: Announcing
    #: In a league game that is over, the seats that come last because the computer played them.
    stood_in: frozenset[int]

    @property
    def role(self) -> int | None:
        """The role to ping: only the one that the server still wants pinged, for a table that has room."""
        notice, server = self.notice, self.server
        if not isinstance(notice, CardChanged | RoleCalled) or not seating.is_open_to_all(self.loaded.table):
            return None
        return notice.role if (notice.channel, notice.role) == (server.channel, server.role) else None

    @property
    def is_current(self) -> bool:
        loaded, table = self.loaded, self.loaded.table
        match self.notice:
            case BoardChanged(revision=revision) | TookBack(revision=revision):
                return table.is_open and revision == table.revision
            case VoteAsked() | SeatOffered() | Overdue() | Invited():
                return self.called is not None
            case Declined():
                return table.status is Status.LOBBY
            case Missed(user=user):
                return table.is_open and any(seat.person == user and seat.skips for seat in table.seats)
            case CardChanged(channel=channel):
                return channel in self.cards and (table.is_open or self.cards[channel] is not None)
            case RoleCalled():
                return self.role is not None
            case Called(user=user):
                return user in (self.called or ())
            case PromptClosed():
                return self.called is None and self.prompt_message is not None
            case Nudge() if not schedule.is_spent(loaded):
                return False
            case AboutTurn(user=user, turn=turn):
                return turn == table.turn and user == schedule.awaited(loaded)
        return True

    @property
    def replaces_board(self) -> bool:
        """A notice that arrives late leaves a newer board alone."""
        return isinstance(self.notice, Replacing) and self.id > self.loaded.board_notice


def next_due(db: Connection, transactions: Transactions, where: Where) -> DueNotice | None:
    assert where.table is not None
    waiting = notices.first_due(db, where.table, transactions.time.wall())
    if waiting is None:
        return None
    loaded, notice = transactions.load(db, where), waiting.notice
    mover, user = loaded.mover, addressee(notice)
    # A board that is shown again before its player has moved is their call once more.
    reader = user or (schedule.awaited(loaded) if isinstance(notice, Live) else None)
    is_debut = bool(
        user and mover and not mover.turns and not tables.has_played(db, user, loaded.table.game, where.table)
    )
    since = notice.start if isinstance(notice, TurnEnded | TurnSkipped) else mover.seen if mover else None
    prompt = prompts.prompt_of(notice, loaded)
    called = prompts.open_prompts(loaded).get(prompt) if prompt else None
    is_aside = isinstance(notice, Aside)

    def preferences(user: int) -> Preferences:
        theirs = people.preferences(db, user)
        # A game in a DM needs no second message there.
        return theirs.model_copy(update={"notify": "channel"}) if loaded.table.guild == NO_SERVER else theirs

    return DueNotice(
        *waiting,
        loaded,
        preferences(reader) if reader else Preferences(),
        is_debut,
        [] if since is None else turns.of_table(db, where.table, since),
        prompt,
        notices.prompt_message(db, where.table, prompt) if prompt else None,
        None if called is None else {each: preferences(each) for each in called},
        cards.of_table(db, where.table) if is_aside else {},
        servers.announcing(db, loaded.table.guild) if is_aside else Announcing(),
        turns.mostly_computer(db, where.table) if loaded.table.league and loaded.state.over else frozenset(),
    )
