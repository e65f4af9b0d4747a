"""Whoever has left the server is withdrawn. No event tells of that, so Discord is asked."""

from collections.abc import Mapping

from bot.leagues import who_has_a_say
from bot.model.league import Season, Stage


def to_ask_about(season: Season) -> list[int]:
    """The users who have missed a deadline since Discord last had them on the server."""
    league = season.league
    return [
        user
        for index in (league.active if league.stage is Stage.RUNNING else ())
        if (user := league.entrants[index].person.user)
        and who_has_a_say.last_missed(season, index) > league.entrants[index].seen_at
    ]


def note_answers(season: Season, members: Mapping[int, str | None], asked_at: float) -> None:
    """`members` has, by user, their present name, or None if they have left. The organiser hears of those."""
    league = season.league
    league.rename({user: name for user, name in members.items() if name is not None})
    for index in league.active if league.stage is Stage.RUNNING else ():
        entrant = league.entrants[index]
        if (user := entrant.person.user) is None or user not in members:
            continue
        if members[user] is not None:
            entrant.seen_at = asked_at
        elif season.unsettled or league.rounds_left:
            entrant.withdraw("left")
            league.call({league.organiser.user} - {user}, "left", season.revision, index)
