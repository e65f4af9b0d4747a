"""What a simulated player types and taps."""

from bot.chat.messages.controls import Tap
from bot.chat.messages.labels import END_TURN
from engine.common import END, Resign
from harness.messages import Worded
from harness.server import controls
from tests.soak.rig import messages

#: The sample games in which a part takes up play: both games, two to four seats, and the auction.
SAMPLES = ("mexica-2", "tikal-3-auction", "mexica-4", "tikal-2", "mexica-3-other-options", "tikal-4")


def some_entries(history, rng, end=0.3):
    """One to three legal entries for the seat to move, as one `/play` can make them."""
    game, start = history.game, len(history.steps)
    for _ in range(rng.randint(1, 3)):
        actions = [action for action in game.legal(history.state) if not isinstance(action, Resign)]
        # By kind first, or the hundreds of canals would crowd out all else.
        kind = rng.choice(list(dict.fromkeys(map(type, actions))))
        action = rng.choice([action for action in actions if type(action) is kind])
        history = history.then(END if END in actions and rng.random() < end else action)
        if history.steps[-1].closes_turn or history.state.to_move is None:
            break
        if game.guide.forced(history.state) is not None:
            break
    return history.log(start)


def live(message):
    """The buttons and lists that can be used, each with what it means."""
    return [
        (found, Tap.parse(found["custom_id"]))
        for found in controls(message)
        if not found.get("disabled") and ("label" in found or "options" in found)
    ]


def use(member, message, control, rng):
    """Taps a button, or picks any line of a menu."""
    if "options" in control:
        return member.select(
            message, [rng.choice(control["options"])["value"]], custom_id=control["custom_id"]
        )
    return member.click(message, custom_id=control["custom_id"])


def live_board(server, channel, table):
    """The latest public message whose buttons are for the table's position, if there is one."""
    position = ("costs", table.id, table.body["revision"], "")
    public = (message for message in reversed(messages(server, channel)) if not message.ephemeral)
    return next((message for message in public if any(tap == position for _, tap in live(message))), None)


def next_tap(member, message, rng):
    """A tap that leads towards a move, on a board or in a console; None if the message offers none."""
    ways = [control for control, tap in live(message) if tap.action in ("key", "do", "end")]
    final = [control for control in ways if Worded(control.get("label", "")) == END_TURN]
    ways = final if final and rng.random() < 0.2 else ways
    return use(member, message, rng.choice(ways), rng) if ways else None
