import pytest

from tests.support.server import serve


@pytest.fixture
async def server(tmp_path):
    async with serve(tmp_path / "sacbe.db") as server:
        yield server
