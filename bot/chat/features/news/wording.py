"""What is told of a table in a sentence or two."""

from bot.chat.features.deadlines.wording import wait_ends
from bot.chat.features.votes import wording as vote_wording
from bot.chat.messages import markup, table_descriptions
from bot.chat.messages.game_status import condition
from bot.chat.messages.scenes import scene_of
from bot.model import AgreeOn, Person, Status, VoidCause
from bot.model.notices import (
    Abandoned,
    ChannelGone,
    Deserted,
    EntryAgreed,
    GameBegan,
    GameOver,
    LobbyClosed,
    LobbyWaits,
    Moved,
    News,
    NobodyPlays,
    OfferDeclined,
    Paused,
    PlayerErased,
    Removed,
    Resigned,
    Restored,
    Resumed,
    Rewound,
    SeatReclaimed,
    SeatTaken,
    StandInCalled,
    Told,
    Voided,
    VoteRefused,
)
from bot.tables.deadlines import due_times
from bot.tables.loaded_table import LoadedTable
from engine.words import lines, listed
from render.wording import scores


def news(notice: News, loaded: LoadedTable) -> str:
    if isinstance(notice, Rewound):
        return vote_wording.rewound(notice, loaded)
    if isinstance(notice, NobodyPlays):
        return f"{_news(notice, loaded)} {wait_ends(loaded)}"
    return markup.plain(_news(notice, loaded))


def _news(notice: News, loaded: LoadedTable) -> str:
    title = loaded.game.title
    match notice:
        case GameBegan(imported_entries=entries):
            verb = "begins" if entries is None else f"goes on, unrated, after entry {entries}"
            number = table_descriptions.number(loaded.table)
            return f"{title} {verb}. In order of play: {listed(loaded.table.names)}. This is {number}."
        case LobbyClosed(cause=cause, by=by):
            reason = {
                "empty": "everyone has left",
                "expired": f"nobody started it in {due_times.LOBBY_DAYS} days",
                "called off": f"{by and by.name} called it off",
            }[cause]
            return f"The lobby for {title} has closed: {reason}."
        case Removed(by=by, player=player):
            return f"{by.name} removed {player.name} from the lobby."
        case LobbyWaits():
            way_on = "Tap Start to play as you are" if len(loaded.table.seats) > 1 else "Add a computer"
            return (
                f"Everyone has answered, but this game of {title} does not begin by itself. "
                f"{way_on}, or invite someone else under Options."
            )
        case NobodyPlays() if any(seat.person for seat in loaded.people):
            return "Nobody has finished a turn since the computer stood in for everyone."
        case NobodyPlays():
            return "The computer stands in for everyone, so play stops. /game reclaim takes a seat back."
        case Deserted() if loaded.table.league:
            return "No person has played on at this table, so the game ends, worth nothing to anyone."
        case Voided(cause=cause):
            return _voided(cause, loaded)
        case Abandoned() if loaded.table.league:
            return _voided("voided", loaded)
        case Moved():
            return "I could not post in this game's old thread, so it goes on in a new one."
        case ChannelGone():
            return "Its channel is gone, so it is closed. /games still exports a game that had begun."
        case Deserted():
            return "No person is left at this table, so the game stops here."
        case Abandoned(moderator=moderator, unwilling=unwilling):
            how = f"{unwilling.name}, who had not agreed to play it" if unwilling else _decider(moderator)
            return f"The game was abandoned by {how}. /game export still gives its record."
        case Paused(moderator=moderator):
            return f"The game is paused by {_decider(moderator)}. Any player can go on with /game resume."
        case Resumed(by=by):
            return f"{by.name} resumed the game."
        case VoteRefused(motion=motion, by=by):
            deed = vote_wording.deed(loaded, motion)
            return f"{by.name if by else 'The computer'} does not want to {deed}."
        case EntryAgreed(entry=entry):
            return f"All have agreed to {vote_wording.deed(loaded, AgreeOn(entry=entry))}."
        case Resigned(player=player):
            return f"{player.name} has resigned. The others play on."
        case Restored():
            return (
                "The bot's host has restored a backup, and the latest moves of this game are lost. It goes "
                "on from the position below; older buttons no longer work."
            )
        case StandInCalled(player=player, level=level):
            return (
                f"The computer ({level}) now stands in for {player.name}, "
                "who can come back with /game reclaim."
                + " If it plays most of their turns, they come last."
                * loaded.table.rated
            )
        case SeatReclaimed(player=player, from_computer=from_computer):
            return f"{player.name} is back{', and takes over from the computer' * from_computer}."
        case OfferDeclined(by=by, player=player):
            return f"{by.name} said no, so {player.name} keeps the seat."
        case SeatTaken(by=by, player=player):
            return f"{by.name} takes over the seat of {player.name}."
        case PlayerErased(seat=seat):
            way_on = "the organiser can give" if loaded.table.league else "/game replace gives"
            return f"Player {seat + 1} has left. The computer plays on; {way_on} the seat away."
    raise ValueError("That news is worded with its markup.")


def _decider(moderator: Person | None) -> str:
    return f"{moderator.name}, a moderator" if moderator else "agreement"


def _voided(cause: VoidCause, loaded: LoadedTable) -> str:
    how = {
        "voided": "An organiser of the league has voided this game.",
        "voted void": "Its players have agreed to void this game.",
        "unreachable": "I could post neither in this game's thread nor in a new one, so the league voids it.",
    }[cause]
    lapses = " Its result no longer counts, except in the ratings." * (loaded.table.status is Status.FINISHED)
    return f"{how}{lapses} /game export still gives its record."


def told(notice: Told, loaded: LoadedTable) -> str:
    """Some news, for someone whom its own message did not ping."""
    table = loaded.table
    link = "" if table.channel_gone else f": {markup.link(table.guild, table.channel)}"
    if isinstance(notice.news, GameOver):
        said = condition(loaded) or scores.result(scene_of(loaded))
        return lines(f"<@{notice.user}>, {table_descriptions.title(table)} is over{link}", said)
    said = news(notice.news, loaded)
    return lines(f"<@{notice.user}>, there is news of {table_descriptions.title(table)}{link}", said)
