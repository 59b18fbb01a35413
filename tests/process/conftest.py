import pytest


@pytest.fixture(autouse=True)
def one_worker(offline, monkeypatch):
    """Each worker takes a second to start, so only a test that needs two asks for them."""
    monkeypatch.setenv("PUZZLEBOT_WORKERS", "1")
