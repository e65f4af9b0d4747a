"""Puts a deed at a running table to `authority.decide`, and words the refusal."""

from bot.model import SILENCE_DAYS
from bot.tables.authority import Actor, Cause, Deed, SeatState, Subject, Verdict, decide
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, LoadedTable


def seat_state(loaded: LoadedTable, index: int) -> SeatState:
    seat = loaded.table.seats[index]
    if index in loaded.state.resigned:
        return SeatState.RESIGNED
    if seat.user is None:
        return SeatState.NOBODYS
    if seat.level:
        return SeatState.STOOD_IN_ABSENT if seat.is_absent(loaded.now) else SeatState.STOOD_IN
    if index == loaded.to_move and loaded.is_overdue:
        return SeatState.OVERDUE
    return SeatState.ABSENT if seat.is_absent(loaded.now) else SeatState.PRESENT


def is_missing(loaded: LoadedTable, index: int) -> bool:
    """Whether the others may act for this seat's player, who was warned of that."""
    return seat_state(loaded, index) in (SeatState.OVERDUE, SeatState.ABSENT, SeatState.STOOD_IN_ABSENT)


def actor_of(loaded: LoadedTable, caller: Caller, index: int | None = None) -> Actor:
    return Actor(
        is_holder=index is not None and loaded.table.seats[index].user == caller.user,
        is_playing=any(seat.user == caller.user for seat in loaded.people),
        is_moderator=caller.moderator,
        has_stake=caller.user in loaded.table.players_ever | loaded.league_players,
    )


def verdict_on_seat(loaded: LoadedTable, actor: Actor, deed: Deed, index: int) -> Verdict | Cause:
    state, in_league = seat_state(loaded, index), loaded.table.league is not None
    return decide(actor, deed, Subject(state, in_league, loaded.is_last_playing(index)))


def on_seat(
    loaded: LoadedTable, caller: Caller, deed: Deed, index: int, *, gains_seat: bool = False
) -> Verdict:
    """Raises `Refused`. Whoever `gains_seat` by the deed is no referee of it."""
    loaded.require_running()
    actor = actor_of(loaded, caller, index)
    verdict = verdict_on_seat(loaded, actor._replace(has_stake=actor.has_stake or gains_seat), deed, index)
    if isinstance(verdict, Cause):
        raise _refusal(loaded, caller, deed, verdict, loaded.table.names[index])
    return verdict


def on_table(
    loaded: LoadedTable, caller: Caller, deed: Deed, *, is_alone: bool = False, is_unasked: bool = False
) -> Verdict:
    """Raises `Refused`."""
    loaded.require_running()
    subject = Subject(
        in_league=loaded.table.league is not None, is_alone=is_alone, was_seated_unasked=is_unasked
    )
    verdict = decide(actor_of(loaded, caller), deed, subject)
    if isinstance(verdict, Cause):
        raise _refusal(loaded, caller, deed, verdict)
    return verdict


def _refusal(loaded: LoadedTable, caller: Caller, deed: Deed, cause: Cause, name: str = "") -> Refused:
    match cause:
        case Cause.NOT_PLAYING if caller.moderator and deed in (Deed.PAUSE, Deed.RESUME, Deed.ABANDON):
            return Refused(
                "You have played in this game, so only its players or another moderator can decide that."
            )
        case Cause.NOT_PLAYING | Cause.NOT_OWN_SEAT | Cause.NOT_KEEPER:
            return loaded.not_playing(caller)
        case Cause.NOT_ORGANISER:
            return Refused("In a league, only the organiser gives a place away. /league leave withdraws you.")
        case Cause.PLAYER_IS_THERE:
            return Refused(_player_is_there(loaded, caller, name))
        case Cause.HAS_RESIGNED:
            return Refused(f"{name} has resigned.")
        case Cause.COMPUTER_PLAYS if deed is Deed.SKIP:
            return Refused("It is the computer's turn, which can't be skipped.")
        case Cause.COMPUTER_PLAYS:
            return Refused(f"The computer already plays for {name}.")
        case Cause.WAS_NOT_AWAY:
            return Refused("Nobody is standing in for you: the seat is yours.")
        case Cause.LAST_IN_LEAGUE_GAME:
            return Refused(
                f"{name} is the last person playing. With a stand-in this league game would stop, and soon "
                "end, worth nothing to anyone. They can play on, or use /game resign."
            )
        case Cause.ROUND_WAITS:
            return Refused(
                f"Nobody can {'pause' if deed is Deed.PAUSE else 'abandon'} a league game, since the round "
                "waits for it. /game computer stands in for you, /game resign gives it up, and the organiser "
                "can void it."
            )


def _player_is_there(loaded: LoadedTable, caller: Caller, name: str) -> str:
    table, pace = loaded.table, loaded.table.setup.pace
    wait = (
        f"{SILENCE_DAYS} days' silence on their turn" if pace == "relaxed" else f"a turn longer than {pace}"
    )
    moderator = "a moderator who is not playing" if caller.moderator else "a moderator"
    said = f"Only {name} or {moderator} can decide that; the other players can after {wait}."
    if name != table.names[loaded.to_move] or table.clock.is_paused:
        return said
    if table.clock.refused_since is not None:
        return f"{said} The clock stands still while I can't post here."
    if loaded.now < table.clock.deadline(pace):
        return said
    if table.clock.reprieved:
        return f"{said} {name} has come back since the deadline, and has 4 hours from my new warning."
    return f"{said} The deadline waits until 4 hours after my last warning has reached {name}."
