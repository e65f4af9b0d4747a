import logging

import pytest

from tests.bot.tables.club import opened


@pytest.fixture
async def club(tmp_path, caplog):
    async with opened(tmp_path / "sacbe.db") as club:
        yield club
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
