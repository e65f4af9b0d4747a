"""The week of someone who keeps eight games going."""

from bot.chat.features.common.interactions import GAMES_WAIT
from bot.chat.features.console import screens
from bot.chat.features.deadlines import reminders
from bot.chat.features.news.wording import ON_HOLIDAY
from bot.chat.features.settings import holiday_wording
from bot.chat.features.turns.wording import YOUR_TURN
from bot.chat.messages.play_buttons import NEXT_GAME, PLAY
from bot.chat.messages.table_descriptions import GAME_NUMBER, WITH_OTHERS
from engine.mexica.guide.console.first_page import SAVE_ONE
from harness.server import labels, said, text_of
from tests.bot.chat.many_games.steps import away, direct, end_turn, games, private, shows_game


async def play_them_all(server, actor, channel):
    for number in range(1, 9):
        assert shows_game(server.console(actor, channel), number)
        await server.tap(actor, SAVE_ONE, server.console(actor, channel))
        await end_turn(server, actor, channel)
        if number < 8:
            assert GAMES_WAIT(n=8 - number) in text_of(server.console(actor, channel))
            await server.tap(actor, NEXT_GAME, server.console(actor, channel))
    assert screens.NOTHING_WAITS in text_of(server.console(actor, channel))


async def test_eight_games_one_reminder_one_sitting_and_a_holiday(server):
    ana, ben, dm = server.ana, server.ben, server.ana.user.dm_channel
    await server.slash(ana, "settings", notify="dm")
    tables = []
    for _ in range(8):
        tables += await games(server, 1, pace="3 days", overdue="computer")
        await server.wait(minutes=10)

    # Monday is busy. On Tuesday morning one message reminds her of all eight.
    before = len(direct(ana))
    await server.wait(hours=26)
    (reminder,) = direct(ana)[before:]
    assert reminders.GAMES_WAIT(n=8) in text_of(reminder)
    assert text_of(reminder).count(WITH_OTHERS(names="Ben")) == 8

    # She plays them all under it, in one private message.
    await server.tap(ana.user, NEXT_GAME, reminder)
    await play_them_all(server, ana.user, dm)
    assert len(private(ana.user, dm)) == 1
    assert all(YOUR_TURN in text_of(server.board(table)) for table in tables)
    assert sum(YOUR_TURN in ping for ping in server.pings(ben)) == 2 * 8, "for his start square, and now"

    # Ben takes his pings in the channel. He is reminded once, and that channel learns of no other game.
    before = len(server.pings(ben))
    await server.wait(hours=25)
    (ping,) = server.pings(ben)[before:]
    assert reminders.OTHERS_WAIT_TOO in ping and GAME_NUMBER not in ping

    # On Wednesday she leaves for five days, and Ben answers all eight from the club's channel.
    assert holiday_wording.DAYS_LEFT(n=25) in said(await away(server, ana, "5 days"))
    before = len(direct(ana))
    await server.slash(ben, "next")
    await play_them_all(server, ben, server.channel)
    assert server.posts() == []
    await server.wait(days=4)
    assert len(direct(ana)) == before
    for table in tables:
        assert sum(ON_HOLIDAY in text_of(post) for post in server.posts(table)) == 1
        assert await server.mover(table) is ana

    # Back on Monday, she has lost nothing, and each game's call has its button.
    await server.wait(days=1)
    assert [labels(post) for post in direct(ana)[before:]] == [[PLAY]] * 8
    await ana.user.slash("next")
    await play_them_all(server, ana.user, dm)
    assert all([await server.mover(table) is ben for table in tables])
