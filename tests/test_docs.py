import re
from pathlib import Path

import pytest

from bot.app import create_bot
from tests.command_reference import PAGE, reference

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_command_reference_is_in_step_with_the_commands():
    assert PAGE.read_text("utf-8") == reference(), "run: python -m tests.command_reference"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_exist(page):
    text = page.read_text("utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text) + re.findall(r'src="([^"]+)"', text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    known = {command.qualified_name for command in create_bot().tree.walk_commands()}
    named = re.findall(r"`/((?:mexica|tikal|game|league) [a-z]+|(?!data)[a-z]+)[ `]", text)
    assert set(named) <= known
