"""Picks what someone does next: a command, a tap, or an answer to a question that is open."""

from bot.chat.features.lobby.posts import I_STILL_PLAY
from bot.chat.messages.controls import Tap
from bot.chat.messages.option_buttons import choice_of
from harness.messages import Worded
from harness.server import least_turn
from tests.soak.account import wording
from tests.soak.commands import WEIGHTS, Commands
from tests.soak.visits import visit

KINDS = [kind for kind, weight in WEIGHTS.items() for _ in range(weight)]
KINDS += ["tap"] * 20 + ["stale tap"] * 6 + ["answer"] * 12 + ["options"] + ["visit"] * 5
#: The actions of the first button of a public message that waits for somebody's answer.
_ANSWERS = {"agree", "come", "accept", "league-agree", "league-accept"}
#: The actions of the buttons that say yes to a private question.
_CONFIRMATIONS = {
    "skip", "stand-in-own", "stand-in-for", "offer-own", "offer-for", "start-now", "join-there", "resign",
    "abandon", "rewind-ask", "rewind", "agree", "erase", "league-withdraw", "league-void", "league-end",
    "league-remove",
}  # fmt: skip
#: The options of a lobby to which its players must agree.
_TERMS = {"pace", "overdue", "hints", "holidays", "rated"}


def pick_channel(club, rng):
    """Mostly one in which something is going on."""
    busy = [club.channel_of(game) for game in club.games("lobby", "running")]
    return rng.choice(busy) if busy and rng.random() < 0.85 else club.channels[rng.random() < 0.3]


def act(club, kind, channel, rng):
    """Returns the interaction, which has yet to be awaited."""
    commands, mail = Commands(club, channel, rng), club.mail
    letters = []
    if kind == "answer":
        letters = [letter for letter in mail.with_controls(mail.latest.values()) if _answers(letter)][-3:]
    elif kind == "tap":
        letters = mail.with_controls(each for each in mail.latest.values() if each.channel == channel.id)[-2:]
    elif kind == "stale tap":
        letters = mail.with_controls(each for each in mail.letters if each.channel == channel.id)[-40:]
    letters = [letter for letter in letters if letter.viewer not in club.gone]
    if not letters:
        member, command, options = commands.make(kind if kind in WEIGHTS else "play")
        return club.slash(member, channel, command, **options)
    letter = rng.choice(letters)
    is_willing = kind == "answer" and rng.random() < 0.85
    return tap(club, letter, letter.controls[0] if is_willing else rng.choice(letter.controls), commands, rng)


def _meaning(control):
    return Tap.parse(control["custom_id"])


def _answers(letter):
    first = letter.controls[0]
    # The yes to changed terms has the same action as a lobby's Join.
    is_answer = _meaning(first).action in _ANSWERS or Worded(first.get("label", "")) == I_STILL_PLAY
    return is_answer and not letter.viewer and not letter.is_direct


def tap(club, letter, control, commands, rng):
    asked = [
        each
        for each in club.everyone
        if wording.awaits(letter.text, each.name, each.id) or each.id in letter.pinged
    ]
    member = rng.choice((commands.mover(), commands.player()))
    if letter.viewer:
        member = club.member(letter.viewer)
    elif asked and rng.random() < 0.8:
        member = rng.choice(asked)
    return club.tap(member, letter, control, "options" in control and rng.choice(control["options"])["value"])


async def act_alone(club, kind, rng, channel=None):
    """One act; and, as a rule, a tap on what it privately asks."""
    channel = channel or pick_channel(club, rng)
    if kind == "options":
        await _change_terms(club, channel, rng)
        return
    if kind == "visit":
        await visit(club, rng)
        return
    question = await club.send(act(club, kind, channel, rng))
    while question and rng.random() < 0.75:
        control = question.controls[0] if rng.random() < 0.3 else rng.choice(question.controls)
        question = await club.send(tap(club, question, control, Commands(club, channel, rng), rng))


async def _change_terms(club, channel, rng):
    """Someone in a lobby opens its options, and changes one."""
    member = club.member(next((game.players[0] for game in club.games("lobby") if game.players), None))
    letters = club.mail.with_controls(
        each for each in club.mail.latest.values() if each.channel == channel.id
    )
    found = [
        (each, control)
        for each in letters
        for control in each.controls
        if _meaning(control).action == "options"
    ]
    if (
        member
        and found
        and not found[-1][0].viewer
        and (panel := await club.send(club.tap(member, *found[-1])))
    ):
        options = [each for each in panel.controls if _meaning(each).action == "set"]
        terms = [each for each in options if _TERMS.intersection(choice_of(_meaning(each)))]
        if terms:
            await club.send(club.tap(member, panel, rng.choice(terms)))


async def insist(club, member, channel, command, /, **options):
    """Sends a command, and says yes if it asks."""
    question = await club.send(club.slash(member, channel, command, **options))
    if question and _meaning(question.controls[0]).action in _CONFIRMATIONS:
        await club.send(club.tap(member, question, question.controls[0]))


async def play_turn(club, game):
    """The mover makes the least that their turn needs."""
    history = club.ledger.latest(game.channel).history
    actions = least_turn(history)
    await club.send(club.slash(club.member(game.mover), club.channel_of(game), "play", actions=actions))
