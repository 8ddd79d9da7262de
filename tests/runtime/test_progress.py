import sys

import pytest

from comity.runtime.progress import progress_bar, track


def test_a_log_gets_a_line_for_each_tenth_that_is_left(capsys):
    with progress_bar("Training", 100, done=70) as advance:
        for _ in range(30):
            advance(1)
    assert capsys.readouterr().err.splitlines() == [f"Training: {n} of 100" for n in (80, 90, 100)]


@pytest.mark.parametrize("options", [{"total": 0}, {"total": 5, "shown": False}])
def test_hidden_or_empty_work_prints_nothing(capsys, options):
    with progress_bar("Training", **options) as advance:
        advance(5)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("terminal", [True, False])
def test_track_draws_only_on_a_terminal(capsys, monkeypatch, terminal):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert list(track("abc", "Scoring")) == ["a", "b", "c"]
    out, err = capsys.readouterr()
    assert not out
    assert ("Scoring" in err) == terminal
