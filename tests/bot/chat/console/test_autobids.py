import pytest

from bot.chat.features.console.board_buttons import AUTOBID, MORE
from bot.chat.features.console.screens import AUTOBID_PASSES, MENU, YOUR_AUTOBID
from bot.chat.features.tikal.autobid import BIDS_UP_TO, PASS_FOR_ME, WITHDRAW, WITHDRAWN
from bot.chat.messages.controls import Tap
from bot.chat.messages.labels import END_TURN, UNDO
from bot.tables.turns import autobids
from engine.tikal.guide.console.auction import BID
from harness.server import labels, parts, refused, said, serve, text_of
from tests.bot.chat.console.reading import rows
from tests.bot.test_releases import OLD, posted


@pytest.fixture
async def auction(server, undrawn):
    await server.begin("tikal", 3, auction=True)
    return server


async def order_screen(server, member):
    return (await server.tap(member, AUTOBID)).response


async def test_an_autobid_is_set_by_taps_also_out_of_turn(auction):
    order, old = await order_screen(auction, auction.ben), await order_screen(auction, auction.cho)
    await auction.tap(auction.ben, "2", order)
    assert BIDS_UP_TO(limit=2) in text_of(order)
    await auction.tap(auction.cho, PASS_FOR_ME, await order_screen(auction, auction.cho))
    await auction.tap(auction.ana, BID(points=1))
    assert (await auction.log())[3:] == ["bid 1", "bid 2", "pass"]
    await auction.play(auction.ana, "pass")
    await auction.pass_turn()
    assert autobids.EARLIER_AUCTION in said(await auction.tap(auction.cho, "5", old))
    assert (await auction.loaded()).table.seats[2].autobid[1] == 0
    fresh = await order_screen(auction, auction.cho)
    assert AUTOBID_PASSES not in text_of(fresh) and WITHDRAW not in labels(fresh)


async def test_the_bidder_has_autobid_in_the_consoles_foot(auction):
    console = (await auction.tap(auction.ana, MORE)).response
    assert rows(console)[-1] == [MENU, UNDO, END_TURN, AUTOBID] and labels(console)[-2:] == [MENU, AUTOBID]


@pytest.mark.parametrize(("limit", "told"), [(7, YOUR_AUTOBID(limit=7)), (0, AUTOBID_PASSES)])
async def test_the_autobid_screen_and_a_waiting_players_console_show_their_own_limit(auction, limit, told):
    ben, board = auction.ben, auction.board()
    back = await posted(auction, auction.channel, str(Tap("console", (await auction.loaded()).table.id)))
    ways_in = (AUTOBID, board), (OLD, back)

    async def seen_by(member):
        return [refused(await auction.tap(member, label, post)) for label, post in ways_in]

    await auction.slash(ben, "tikal autobid", limit=limit)
    assert all(told in text for text in await seen_by(ben))
    for rival in (auction.ana, auction.cho):
        assert not any(YOUR_AUTOBID in text or AUTOBID_PASSES in text for text in await seen_by(rival))
    assert WITHDRAWN in said(
        await auction.tap(ben, WITHDRAW, (await auction.tap(ben, AUTOBID, board)).response)
    )
    assert not any(told in text for text in await seen_by(ben))


async def all_of(message):
    files = [(file.filename, file.description, await file.read()) for file in message.attachments]
    buttons = [part for part in parts(message) if "custom_id" in part]
    return str(text_of(message)), buttons, files


async def seen_by_others(folder, words, limit):
    """All that others are shown, or can ask for, in an auction that Ben's autobid wins for 2 points."""
    folder.mkdir()
    async with serve(folder / "sacbe.db", words=words) as server:
        ana, ben, cho = server.members[:3]
        seen = []

        async def look():
            for command in ("board", "score", "history", "game export", "games"):
                seen.append(await all_of((await server.slash(cho, command)).response))
            for member in (ana, ben):
                await server.slash(member, "board", view="text", public=True)
            seen.extend([await all_of(post) for post in (*server.posts(), *cho.user.dm_channel.history())])

        await server.slash(cho, "settings", notify="dm", view="text")
        await server.begin("tikal", 3, auction=True)
        assert BIDS_UP_TO(limit=limit - 1) in refused(
            await server.slash(ben, "tikal autobid", limit=limit - 1)
        )
        await server.tap(ben, str(limit), order := await order_screen(server, ben))
        assert BIDS_UP_TO(limit=limit) in text_of(order) and order.ephemeral
        await server.play(ana, "bid 1")
        seen += [await all_of((await server.tap(cho, label)).response) for label in (MORE, AUTOBID)]
        await look()
        for member in (cho, ana):
            await server.play(member, "pass")
        assert await server.mover() is ben and "bid 2" in await server.log()
        await look()
        return seen


async def test_whatever_an_autobids_limit_is_all_others_see_the_same(tmp_path, words):
    low, high = [await seen_by_others(tmp_path / str(limit), words, limit) for limit in (7, 18)]
    assert low == high
