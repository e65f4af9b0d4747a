"""Each use of a library's private names is still needed. When one of these fails, delete that use."""

import ast
import asyncio
import inspect
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import aiosqlite
import discord
import pytest
from discord.ext import tasks
from discord.gateway import ReconnectWebSocket
from discord.http import Ratelimit
from discord.shard import Shard

import bot


async def test_a_bucket_still_raises_with_requests_left():
    bucket = Ratelimit(max_ratelimit_timeout=30)
    bucket.remaining, bucket.expires = 5, asyncio.get_running_loop().time() + 100
    with pytest.raises(discord.RateLimited):
        await bucket.acquire()


async def test_a_loop_still_sleeps_until_a_time_of_day():
    async def tick():
        pass

    loop = tasks.loop(seconds=60)(tick)
    # So it would be if the clock had been put back by an hour.
    loop._try_sleep_until(discord.utils.utcnow() + timedelta(hours=1))
    assert loop._handle.handle.when() - asyncio.get_running_loop().time() > 3000
    loop._handle.cancel()


async def test_a_new_session_still_keeps_the_servers_of_the_last():
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
    user = {"id": "1", "username": "bot", "discriminator": "0", "avatar": None}
    for guild in ("10", "20"):
        client._connection.parse_ready(
            {"shard": [0, 1], "user": user, "guilds": [{"id": guild, "unavailable": True}]}
        )
    for task in client._connection._ready_tasks.values():
        task.cancel()
    assert {guild.id for guild in client.guilds} == {10, 20}


def test_a_shard_still_does_not_wait_after_a_socket_that_closed_before_hello():
    shard = Shard(SimpleNamespace(shard_id=0), Mock(), print)
    assert not issubclass(ReconnectWebSocket, shard._handled_exceptions)


@pytest.mark.parametrize("method", [Shard.reconnect, Shard.reidentify])
def test_a_shard_still_gives_up_a_login_that_waits_for_a_minute(method):
    assert "wait_for(coro, timeout=60.0)" in inspect.getsource(method)


def test_aiosqlite_still_runs_no_function_of_ours_on_its_thread():
    takes_a_function = {
        name
        for name, method in inspect.getmembers(aiosqlite.Connection, inspect.isfunction)
        if not name.startswith("_") and "Callable" in str(inspect.signature(method))
    }
    # Each of these only gives SQLite something to call back.
    assert takes_a_function <= {
        "backup",
        "create_function",
        "set_authorizer",
        "set_progress_handler",
        "set_trace_callback",
    }


def foreign_private_names(source):
    """The private attributes that a file uses, but neither sets nor defines."""
    nodes = list(ast.walk(ast.parse(source)))
    used = [node for node in nodes if isinstance(node, ast.Attribute)]
    own = {
        node.attr for node in used if isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self"
    }
    own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}
    own |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    documented = {"_replace", "_asdict", "_fields", "_make", "_exit", "_value_"}
    return {node.attr for node in used if node.attr[0] == "_" != node.attr[1:2]} - own - documented


def test_no_other_file_uses_a_private_name():
    root = Path(bot.__file__).parent
    users = {file.parent.name for file in root.rglob("*.py") if foreign_private_names(file.read_text())}
    assert users == {"library_internals"}
