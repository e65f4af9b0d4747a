"""What is told of a table in a sentence or two."""

from bot.chat import prompt_wording, table_wording, text
from bot.model import Person
from bot.notices import (
    Abandoned,
    Deserted,
    EntryAgreed,
    GameBegan,
    LobbyClosed,
    News,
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
    VoteRefused,
)
from bot.tables.deadlines import schedule
from bot.tables.loaded_table import LoadedTable
from engine.errors import listed


def news(notice: News, loaded: LoadedTable) -> str:
    return text.plain(_news(notice, loaded))


def _news(notice: News, loaded: LoadedTable) -> str:
    title = loaded.game.title
    match notice:
        case GameBegan(imported_entries=entries):
            verb = "begins" if entries is None else f"goes on, unrated, after entry {entries}"
            number = table_wording.number(loaded.table)
            return f"{title} {verb}. In order of play: {listed(loaded.table.names)}. This is {number}."
        case LobbyClosed(cause=cause, by=by):
            reason = {
                "empty": "everyone has left",
                "expired": f"nobody started it in {schedule.LOBBY_DAYS} days",
                "called off": f"{by and by.name} called it off",
            }[cause]
            return f"The lobby for {title} has closed: {reason}."
        case Removed(by=by, player=player):
            return f"{by.name} removed {player.name} from the lobby."
        case Rewound(turn=turn, with_draws=with_draws):
            draws = " What had been drawn comes again, in the same order." * with_draws
            return f"The game has gone back to the start of turn {turn}.{draws}"
        case Deserted() if loaded.table.league:
            return "No person is playing at this table any more, so the game ends, worth nothing to anyone."
        case Abandoned() if loaded.table.league:
            return "An organiser of the league has voided this game. /game export still gives its record."
        case Deserted():
            return "No person is left at this table, so the game stops here."
        case Abandoned(moderator=moderator, unwilling=unwilling):
            how = f"{unwilling.name}, who had not agreed to play it" if unwilling else _decider(moderator)
            return f"The game was abandoned by {how}. /game export still gives its record."
        case Paused(moderator=moderator):
            return f"The game is paused by {_decider(moderator)}. Any player can go on with /game resume."
        case Resumed(by=by):
            return f"{by.name} resumed the game."
        case VoteRefused(question=question, by=by):
            deed = prompt_wording.deed(loaded, question)
            return f"{by.name if by else 'The computer'} does not want to {deed}."
        case EntryAgreed(entry=entry):
            return f"All have agreed to {prompt_wording.deed(loaded, entry)}."
        case Resigned(player=player):
            return f"{player.name} has resigned. The others play on."
        case Restored():
            return (
                "The bot's host has restored a backup, and the latest moves of this game are lost. It goes "
                "on from the position below; older buttons no longer work."
            )
        case StandInCalled(player=player, level=level, deserted=deserted):
            wait = (
                f" No person is left playing, so the game waits up to {schedule.DESERTED_DAYS} days for one."
            )
            return (
                f"The computer ({level}) now stands in for {player.name}, who can come back with "
                f"/game reclaim.{wait * deserted}"
            )
        case SeatReclaimed(player=player):
            return f"{player.name} is back, and takes over from the computer."
        case OfferDeclined(by=by, player=player):
            return f"{by.name} said no, so {player.name} keeps the seat."
        case SeatTaken(by=by, player=player):
            return f"{by.name} takes over the seat of {player.name}."
        case PlayerErased(seat=seat):
            way_on = "the organiser can give" if loaded.table.league else "/game replace gives"
            return f"Player {seat + 1} has left. The computer plays on; {way_on} the seat away."


def _decider(moderator: Person | None) -> str:
    return f"{moderator.name}, a moderator" if moderator else "agreement"
