import pytest

from tests.tools import need


@pytest.fixture(scope="module")
def chromium():
    need("chromium")
    from build_scripts import phones

    with phones.chromium() as started:
        yield started


@pytest.fixture
def browser(chromium, monkeypatch):
    # The tests' clock runs far faster than the one that rations a phone's drawing.
    monkeypatch.setattr("hivegames.phones.phone._DRAWING", (1, 1))
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def wire():
    """Opens a socket to a player's computer."""
    from tests.phones.wire import Wire

    opened = []

    def open_socket(player, **options):
        opened.append(Wire(player, **options))
        return opened[-1]

    yield open_socket
    for one in opened:
        one.close()
