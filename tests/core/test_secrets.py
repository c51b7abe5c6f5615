"""Two games that differ only in what the players may not know give the same public posts."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import BRAWL, SALON, named, played
from nightpost.core.engine.stand_ins import missing
from nightpost.saves import chance
from strategies import random_command, random_orders

# What happens behind the screen. Shade is a hidden foe who never shows.
BACKSTAGE = [
    'Shade: do "moves the key"',
    'Shade: boost strength 1; do "listens" roll wits+occult',
    "Shade: aim Ana",
    "Shade: cover light; wait",
    "hurt Shade 2 lethal",
    "damage Shade 3 aggravated",
    "edit Shade: dexterity 5, physical 12, blood 3",
    "edit Shade: side Rivals",
    'effect Shade dice 2 "patience"',
    "roll Shade wits+stealth",
    "frenzy Shade diff 4",
    "standing Shade: wait",
    "alias Shade: Ombre",
    "!Shade: celerity; wait; wait",
    "note Ana is being followed.",
    "oracle likely Is the gate shut?",
    "edit Thug: tactic coward",
    "alias Wolf: Loup",
]
# `step` is left out, since the GM would press it once more for each hidden action.
NOT_IN_BOTH = ("step", "auto", "rematch", "change", "set solo", "set strict")


def public_line(dice, chronicle):
    if chronicle.scene.question:
        return "answer yes"
    if dice.random() < 0.2:
        line = random_command(dice, chronicle)
        return "" if line.startswith(NOT_IN_BOTH) or "hidden" in line else line
    if chronicle.scene.phase == "between":
        return dice.choice(["round", "round", "publish text", "hurt Thug 7 lethal\nhurt Wolf 9 aggravated"])
    if absent := missing(chronicle):
        return f"{absent[0].name}: {random_orders(dice, chronicle, absent[0])}"
    return "resolve"


@pytest.mark.parametrize("opening", [BRAWL, SALON], ids=["tabletop", "live action"])
@settings(max_examples=settings().max_examples // 2)
@given(seed=st.integers())
def test_what_the_players_may_not_know_never_changes_a_post(opening, seed):
    dice = random.Random(seed)
    opening += dice.choice(["", "set checkable on\n"]) + "add Shade: vampire, npc, hidden, weapon rifle\n"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chance, "fresh_secret", lambda: str(seed))
        plain, haunted = played(opening + "remove Shade"), played(opening)
        for _ in range(30):
            if not plain.chronicle.scene.question:
                haunted.play(dice.choice(BACKSTAGE))
            line = public_line(dice, plain.chronicle).replace("escape", "wait")  # the hidden do bar an escape
            if line == "resolve" and any(fighter.name == "Shade" for fighter in haunted.chronicle.scene.awaited):
                haunted.must("!Shade: wait")
            assert bool(plain.play(line).refusal) == bool(haunted.play(line).refusal), line
            if not plain.chronicle.scene.question:
                assert haunted.must("post text").post == plain.must("post text").post, line


def test_a_number_is_never_given_twice_but_an_undo_keeps_the_dice():
    fight = "add thug\nround\nAna: wait\nThug: punch Ana\nresolve\n"
    game = played("add Ana: vampire")
    first = game.must(fight).report()["rolls"], named(game, "Thug").number
    game.must("undo\n" * 5)
    again = game.must(fight).report()["rolls"], named(game, "Thug").number
    assert again == (first[0], first[1] + 1)


@settings(max_examples=settings().max_examples // 2)
@given(seed=st.integers())
def test_a_name_that_is_only_borne_in_hiding_is_in_no_post(seed):
    dice, game = random.Random(seed), played("add Ana: vampire\nadd Stranger: vampire, npc\nalias Stranger: It")
    for _ in range(25):
        lines = ["round\nAna: wait\nIt: punch Ana\nresolve", "publish text", "rematch", "end", "undo", "undo\nundo"]
        if len(game.history.done) < 5:
            lines = lines[:1]
        elif game.chronicle[2].hidden:
            lines += ["edit It: name Mithras", "edit It: name Stranger\nreveal It", "narrate It watches."]
        else:
            lines.append("edit It: hidden")
        game.play(dice.choice(lines))
        assert "Mithras" not in game.must("post text").post[0]
