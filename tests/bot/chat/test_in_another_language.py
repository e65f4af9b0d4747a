"""A league with its real pictures in the pseudo-language, and proof that the harness notices plain English.

Whole games, the lessons and a review are checked in the same way in their own files.
"""

from io import BytesIO

import discord
import pytest

from bot.chat.features.leagues.standings_posts import NEXT_SEASON
from engine.words import ENGLISH
from harness.drawn_text import drawn_texts, english_drawn
from harness.server import labels, serve
from tests.bot.chat.leagues import seasons

LEFT_OVER = "Forgotten"


@pytest.mark.usefixtures("no_english_drawn")
async def test_a_league_is_played_from_its_sign_up_to_its_podium(server):
    await seasons.begin(server, rounds=2)
    for _ in range(2):
        await server.slash(server.eve, "league standings")
        await seasons.finish_round(server)
    podium = server.posts()[-1]
    assert NEXT_SEASON in labels(podium) and podium.attachments and seasons.standings(server).attachments


def with_button(label):
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label=label, custom_id="1"))
    view.stop()
    return view


@pytest.mark.parametrize(
    "message",
    [
        lambda: {"content": LEFT_OVER},
        lambda: {"embed": discord.Embed(description=LEFT_OVER)},
        lambda: {"view": with_button(LEFT_OVER)},
        lambda: {"file": discord.File(BytesIO(b"1"), "1.png", description=LEFT_OVER)},
    ],
    ids=["text", "embed", "label", "alt text"],
)
async def test_plain_english_in_a_message_fails_the_test_that_sent_it(tmp_path, words, message):
    with pytest.raises(AssertionError, match=f"'forgotten': '{LEFT_OVER}'"):
        async with serve(tmp_path / "sacbe.db", words=words) as server:
            with server.env.time_context():
                await server.bot.get_partial_messageable(server.channel.id).send(**message(), nonce=1)


@pytest.mark.parametrize("words", [ENGLISH], ids=["English"])
async def test_plain_english_on_a_picture_of_the_bot_s_is_noticed(server):
    with drawn_texts() as texts:
        await server.begin_mexica()
    assert {"Ana", "AP"} <= english_drawn(texts)
