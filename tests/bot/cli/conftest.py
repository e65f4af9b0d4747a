import pytest


@pytest.fixture(autouse=True)
def own_configuration(tmp_path, monkeypatch):
    """No test reads or replaces the token that its developer keeps."""
    monkeypatch.setattr("bot.cli.token.user_config_path", lambda *_, **__: tmp_path / "configuration")
