"""A lobby's message, and the cards that tell of a table in other channels."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.features.news.results import last_for_stand_in
from bot.chat.messages import labels, markup, table_descriptions
from bot.chat.messages.controls import BLUE, GREEN, Tap, button
from bot.chat.messages.post import Post
from bot.chat.messages.scenes import scene_of
from bot.chat.messages.terms_buttons import with_terms
from bot.delivery.due_notices import DueNotice
from bot.model import NO_SERVER, Level, Status, Table
from bot.model.notices import CardChanged
from bot.tables.loaded_table import LoadedTable
from bot.tables.lobby import seating
from engine.game import MAX_PLAYERS, MIN_PLAYERS
from engine.words import Message, Text, bullet, lines, listed, paragraphs, say, sentences, spaced
from render.wording import scores

INVITES_YOU = say("{guest}, {name} invites you to {table}.")
TERMS_HAVE_CHANGED = say(
    "{names}, the terms of {table} have changed. Do you still want to play?",
    "{names}, the terms of {table} have changed. Do you still want to play?",
)
FOR_TWO = say("{table}, for 2 players.")
FOR_SEVERAL = say("{table}, for {fewest} to {most} players.")
NEW_TO_IT = say("New to it? /learn teaches it in ten minutes.")
IS_INVITED = say("{name} is invited", context="in the list of a lobby's players")
INVITED_ONLY = say("Only for those who are invited.")
STARTS_ITSELF = say("It starts when all have accepted.", context="a game")
PLAY_IN_A_DM = say("To play computers without filling a channel, type {command} in a DM with me.")

NEW_TABLE = say("A new table: {table} in {channel}, {room}.")
SEATED = say("Seated: {names}.")
HAS_SEATS_FREE = say("{table} in {channel} has {n} seat free.", "{table} in {channel} has {n} seats free.")
LOBBY_HAS_CLOSED = say("The lobby of {table} has closed.")
IS_BEING_PLAYED = say("{table} in {channel} is being played by {names}.")
ENDED_WITHOUT_RESULT = say("{table} in {channel} ended with no result. It was played by {names}.")
IS_OVER = say("{table} in {channel} is over.")

ACCEPT, DECLINE = say("Accept", context="a button"), say("Decline", context="a button")
I_STILL_PLAY = say("I still play", context="a button")
LEARN_IT = say("Learn it", context="a button")
LOOK = say("Look", context="a button")
ADD_COMPUTER: dict[Level, Message] = {
    "easy": say("Add easy computer", context="a button"),
    "normal": say("Add normal computer", context="a button"),
    "hard": say("Add hard computer", context="a button"),
    "expert": say("Add expert computer", context="a button"),
}
REMOVE_COMPUTER = say("Remove computer", context="a button")


def invitation(table: Table, number: int, pings: Sequence[int]) -> Post:
    made = table.lobby.invitations[number]
    guest = markup.mention(made.person.user) if pings and made.person.user else made.person.called
    said = INVITES_YOU(guest=guest, name=made.by.called, table=table_descriptions.title(table))
    answers = [
        button(ACCEPT, with_terms("come", table, number), GREEN),
        button(DECLINE, Tap("stay-away", table.id, number)),
    ]
    return Post(lines(said, table_descriptions.options_of(table)), rows=[answers])


def changed_terms(table: Table, pings: Sequence[int]) -> Post:
    names = dict(zip((seat.user for seat in table.seats), table.names, strict=True))
    asked = [markup.mention(user) if user in pings else names[user] for user in seating.still_to_agree(table)]
    said = TERMS_HAVE_CHANGED(names=listed(asked), n=len(asked), table=table_descriptions.title(table))
    answers = [
        button(I_STILL_PLAY, with_terms("join", table), GREEN),
        button(labels.LEAVE, Tap("leave", table.id)),
    ]
    return Post(lines(said, table_descriptions.options_of(table)), rows=[answers])


def _advice(table: Table) -> Text:
    if table.lobby.starts_itself and table.lobby.invited:
        return sentences(INVITED_ONLY, STARTS_ITSELF)
    if table.setup.invited_only:
        return INVITED_ONLY
    is_alone = len(table.seats) > 1 and sum(seat.user is not None for seat in table.seats) == 1
    if is_alone and table.guild != NO_SERVER:
        return PLAY_IN_A_DM(command=f"/{table.game} new")
    return ""


def lobby_post(loaded: LoadedTable) -> Post:
    table = loaded.table
    head = FOR_TWO if table.setup.for_two else FOR_SEVERAL(fewest=MIN_PLAYERS, most=MAX_PLAYERS)
    players = lines(
        sentences(head(table=table_descriptions.title(table)), NEW_TO_IT),
        *(markup.numbered(number, name) for number, name in enumerate(table.names, 1)),
        *(bullet(IS_INVITED(name=each.person.called)) for each in table.lobby.invited),
    )
    # Without an empty line, Discord would draw the options as part of the list's last item.
    content = paragraphs(players, lines(table_descriptions.options_of(table), _advice(table)))
    is_full = not seating.free_seats(table)
    people = [
        button(labels.JOIN, with_terms("join", table), BLUE, disabled=is_full and not table.lobby.invited),
        button(labels.LEAVE, Tap("leave", table.id)),
        button(labels.START, with_terms("start", table), GREEN, disabled=len(table.seats) < MIN_PLAYERS),
        button(labels.OPTIONS, Tap("options", table.id)),
        button(LEARN_IT, Tap("learn", 0, 0, table.game)),
    ]
    computers = [
        button(label, Tap("add", table.id, table.revision, level), disabled=is_full)
        for level, label in ADD_COMPUTER.items()
    ]
    if any(seat.level for seat in table.seats):
        computers.append(button(REMOVE_COMPUTER, Tap("remove", table.id, table.revision)))
    return Post(content, rows=[people[2:] if table.guild == NO_SERVER else people, computers])


def _about(table: Table, said: Message) -> Message:
    """Fills in a message's table and channel."""
    return said(table=table_descriptions.title(table), channel=markup.channel(table.channel))


def card(loaded: LoadedTable, role: int | None) -> Post:
    table, players = loaded.table, table_descriptions.players(loaded.table)
    if table.status is Status.LOBBY:
        head = _about(table, NEW_TABLE(room=table_descriptions.room(table)))
        content = lines(
            spaced(markup.role(role) if role else "", head),
            SEATED(names=players),
            table_descriptions.options_of(table),
        )
        join = [button(labels.JOIN, with_terms("join-there", table), BLUE)] * seating.is_open_to_all(table)
        return Post(content, rows=[join], role=role)
    if table.status is Status.CANCELLED:
        return Post(LOBBY_HAS_CLOSED(table=table_descriptions.title(table)))
    if table.status is Status.FINISHED:
        return result_card(loaded)
    state = IS_BEING_PLAYED if table.is_open else ENDED_WITHOUT_RESULT
    return Post(_about(table, state(names=players)), rows=[[button(LOOK, Tap("look", table.id))]])


def changed_card(notice: CardChanged, due: DueNotice) -> Post:
    """The card as it is now. It pings the server's role only when it is first posted."""
    post = card(due.loaded, None if due.cards[notice.channel] else due.role)
    return replace(post, text=lines(post.text, last_for_stand_in(due)))


def role_call(table: Table, role: int) -> Post:
    content = lines(
        spaced(markup.role(role), _about(table, HAS_SEATS_FREE(n=seating.free_seats(table)))),
        table_descriptions.options_of(table),
    )
    return Post(content, rows=[[button(labels.JOIN, with_terms("join-there", table), BLUE)]], role=role)


def result_card(loaded: LoadedTable) -> Post:
    result = table_descriptions.VOID if loaded.table.is_void else scores.result(scene_of(loaded))
    content = lines(_about(loaded.table, IS_OVER), result)
    return Post(content, rows=[[button(LOOK, Tap("look", loaded.table.id))]])
