"""No one person can hold up a game with deadlines for ever."""

from tests.soak.account.deadlines import PACES
from tests.soak.account.facts import HOUR, Fault
from tests.soak.account.holidays import DAYS_A_SEASON
from tests.soak.acts import insist
from tests.soak.players import some_entries

#: The hours beyond the pace that a turn can be drawn out. Settings put off each of two warnings by a day.
LEEWAY = 2 * (24 + 4) + 12
#: And the hours for which a league game waits when nobody else is playing. It waits a day beyond each
#: holiday too.
DESERTED = (3 + DAYS_A_SEASON) * 24
_TRICKS = (
    "move",
    "undo",
    "away",
    "away and back",
    "time zone",
    "quiet",
    "reminders",
    "dm",
    "pause",
    "rewind",
    "offer",
    "stand in",
    "leave",
)
#: The tricks after which the computer may play the turn.
_RISKY = ("stand in", "leave")


async def stall(club, game, rng, *, stays_away=False):
    """The mover tries tricks to keep the turn, and the others do at once all that they may to get on.

    One who `stays_away` asks for a holiday after each trick, and never gives the turn away.
    The hours for which the account lets a holiday count are left out. Those are bounded by its own rules.
    """
    staller, channel = club.member(game.mover), club.channel_of(game)
    tricks = rng.sample([each for each in _TRICKS if not stays_away or each not in _RISKY], rng.randint(3, 7))
    limit = PACES[game.pace] // HOUR + LEEWAY + DESERTED * (len(game.playing) == 1)
    excused, hours, is_resting = club.account.standstills.excused, 0, False
    while hours <= limit:
        await _trick(club, rng.choice(tricks), staller, channel, rng)
        if stays_away:
            await _trick(club, "away", staller, channel, rng)
        before = excused[game.id]
        await club.wait(step := rng.randint(1, 23 if is_resting else 5))
        rested = round((excused[game.id] - before) / HOUR)
        hours, is_resting = hours + step - rested, rested == step
        club.figures["hours stalled on holiday"] += rested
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
        "away": [("settings", {"away": rng.choice(("tomorrow", "2 days", "40 days"))})],
        "away and back": [("settings", {"away": "2 days"}), ("settings", {"away": "off"})],
        "time zone": [("settings", {"timezone": rng.choice(("Honolulu", "Auckland", "UTC"))})],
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
