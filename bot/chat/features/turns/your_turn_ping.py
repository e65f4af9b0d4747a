"""The message that calls a player to their turn, with all that has happened since their last."""

from bot.chat.features.console import board_buttons
from bot.chat.features.deadlines import threats
from bot.chat.features.deadlines.wording import channel_refuses
from bot.chat.features.news.prompt_wording import dm_closed
from bot.chat.features.turns import wording
from bot.chat.messages import catching_up, who_played
from bot.chat.messages.post import MESSAGE_LIMIT, Post, Upload
from bot.chat.messages.scenes import scene_of
from bot.chat.posting.painter import Painter, if_drawn
from bot.delivery.due_notices import DueNotice
from bot.model.notices import Ping
from engine.words import Joint, Text, Translator, as_fits, bullet, length, lines

#: A recap of more characters shows only its latest turns, and is attached in full as a file.
RECAP_LIMIT = 1100


async def separate_ping(painter: Painter, words: Translator, due: DueNotice, direct: bool) -> Post:
    """The call that comes apart from the board. Only a DM repeats the picture."""
    picture = direct and due.preferences.view == "picture"
    return await call_to_turn(painter, words, due, ping=True, picture=picture)


async def call_to_turn(
    painter: Painter, words: Translator, due: DueNotice, ping: bool, picture: bool, remark: Text = ""
) -> Post:
    """Calls a player to their turn, with all that has happened since their last.

    If even the shortest recap would overfill the message, the tips move into a panel, and no warning is cut.
    """
    loaded, seen = due.loaded, due.loaded.table.seats[due.loaded.to_move].seen
    scene, turns = scene_of(loaded, loaded.history.steps[seen:]), loaded.history.turns(seen)
    uploads = await if_drawn(painter.board(words, scene)) if picture else []
    told = [turn for turn in who_played.tell_turns(loaded, due.parts, seen, turns) if turn]
    if told and (prospects := catching_up.change_of_prospects(loaded)):
        told.append(prospects)

    def content(since: Text, footer: Text) -> Text:
        return lines(remark, wording.your_turn(due, scene, since, footer, ping))

    def spare(since: Text, footer: Text) -> int:
        """The characters left beside a picture's key and the lines that are added on delivery."""
        added = *(upload.key for upload in uploads), channel_refuses(loaded), dm_closed(due.notice)
        return MESSAGE_LIMIT - length(words.markdown(lines(content(since, footer), *added)))

    tips, since = wording.tips(due, scene), lines(*map(bullet, told))
    footer, panel = (tips, "") if spare(since and wording.LONG_RECAP, tips) >= 0 else ("", tips)
    # One character stands for the recap, so that its heading is counted.
    room = min(_share_of_recap(words, due, remark), spare("…", footer))
    if since and length(words.markdown(since)) > room:
        whole = words.plain(lines(*told)).encode()
        uploads.append(Upload("recap.txt", whole, wording.RECAP_FILE, in_words=wording.LONG_RECAP_IN_HISTORY))
        since = as_fits(map(bullet, told), Joint.LINES, room, "start", wording.LONG_RECAP)
    elif told and (own := catching_up.own_last_turn(loaded)):
        fuller = lines(bullet(wording.YOUR_LAST_TURN(deeds=own)), since)
        since = fuller if length(words.markdown(fuller)) <= room else since
    rows = [] if isinstance(due.notice, Ping) else board_buttons.board_rows(loaded)
    return Post(content(since, footer), uploads, rows, panel)


def _share_of_recap(words: Translator, due: DueNotice, remark: Text) -> int:
    """What the other long parts of a call leave of `RECAP_LIMIT`."""
    long_parts = remark, threats.deadline(due.loaded, due.warns), channel_refuses(due.loaded)
    shared = sum(length(words.markdown(part)) for part in long_parts)
    return RECAP_LIMIT - shared - wording.OWN_PIECES * (due.preferences.view == "text")
