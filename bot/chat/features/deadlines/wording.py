"""What a player is told of their deadline, before it and after."""

from bot.chat.messages import markup, table_descriptions
from bot.leagues.refusing_threads import MOVE_AFTER_DAYS
from bot.model import Seat
from bot.model.notices import Absent, CannotPost, LastWarning, MendChannel, Missed, Nudge, Reminder, TimeUp
from bot.tables.absences import nobody_playing
from bot.tables.loaded_table import LoadedTable
from engine.words import lines, listed

WHAT_I_NEED = (
    "I need View Channel, Send Messages, Send Messages in Threads and Attach Files there, and a thread must "
    "not be locked."
)


def _rivals_may(loaded: LoadedTable, *deeds: str) -> str:
    """Those `deeds`, and all else that the others may do for an absent player."""
    if loaded.table.league:
        return "the organiser may give your place away"
    last = ["abandon the game without you"] * (len(loaded.people) > 2)
    return f"the others may {listed([*deeds, 'give your seat away', *last], 'or')}"


def wait_ends(loaded: LoadedTable) -> str:
    """When and how a game ends in which nobody plays; empty if it is not waiting."""
    table = loaded.table
    if table.vacancy is None or loaded.mover is None or nobody_playing.is_put_off(loaded):
        return ""
    ends = markup.timestamp(loaded.to_wall(table.vacancy.ends_at(nobody_playing.wait_days(table))))
    if table.league:
        return f"Unless one of you finishes a turn, this game ends {ends}, worth nothing to anyone."
    return f"Unless someone comes back, this game is abandoned {ends}."


def deadline(loaded: LoadedTable, is_warning: bool) -> str:
    """For the player to move. A warning tells all that can follow; anything else, what the bot will do."""
    table, threat = loaded.table, loaded.table.clock.threat
    if threat is None or not (is_warning or table.setup.pace != "relaxed" or table.setup.overdue != "wait"):
        return ""
    when = loaded.to_wall(table.clock.promised_deadline(table.setup.pace, loaded.now))
    bot_does = ["I skip the turn"] * threat.bot_skips + ["the computer stands in"] * threat.bot_stands_in
    said = [f"Deadline: {markup.timestamp(when)}.", f"Then {', and '.join(bot_does)}." * bool(bot_does)]
    if table.vacancy:
        said.append(wait_ends(loaded))
    elif threat.is_last_playing:
        way_back = "finishes a turn, it ends worth nothing" if table.league else "comes back, it is abandoned"
        days = nobody_playing.wait_days(table)
        said.append(f"Nobody else is playing, so the game then waits {days} days. Unless someone {way_back}.")
    if is_warning and not bot_does:
        said.append(f"Then {_rivals_may(loaded, 'skip your turn', 'let the computer stand in')}.")
    elif is_warning and (threat.rivals or threat.in_league):
        deeds = ["let the computer stand in"] * (not threat.bot_stands_in)
        said.append(f"Until you are back, {_rivals_may(loaded, *deeds)}.")
    return " ".join(filter(None, said))


def _link(loaded: LoadedTable) -> str:
    return markup.link(loaded.table.guild, loaded.table.channel, loaded.board_message)


def last_warning(notice: LastWarning, loaded: LoadedTable) -> str:
    title = table_descriptions.title(loaded.table)
    said = (
        f"your turn in {title} is past its deadline. Since you are back, you have 4 more hours to end it"
        if loaded.table.clock.reprieved
        else f"a last warning: {title} waits for you to end your turn"
    )
    return lines(f"<@{notice.user}>, {said}: {_link(loaded)}", deadline(loaded, is_warning=True))


def time_up(notice: TimeUp) -> str:
    return f"Time is up for {markup.plain(notice.player.name)}." if notice.player else "The wait is over."


def _while_absent(loaded: LoadedTable, seat: Seat) -> str:
    if seat.absence is None or len(loaded.people) < 2:
        return ""
    deeds = ["let the computer stand in"] * (not seat.level)
    return f"Until you move or use /game reclaim, {_rivals_may(loaded, *deeds)}."


def seat_of(notice: Missed | Absent, loaded: LoadedTable) -> Seat:
    return next(seat for seat in loaded.table.seats if seat.user == notice.user)


def missed(notice: Missed, loaded: LoadedTable) -> str:
    title, seat = table_descriptions.title(loaded.table), seat_of(notice, loaded)
    said = (
        f"{markup.plain(notice.by.name)} skipped your turn in {title}"
        if notice.by
        else f"your deadline in {title} passed, so I skipped your turn"
    )
    next_time = "If you miss the next too, the computer stands in. " * bool(seat.skips)
    channel = f"<#{loaded.table.channel}>"
    return lines(f"<@{notice.user}>, {said}: {channel}", next_time + _while_absent(loaded, seat))


def absent(notice: Absent, loaded: LoadedTable) -> str:
    said = (
        f"<@{notice.user}>, a last warning: you missed a deadline in {table_descriptions.title(loaded.table)}"
    )
    then = _while_absent(loaded, seat_of(notice, loaded))
    return lines(f"{said}: {_link(loaded)}", then and f"{then} That holds from 4 hours after this message.")


def channel_refuses(loaded: LoadedTable) -> str:
    """For a DM about a game whose channel refuses posts."""
    if loaded.table.clock.refused_since is None:
        return ""
    in_league = f" After {MOVE_AFTER_DAYS} days the league moves the game to a new thread, or voids it."
    return (
        "I can't post in its channel just now. Your clock stands still, and I try again every hour. "
        f"Please tell a moderator: {WHAT_I_NEED}{in_league * bool(loaded.table.league)}"
    )


def cannot_post(notice: CannotPost, loaded: LoadedTable) -> str:
    return f"<@{notice.user}>, {table_descriptions.title(loaded.table)} waits for your move: {_link(loaded)}"


def mend_channel(notice: MendChannel, loaded: LoadedTable) -> str:
    table = loaded.table
    return (
        f"<@{notice.user}>, Discord refuses my posts in <#{table.channel}> on your server, so a game of "
        f"{loaded.game.title} there stands still. {WHAT_I_NEED} I try again every hour, and /tables lists "
        "all games that are stalled."
    )


def reminder(notice: Reminder | Nudge, loaded: LoadedTable) -> str:
    if isinstance(notice, Nudge):
        said = f"you have no AP left in {loaded.game.title}. When you are done, tap End turn or type /end"
    else:
        since = markup.timestamp(loaded.to_wall(loaded.table.clock.started))
        said = f"a reminder: your turn in {loaded.game.title} began {since}"
    return lines(
        f"<@{notice.user}>, {said}: {_link(loaded)}",
        deadline(loaded, is_warning=False),
    )
