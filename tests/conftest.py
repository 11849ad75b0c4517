import logging

import pytest

from tests.support.club import Club


@pytest.fixture
async def club(tmp_path, caplog):
    """Fails the test if the bot logs an error that the test has not claimed with `caplog.clear()`."""
    async with Club(tmp_path / "games.db") as running:
        yield running
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not running.env.errors


@pytest.fixture
def one(club):
    return club.player("one")


@pytest.fixture
def two(club):
    return club.player("two")
