"""A club's first month, as its members would live it."""

from harness.server import labels, refused, said, text_of


def with_button(server, label, channel):
    return next(post for post in reversed(server.posts(channel)) if label in labels(post))


async def test_a_club_s_month(server):
    ana, ben, cho, dev, eve = server.members
    boss, role = server.manager(), server.guild.create_role("Players", mentionable=True)
    news, chat = (server.guild.create_text_channel(name) for name in ("news", "chat"))

    # The manager says once how the club plays.
    await server.slash(boss, "server", pace="1 day", overdue="skip", thread=True, order="joined")
    await server.slash(boss, "server", channel=news, role=role)

    # Ana invites Ben and Cho. Cho declines, so she asks Dev, and the game starts by itself.
    await server.slash(ana, "mexica new", player2=ben, player3=cho, name="Opening night")
    (first,) = server.channel.threads
    await server.tap(cho, "Decline", with_button(server, "Decline", first))
    await server.tap(ben, "Accept", with_button(server, "Accept", first))
    assert any("Cho has declined" in ping for ping in server.pings(ana))
    assert "for those who are invited" in refused(await server.slash(eve, "game join", first))
    await server.slash(ana, "game invite", first, member=dev)
    await server.tap(dev, "Accept", with_button(server, "Accept", first))
    assert (await server.loaded(first)).table.names == ("Ana", "Ben", "Dev")
    assert server.wire.role_pings == [], "a closed table calls nobody"

    # Cho opens a table for anyone. Eve finds it from another channel.
    await server.slash(cho, "tikal new", pace="7 days", overdue="wait")
    second = server.channel.threads[-1]
    assert [ping[:2] for ping in server.wire.role_pings] == [(news.id, role.id)]
    await server.tap(eve, "Join 2", (await server.slash(eve, "tables", chat)).response)
    await server.tap(cho, "Start", server.board(second))

    # Ben misses a deadline, and the bot skips him.
    for _ in range(4):
        await server.pass_turn(first)
    await server.wait(hours=25)
    assert "I skipped your turn" in server.pings(ben)[-1] and await server.mover(first) is dev

    # Dev slips, and all agree by taps to take the turn back. The old buttons do nothing more.
    before = await server.log(first)
    await server.play(dev, "canal D2; end", first)
    old_board = server.board(first)
    menu = (await server.tap(dev, "Table", old_board)).response
    await server.tap(dev, "Rewind", menu)
    await server.tap(dev, "Ask the others", menu)
    vote = with_button(server, "Yes", first)
    await server.tap(ana, "Yes", vote)
    await server.restart()
    (late,), held = await server.hold(server.tap(ana, "End turn", old_board))
    await server.race(server.tap(ben, "Yes", vote), server.tap(ben, "Yes", vote), repeats=2)
    await server.release(held)
    assert "changed nothing" in said(late) and await server.log(first) == before
    assert "it is your turn" in server.pings(dev)[-1] and "D2" not in text_of(server.board(first))
    assert "was rewound" in said(await server.slash(eve, "history", first))

    # They play it out, and the club hears the result.
    await server.pass_to_the_end(first)
    for channel in (news, server.channel):
        assert "“Opening night” (game 1)" in server.posts(channel)[-1].content

    # A week on, Cho's game shows as stalled, and Ben wants a rematch.
    await server.wait(days=7)
    listed = said(await server.slash(boss, "tables", chat))
    assert listed.index("**Stalled**") < listed.index("Cho, who is **overdue**") < listed.index("**Finished")
    await server.tap(ben, "Rematch", with_button(server, "Rematch", first))
    for member in (dev, ana):
        assert "Ben invites you" in server.pings(member)[-1]
        await server.tap(member, "Accept", with_button(server, "Accept", first))
    assert (await server.loaded(first)).table.names == ("Ben", "Dev", "Ana")

    # Last week's game is still there for all, from any channel.
    history = await server.slash(eve, "history", chat, game=1)
    assert "Opening night" in refused(history) and history.response.attachments
    assert (await server.tap(eve, "Export", history.response)).response.attachments
    assert "Mexica: ahead in" in said(await server.slash(ana, "stats", chat, against=ben))
