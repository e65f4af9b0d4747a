"""The slash commands as Discord is given them."""

from bot.chat.gateway.command_sync import message_of
from harness.pseudo_language import PSEUDO

#: Discord's limits: on a description or a choice, and on all the texts of one command.
ONE_TEXT, ONE_COMMAND = 100, 8000


def nodes(node):
    """A command, and all the subcommands and options in it."""
    yield node
    for option in node.get("options", ()):
        yield from nodes(option)


def length(node, field):
    """Checks a field's translation. Of that and the English, Discord counts the longer."""
    english, translations = node[field], node[f"{field}_localizations"]
    assert translations == {PSEUDO.locale: PSEUDO.plain(message_of(english), ONE_TEXT)}
    assert 1 <= len(translations[PSEUDO.locale]) <= ONE_TEXT
    return max(len(english), len(translations[PSEUDO.locale]))


async def test_descriptions_and_choices_are_in_the_bots_language_and_names_stay_english(server):
    commands = list(server.env.backend.commands[None].values())
    assert {command["name"] for command in commands} == {each.name for each in server.bot.tree.get_commands()}
    assert any(node.get("choices") for command in commands for node in nodes(command))
    for command in commands:
        size = 0
        for node in nodes(command):
            assert node["name"].isascii() and not node.get("name_localizations")
            size += len(node["name"]) + length(node, "description")
            size += sum(
                length(choice, "name") + len(str(choice["value"])) for choice in node.get("choices", ())
            )
        assert size <= ONE_COMMAND, command["name"]
