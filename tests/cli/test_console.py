"""With no console, as in the Windows executable, nothing is printed into the void."""

import json

import pytest

from hivegames import cli


@pytest.fixture
def unheard(monkeypatch):
    def run(*call):
        shown = []
        with monkeypatch.context() as patch:
            patch.setattr("pygame.display.message_box", lambda title, words: shown.append(words))
            patch.setattr("sys.stdout", None)
            patch.setattr("sys.stderr", None)
            try:
                return cli.main(call), shown
            except SystemExit as stop:
                return stop.code, shown

    return run


def test_a_bad_call_is_shown_in_a_box(unheard):
    code, (words,) = unheard("play", "chess")
    assert code == 2 and "there is no game 'chess'" in words


def test_a_simulation_runs_and_its_result_is_shown(unheard):
    code, (words,) = unheard("simulate", "beez", "--seats", "easy,random", "--games", "1", "--json")
    assert code == 0 and json.loads(words)["games"] == 1
