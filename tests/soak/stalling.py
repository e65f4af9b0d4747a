"""No one person can hold up a game with deadlines for ever."""

from tests.soak.account.deadlines import PACES
from tests.soak.account.facts import HOUR
from tests.soak.account.review import Fault
from tests.soak.acts import insist
from tests.soak.players import some_entries

#: The hours beyond the pace that a turn can be drawn out. Settings put off each of two warnings by a day.
LEEWAY = 2 * (24 + 4) + 12
#: And the hours for which a league game waits when nobody else is playing.
DESERTED = 3 * 24
_TRICKS = (
    "move",
    "undo",
    "away",
    "quiet",
    "reminders",
    "dm",
    "pause",
    "rewind",
    "offer",
    "stand in",
    "leave",
)


async def stall(club, game, rng):
    """The mover tries tricks to keep the turn, and the others do at once all that they may to get on."""
    staller, channel = club.member(game.mover), club.channel_of(game)
    tricks = rng.sample(_TRICKS, rng.randint(3, 7))
    limit = PACES[game.pace] // HOUR + LEEWAY + DESERTED * (len(game.playing) == 1)
    hours = 0
    while hours <= limit:
        await _trick(club, rng.choice(tricks), staller, channel, rng)
        await club.wait(step := rng.randint(1, 5))
        hours += step
        await _press_on(club, game, hours)
        now = club.account.stakes.games[game.id]
        if now.status != "running" or now.turn != game.turn:
            club.figures["stalls that were ended"] += 1
            club.figures["hours stalled"] += hours
            return
    club.require_fair([Fault("stall", "kept one turn for days past its deadline", staller.id, game.id)])


async def _press_on(club, game, hours):
    now = club.account.stakes.games[game.id]
    rivals = [club.member(user) for user in now.playing if user != game.mover and user not in club.gone]
    if rivals and now.status == "running" and now.turn == game.turn:
        if not now.mover:
            await insist(club, rivals[0], club.channel_of(now), "game resume")
        elif now.overdue == "wait" and hours % 2 and hours * HOUR > PACES[now.pace]:
            await insist(club, rivals[0], club.channel_of(now), "game skip")


async def _trick(club, trick, staller, channel, rng):
    table = club.ledger.latest(channel.id)
    own = str([seat["user"] for seat in table.body["seats"]].index(staller.id) + 1)
    commands = {
        "move": [("play", {"actions": entry}) for entry in _harmless_move(table.history, rng)],
        "undo": [("undo", {})],
        "away": [("settings", {"away": "2 days"})],
        "quiet": [("settings", {"quiet": f"{(start := rng.randrange(24))}:00-{(start + 23) % 24}:00"})],
        "reminders": [("settings", {"reminder": rng.choice((0, 168))})],
        "dm": [("settings", {"notify": "dm"})],
        "pause": [("game pause", {})],
        "rewind": [("game rewind", {})],
        "offer": [("game replace", {"newcomer": club.referee, "player": own})],
        "stand in": [("game computer", {"player": own}), ("game reclaim", {})],
        "leave": [("league leave", {}), ("league join", {}), ("game reclaim", {})],
    }
    if trick == "dm":
        club.refusals.people ^= {staller.id}
    for command, options in commands[trick]:
        await insist(club, staller, channel, command, **options)


def _harmless_move(history, rng):
    """An entry that leaves the turn open, if one is found."""
    entry = some_entries(history, rng, end=0)[0]
    return [] if history.then(history.game.parse(entry)).steps[-1].closes_turn else [entry]
