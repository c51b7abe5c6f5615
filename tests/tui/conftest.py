import pytest

from nightpost.tui.clipboard import Copy


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """Tests leave the real one alone."""
    copies = []
    monkeypatch.setattr("nightpost.tui.clipboard.to_the_system", lambda text: copies.append(text) or Copy(True))
    monkeypatch.setattr("nightpost.tui.clipboard.html", lambda: "")
    return copies


@pytest.fixture(autouse=True)
def terminal(monkeypatch):
    """Whatever the encoding of the one that runs the tests."""
    monkeypatch.setattr("nightpost.tui.shell._terminal_has_unicode", lambda: True)
