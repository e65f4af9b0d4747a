import os
import stat

import pytest
from typer.testing import CliRunner

from bot.cli import run, token
from bot.cli.commands import app
from bot.cli.settings import read_settings

TOKEN, OTHER = "abc.not-a-real-token.xyz", "def.nor-is-this.uvw"


@pytest.fixture(autouse=True)
def started(tmp_path, monkeypatch):
    """The tokens with which the bot would have logged in."""
    tokens = []

    async def serve(settings):
        tokens.append(settings.token)

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("SACBE_DATABASE", str(tmp_path / "sacbe.db"))
    monkeypatch.setattr(run, "serve", serve)
    monkeypatch.setattr(run, "start_logging", lambda *_: None)
    return tokens


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(token, "_is_at_terminal", lambda: True)


def sacbe(*arguments, typing="", **environment):
    return CliRunner().invoke(app, arguments, input=typing, env=environment, catch_exceptions=False)


def test_a_token_is_asked_for_once_and_found_from_any_folder(terminal, started, tmp_path, monkeypatch):
    asked = sacbe("run", typing=f"1234567890\n {TOKEN} \n").output
    assert "Reset Token" in asked and "no bot's token" in asked and TOKEN not in asked
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    assert "Reset Token" not in sacbe("run").output and started == [TOKEN, TOKEN]
    assert f"Token: set, in {token.token_file()}" in sacbe("doctor").stdout


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_only_its_owner_can_read_a_kept_token_whatever_was_there(terminal):
    (file := token.token_file()).parent.mkdir()
    file.write_text(OTHER)
    file.chmod(0o666)
    mask = os.umask(0)
    try:
        sacbe("token", typing=f"{TOKEN}\n")
    finally:
        os.umask(mask)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600 and file.read_text() == f"{TOKEN}\n"
    assert list(file.parent.iterdir()) == [file]


def test_the_environment_and_dotenv_come_before_a_kept_token(terminal, started, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={OTHER}")
    assert "comes first" in sacbe("token", typing=f"{TOKEN}\n").output
    sacbe("run")
    sacbe("run", DISCORD_TOKEN="from.the.environment")
    assert started == [OTHER, "from.the.environment"]


def test_away_from_a_terminal_nothing_is_asked_or_kept():
    for command in ("run", "token"):
        result = sacbe(command, typing=f"{TOKEN}\n")
        assert result.exit_code == 1 and "DISCORD_TOKEN" in result.stderr
    assert not token.token_file().exists()


def test_a_token_in_literal_quotes_works(started):
    for quoted in (f'"{TOKEN}"', f"'{TOKEN}' "):
        sacbe("run", DISCORD_TOKEN=quoted)
    assert started == [TOKEN, TOKEN]


@pytest.mark.parametrize("command", ["run", "token", "doctor", "demo", "backup copy.db"])
@pytest.mark.parametrize(
    ("line", "encoding", "cause"),
    [
        (f"DISCORD_TOKEN={TOKEN}", "utf-16", ".env is not saved as UTF-8"),
        (f"# für den Bot\r\nDISCORD_TOKEN={TOKEN}", "cp1252", ".env is not saved as UTF-8"),
        (f"DISCORD_TOKEN={TOKEN}", "utf-16-le", "save it as UTF-8"),
        (f"'DISCORD_TOKEN={TOKEN}' ", "ascii", "quotes"),
        (f'"DISCORD_TOKEN={TOKEN}" ', "ascii", "quotes"),
        ("SACBE_BACKUPS=seven", "ascii", "SACBE_BACKUPS is wrong"),
        ("SACBE_BACKUPS=-1", "ascii", "SACBE_BACKUPS is wrong"),
        ("SACBE_DB=games.db", "ascii", "'SACBE_DB', which is no setting"),
        ("$env:SACBE_DATABASE=games.db", "ascii", "'$env:SACBE_DATABASE', which is no setting"),
        (f"$env:DISCORD_TOKEN={TOKEN}", "ascii", "'$env:DISCORD_TOKEN', which is no setting"),
        ("# Sacbe\r\n\r\n\r\nset SACBE_DATABASE=games.db", "ascii", "Line 4 of"),
        (f"DISCORD_TOKEN: {TOKEN}", "ascii", "is not NAME=value"),
        (TOKEN, "ascii", "is not NAME=value"),
        (r'SACBE_BACKUP_FOLDER="D:\backups\"', "ascii", "quotes"),
        (r'SACBE_BACKUP_FOLDER="C:\bots\new"', "ascii", "without quotes"),
        (r"SACBE_BACKUP_FOLDER='\\nas\games'", "ascii", "without quotes"),
        ("SACBE_BACKUP_FOLDER=~nobody-of-this-name/x", "ascii", "no home folder"),
    ],
)
def test_settings_that_cannot_be_read_get_one_line(tmp_path, command, line, encoding, cause):
    (tmp_path / ".env").write_bytes(f"{line}\r\n".encode(encoding))
    result = sacbe(*command.split())
    (said,) = result.output.splitlines()
    assert result.exit_code == 1 and cause in said and TOKEN not in said


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_a_setting_that_would_be_passed_over_stops_the_command(tmp_path, started, command):
    (said,) = sacbe(command, DISCORD_TOKEN=TOKEN, SACBE_DB="games.db").output.splitlines()
    assert "SACBE_DB, which is no setting" in said and "SACBE_DATABASE" in said
    (tmp_path / ".env.txt").write_text("SACBE_DATABASE=games.db")
    (said,) = sacbe(command, DISCORD_TOKEN=TOKEN).output.splitlines()
    assert ".env.txt is not read" in said and not started


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        (r"C:\bots\new\tikal.db", r"C:\bots\new\tikal.db"),
        (r"'C:\my bots\new\tikal.db'", r"C:\my bots\new\tikal.db"),
        (r'"C:\\bots\\new\\tikal.db"', r"C:\bots\new\tikal.db"),
        (r"\\nas\new\tikal.db", r"\\nas\new\tikal.db"),
        (r'"\\\\nas\\new\\tikal.db"', r"\\nas\new\tikal.db"),
    ],
)
def test_a_windows_path_is_read_as_it_was_meant(tmp_path, monkeypatch, typed, path):
    monkeypatch.delenv("SACBE_DATABASE")
    (tmp_path / ".env").write_text(f"# Ours\nOTHER_PROGRAM=1\nexport sacbe_database = {typed}\n")
    assert str(read_settings().database) == path


def test_a_path_in_literal_quotes_works(tmp_path, monkeypatch):
    monkeypatch.setenv("SACBE_DATABASE", f'"{tmp_path}/my games.db"')
    assert read_settings().database == tmp_path / "my games.db"


def test_a_virtual_environment_called_dotenv_is_left_alone(tmp_path, started):
    (tmp_path / ".env").mkdir()
    assert sacbe("run", DISCORD_TOKEN=TOKEN).exit_code == 0 and started == [TOKEN]
