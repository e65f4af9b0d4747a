"""A backup is put in the database's place."""

import shutil
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.chat.features.news.wording import BACKUP_RESTORED
from bot.chat.messages.game_status import PAUSED
from bot.chat.messages.labels import END_TURN, START
from bot.tables.errors import STALE_BUTTON
from engine.mexica.guide.console import first_page
from harness.server import labels, make_bot, refused, text_of


def back_up(server, folder):
    backup = folder / "backup.db"
    with closing(sqlite3.connect(server.path)) as source, closing(sqlite3.connect(backup)) as target:
        source.backup(target)
    return backup


async def restore(server, backup, *, on_a_new_machine):
    await server.env.restart_bot(discord.AutoShardedClient(intents=discord.Intents(guilds=True)))
    shutil.copy(backup, server.path)
    if on_a_new_machine:
        server.path.with_name("sacbe.db.progress").unlink()
    await server.env.restart_bot(make_bot(server.path, server.rng, server.words))
    await server.wait(minutes=3)


@pytest.mark.parametrize("on_a_new_machine", [False, True])
async def test_only_a_game_whose_channel_is_ahead_is_told_and_no_old_button_acts(
    server, tmp_path, on_a_new_machine
):
    quiet = server.guild.create_text_channel("quiet")
    await server.begin_mexica(2, quiet)
    await server.begin_mexica()
    log, backup = await server.log(), back_up(server, tmp_path)
    for _ in range(3):
        await server.pass_turn()
    lost, posts = server.board(), len(server.posts(quiet))
    old_buttons = await server.slash(server.ben, "board")
    server.wire.pings.clear()
    await restore(server, backup, on_a_new_machine=on_a_new_machine)
    assert await server.log() == log and len(server.posts(quiet)) == posts
    assert sum(BACKUP_RESTORED in text_of(post) for post in server.posts()) == 1
    assert len(server.pings(server.ana)) == 1 and server.board().id > lost.id
    assert END_TURN in labels(server.board())
    for _ in range(3):
        await server.pass_turn()
    log = await server.log()
    assert refused(await server.tap(server.ben, END_TURN, old_buttons.response))
    assert await server.log() == log, "the same position again, and still the button is dead"


async def test_an_ordinary_restart_reads_no_channel(server):
    await server.begin_mexica()
    server.wire.calls.clear()
    await server.restart()
    await server.wait(minutes=3)
    assert not [path for _, path in server.wire.calls if path.startswith("/channels")]


async def test_a_game_that_was_a_lobby_in_the_backup_is_one_again(server, tmp_path):
    await server.slash(server.ana, "mexica new", order="joined")
    await server.slash(server.ben, "game join")
    backup = back_up(server, tmp_path)
    await server.slash(server.ana, "game start")
    lost = await server.slash(server.ana, "board")
    await restore(server, backup, on_a_new_machine=False)
    assert any(BACKUP_RESTORED in text_of(post) for post in server.posts())
    await server.tap(server.ana, START)
    north = first_page.START[first_page.Side.NORTH](square="H6")
    assert STALE_BUTTON in refused(await server.tap(server.ana, north, lost.response))


async def test_a_game_that_was_paused_in_the_backup_gets_its_board(server, tmp_path):
    await server.begin_mexica()
    await server.slash(server.mod, "game pause")
    backup = back_up(server, tmp_path)
    await server.slash(server.mod, "game resume")
    await server.pass_turn()
    await restore(server, backup, on_a_new_machine=False)
    *_, news, board = server.posts()
    assert BACKUP_RESTORED in text_of(news) and PAUSED in text_of(board) and board.attachments
