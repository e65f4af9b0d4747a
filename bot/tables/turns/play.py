"""A player's own moves: playing, ending the turn, taking back, and bidding by proxy."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

from bot.model import PlayedBy, Seat
from bot.model.names import Namesake
from bot.model.notices import BoardChanged, TookBack
from bot.tables.absences import skips_and_stand_ins
from bot.tables.deadlines import last_warnings
from bot.tables.errors import NotYourTurn, Refused, Stale, Unconfirmed, Way
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns import rewinds, turn_flow
from engine.common import END, End, Resign
from engine.errors import Refusal
from engine.game import AnyGame
from engine.history import History
from engine.words import Number, Text, say, seated, sentences

#: The longest real turn, with all twelve action tokens of Mexica, has about half as many.
MAX_PHRASES = 60
MAX_TEXT = 1500

TOO_LONG = say("One command takes at most {actions} actions and {characters} characters.")
NO_ACTION = say("Name at least one action, and put a ; between actions.")
MOVE_HAS_PASSED = say("By then the move has passed to another player.")
ACTION_REFUSED = say("Action {number}, “{phrase}”: {cause}")
NONE_MADE = say("None of the actions was made.")
END_ANYWAY = say("End your turn anyway?")
AP_LEFT = say("You still have {ap} AP, which would be lost.")
AP_LEFT_AFTER_THAT = say("After that you still have {ap} AP, which would be lost.")
PLAN_UNPLAYED = say("You have not played your plan, which lapses with this turn.")
RESIGN_ONLY_OWN_SEAT = say("You can resign only your own seat.")
OTHER_GAME = say("The game in this channel is {game}: use {command}.")
UNDO_ENDS_WITH_TURN = say("It is {name}'s turn, and Undo ends with yours.")
NOTHING_TO_UNDO = say(
    "There is nothing to take back. Undo reaches to the start of your turn, the last draw or the last thing "
    "that all agreed on."
)
REWIND_GOES_FURTHER = say("/game rewind goes further back, if all who are playing agree.")
NO_AUCTION = say("No auction is in progress; an autobid holds for the present one only.")
NOT_IN_AUCTION = say("You are not in this auction: you have passed, or had your turn in this round.")
EARLIER_AUCTION = say("That button belongs to an earlier auction, so it changed nothing.")
LIMIT_TOO_LOW = say(
    "The next bid is at least {bid}, more than that limit, so I would only pass for you, which is final. "
    "Nothing was changed; a limit of 0 passes."
)
CANNOT_AFFORD_BID = say(
    "The next bid is at least {bid}, more than you have, so I would only pass for you, which is final. "
    "Nothing was changed; a limit of 0 passes."
)


def split(game: AnyGame, text: str) -> list[str]:
    parts = re.split("[;；\n]", text[:MAX_TEXT])
    phrases = [phrase for part in parts if part.strip() for phrase in game.guide.split(part.strip())]
    if len(text) > MAX_TEXT or len(phrases) > MAX_PHRASES:
        raise Refused(TOO_LONG(actions=MAX_PHRASES, characters=Number(MAX_TEXT)))
    if not phrases:
        raise Refused(NO_ACTION)
    return phrases


def perform(
    history: History, phrases: Sequence[str], names: Sequence[Text] = ()
) -> tuple[History, Sequence[str]]:
    """The history after one seat's phrases, and those left undone because chance came first."""
    seat = history.state.to_move
    for index, phrase in enumerate(phrases):
        if history.state.to_move is None:
            return history, phrases[index:]
        try:
            if history.state.to_move != seat:
                raise Refused(MOVE_HAS_PASSED)
            history = history.then(*history.game.guide.read(history.state, phrase))
        except Refusal as cause:
            why = _with_names(cause.message, names)
            if len(phrases) == 1:
                raise Refused(why) from cause
            raise Refused(
                sentences(ACTION_REFUSED(number=index + 1, phrase=phrase[:40], cause=why), NONE_MADE)
            ) from cause
    return history, ()


def _with_names(refusal: Text, names: Sequence[Text]) -> Text:
    """Each player in the refusal reads "Ben (seat 2)". The number is shown, as it is what a phrase takes."""
    return seated(refusal, [Namesake("seat", number).added_to(name) for number, name in enumerate(names, 1)])


def play(
    loaded: LoadedTable,
    caller: Caller,
    phrases: Sequence[str],
    revision: int | None = None,
    *,
    ask: bool = False,
) -> None:
    """With `ask`, an `end` that would lose something raises `Unconfirmed`."""
    seat = loaded.table.seats[loaded.require_turn(caller, revision)]
    length = len(loaded.history.steps)
    history, undone = perform(loaded.history, phrases, loaded.table.names)
    if ask and isinstance(history.steps[-1].action, End) and (losses := _losses(history, seat, length)):
        question = sentences(losses, END_ANYWAY)
        raise Unconfirmed(question, "end", loaded.table.id, loaded.table.revision)
    is_reprieved = _note_activity(loaded, caller, len(history.steps))
    loaded.table.undo_marks.append(length)
    ends_turn = any(step.closes_turn for step in history.steps[length:])
    if ends_turn or history.state.to_move is None:
        rewinds.note_played_on(loaded, caller.user)
    if ends_turn:
        seat.seen, seat.skips = len(history.steps), 0
        seat.turns += 1
        seat.seconds += loaded.table.clock.time_used(loaded.now)
        loaded.table.vacancy = None
    turn_flow.advance(loaded, history, PlayedBy.PERSON, left_undone=undone)
    if is_reprieved and not ends_turn:
        last_warnings.send_anew(loaded)


def _losses(ended: History, seat: Seat, length: int) -> Text:
    """What the `end` that closes this history throws away. The command began at `length`."""
    guide, before = ended.game.guide, ended.cut(len(ended.steps) - 1)
    losses = [guide.free_gain(before.state)]
    if guide.wastes_ap(before.state):
        warning = AP_LEFT_AFTER_THAT if len(before.steps) > length else AP_LEFT
        losses.append(warning(ap=before.state.ap))
    if Counter(chain.from_iterable(seat.plan.commands)) - Counter(before.log(before.turn_start())):
        losses.append(PLAN_UNPLAYED)
    return sentences(*losses)


def play_text(loaded: LoadedTable, caller: Caller, text: str) -> None:
    """Plays typed text: one or more phrases, or the log's entry for resigning."""
    phrases = split(loaded.game, text)
    resigning = re.fullmatch(r"resign\s*([0-9])", phrases[0].lower()) if len(phrases) == 1 else None
    if resigning is None:
        play(loaded, caller, phrases)
    elif int(resigning[1]) == loaded.seat_of(caller) + 1:
        skips_and_stand_ins.resign(loaded, caller)
    else:
        raise Refused(RESIGN_ONLY_OWN_SEAT)


def play_verb(
    loaded: LoadedTable, caller: Caller, game: str, verb: str, options: Mapping[str, str], phrase: str
) -> None:
    """Plays one of a game's own slash commands, with the phrase that its options make."""
    require_game(loaded, game)
    loaded.require_turn(caller)
    loaded.game.guide.check_options(loaded.state, verb, options)
    play(loaded, caller, [phrase])


def require_game(loaded: LoadedTable, game: str) -> None:
    loaded.require_running()
    if game != loaded.game.key:
        raise Refused(OTHER_GAME(game=loaded.game.title, command=f"/{loaded.game.key}"))


def end_turn(loaded: LoadedTable, caller: Caller, revision: int | None = None) -> None:
    play(loaded, caller, [loaded.game.spell(END)], revision, ask=True)


def undo(loaded: LoadedTable, caller: Caller, whole: bool, revision: int | None = None) -> None:
    table, history = loaded.table, loaded.history
    try:
        loaded.require_turn(caller, revision)
    except NotYourTurn:
        mover = table.names[loaded.to_move]
        raise Refused(
            sentences(UNDO_ENDS_WITH_TURN(name=mover), REWIND_GOES_FURTHER), Way("rewind", table.id)
        ) from None
    if not table.undo_marks:
        raise Refused(sentences(NOTHING_TO_UNDO, REWIND_GOES_FURTHER), Way("rewind", table.id))
    keep = 0 if whole else len(table.undo_marks) - 1
    length, table.undo_marks = table.undo_marks[keep], table.undo_marks[:keep]
    actions = [step.action for step in history.steps[length:]]
    loaded.history = history.cut(length).then(*(action for action in actions if isinstance(action, Resign)))
    table.seats[loaded.to_move].plan.follow_undo(length)
    table.revision += 1
    is_reprieved = _note_activity(loaded, caller, length)
    taken = [history.game.spell(action) for action in actions if not isinstance(action, Resign)]
    loaded.announce(TookBack(revision=table.revision, by=loaded.person(caller), entries=taken))
    if is_reprieved:
        last_warnings.send_anew(loaded)


def repost_board(loaded: LoadedTable, caller: Caller) -> None:
    loaded.announce(BoardChanged(revision=loaded.table.revision))


def require_bidder(loaded: LoadedTable, caller: Caller) -> tuple[int, int]:
    """The caller's seat, and the auction that it is in."""
    index, bidding = loaded.seat_of(caller), loaded.game.guide.bidding
    loaded.require_unpaused()
    if bidding is None or (auction := bidding.auction(loaded.state)) is None:
        raise Refused(NO_AUCTION)
    if index not in bidding.bidders(loaded.state):
        raise Refused(NOT_IN_AUCTION)
    return index, auction


def set_autobid(
    loaded: LoadedTable, caller: Caller, limit: int | None, auction: int | None = None
) -> int | None:
    """Bids for the caller up to `limit` in the present auction; 0 passes, and None withdraws the order.

    A button names the `auction` that it was made for. Returns the limit, cut down to what can be bid.
    """
    index, present = require_bidder(loaded, caller)
    if auction not in (None, present):
        raise Stale(EARLIER_AUCTION)
    assert loaded.game.guide.bidding is not None
    bids = loaded.game.guide.bidding.bids(loaded.state, index)
    if limit and (limit < bids.start or not bids):
        raise Refused((LIMIT_TOO_LOW if bids else CANNOT_AFFORD_BID)(bid=bids.start))
    limit = limit and min(limit, bids[-1])
    loaded.table.seats[index].autobid = None if limit is None else (present, limit)
    loaded.note_return(index)
    if limit is not None and index == loaded.to_move:
        turn_flow.advance(loaded, loaded.history, PlayedBy.AUTOBID)
    return limit


def _note_activity(loaded: LoadedTable, caller: Caller, length: int) -> bool:
    """Tells whether the move came after the deadline, and has earned a new warning."""
    table, index = loaded.table, loaded.to_move
    table.seats[index].name = caller.name
    if table.imported and not table.seats[index].turns:
        loaded.willing.append(caller.user)
    loaded.note_return(index)
    return table.clock.note_move(table.setup.pace, loaded.now, length)
