"""Input that would grow without bound is cut down or refused."""

import pytest

from helpers import played
from nightpost.core import limits
from nightpost.core.text import STACKED, clean, fold


@pytest.mark.parametrize(
    "line", ["effect Ana dice +1", "alias Ana: a{}", "dice Ana attack 1", "edit Ana: flaw f{}", "weapon w{}: damage 1"]
)
def test_a_list_that_is_saved_whole_has_a_limit(line):
    refusal = played("add Ana: mortal").play("\n".join(map(line.format, range(limits.DEFINITIONS + 1)))).refusal
    assert "past the limit" in refusal.reason() and refusal.line > limits.ON_A_FIGHTER


def test_the_removed_count_toward_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 3)
    assert played("").play("add Ana: mortal\nremove Ana\n" * 4).refusal.line == 7


def test_a_stack_of_marks_is_cut_short_and_nothing_else():
    assert len(clean("x" + "\u0316\u0317" * 100_000 + "y")) == STACKED + 2
    assert clean(text := "═" * 99 + "नमस्ते 🦇" * 9) == text and fold("Ée\u0301") == "ee"


@pytest.mark.parametrize("name", ["\u3164", "\u200d\u2060", "\u0301", "\u2800\u2800"])
def test_a_name_must_show(name):
    assert "cannot be a name" in played("").play(f"add {name}: mortal").refusal.reason()
