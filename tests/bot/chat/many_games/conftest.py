import pytest

from tests.soak.rig import quickly


@pytest.fixture(autouse=True)
def without_drawing():
    with quickly():
        yield
