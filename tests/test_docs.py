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


def anchors_in(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_a_heading_find_it(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text("utf-8"))
    assert [link for link in links if link[1] not in anchors_in(page.parent / (link[0] or page.name))] == []


def test_the_example_of_the_public_names_runs(tmp_path, monkeypatch, capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "architecture.md").read_text("utf-8"), re.S
    )
    monkeypatch.chdir(tmp_path)
    exec(example, names := {})
    assert capsys.readouterr().out.startswith("['draw ") and names["history"].turns()[0][-1].seat == 0
    assert names["bot"].services.database.path.name == "club.db"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_that_a_page_names_exist(page):
    named = re.findall(r"`([a-z_/]+/[a-z_0-9]+\.py)`", page.read_text("utf-8"))
    assert [file for file in named if not any((ROOT / top / file).exists() for top in ("", "bot"))] == []
