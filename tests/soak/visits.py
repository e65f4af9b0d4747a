"""Someone plays in a private console, from another channel or a DM."""

from bot.chat.messages.controls import Tap
from tests.soak.club import OPENS_A_GAME


def _action(control):
    return Tap.parse(control["custom_id"]).action


def _ways(letter):
    """The controls that stay with a game or lead to one. Others could open a table where the player is."""
    return [
        each
        for each in letter.controls
        if Tap.parse(each["custom_id"]).table or _action(each) in OPENS_A_GAME
    ]


def _opening(club, member, rng):
    """A tap on Play or Next game in a DM, or else /next."""
    letters = club.mail.with_controls(club.mail.latest.values())
    offers = [
        (letter, control)
        for letter in letters
        for control in letter.controls
        if letter.channel == member.user.dm_channel.id and _action(control) in OPENS_A_GAME
    ]
    if offers and rng.random() < 0.5:
        return club.tap(member, *rng.choice(offers[-3:]))
    tables = [club.channel_of(game) for game in club.games("running") if not game.league]
    return club.next_game(member, rng.choice((club.lounge, club.lounge, None, None, *club.channels, *tables)))


def _choose(letter, rng):
    """Mostly a key of the game, so that moves are made and turns are ended."""
    ways = _ways(letter)
    wanted = rng.choice((("key",), ("key",), ("key",), ("end", "do", "next-game"), ("end", "do"), ()))
    return rng.choice([each for each in ways if _action(each) in wanted] or ways)


async def visit(club, rng):
    movers = [member for game in club.games("running") if (member := club.member(game.mover))]
    member, mail = rng.choice(movers or club.players), club.mail
    interaction = _opening(club, member, rng)
    for taps_left in reversed(range(rng.randint(2, 10))):
        read, logs = len(mail.letters), club.ledger.logs()
        await club.send(interaction)
        shown = mail.with_controls(each for each in mail.letters[read:] if each.viewer == member.id)
        tables = {game.channel for game in club.games("running")}
        if shown and shown[-1].channel not in tables and club.ledger.logs() != logs:
            club.figures["moves by DM" if shown[-1].is_direct else "moves from another channel"] += 1
        if not (taps_left and shown and _ways(shown[-1])):
            return
        control = _choose(shown[-1], rng)
        value = "options" in control and rng.choice(control["options"])["value"]
        interaction = club.tap(member, shown[-1], control, value)
