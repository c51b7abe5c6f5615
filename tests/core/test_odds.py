"""Exact odds, against icepool and against the engine's own play."""

import math
from collections import Counter

import pytest
from icepool import d10

from helpers import named, played
from nightpost.core.engine import carry_out
from nightpost.core.model.commands import Resolve
from nightpost.core.model.events import Noted
from nightpost.core.rules.shared.table import Table
from nightpost.core.solo.simulation import seeded


def action(dice, difficulty):
    return (dice @ d10.map(lambda face: (face >= difficulty) - (face == 1))).map(lambda net: max(net, 0))


def plain(dice):
    return dice @ (d10 >= 6)


@pytest.mark.parametrize(
    ("rules", "kind", "halved"),
    [
        ("forum", "mortal", lambda n: n),
        ("forum", "vampire", lambda n: (n + 1) // 2),
        ("v20", "vampire", lambda n: n // 2),
    ],
)
@pytest.mark.parametrize(("attack", "dodge", "strength", "soak"), [(8, 5, 5, 4), (3, 1, 1, 2), (12, 9, 7, 6)])
def test_odds_agree_with_icepool(rules, kind, halved, attack, dodge, strength, soak):
    game = played(
        f"rules {rules}\nadd Ana: mortal, dex {attack}, str {strength}\n"
        f"add Bo: {kind}, dex {dodge}, sta {soak}\nround\nBo: dodge"
    )
    odds = game.must("odds Ana: kick Bo").extras["odds"]

    net = action(attack, 7) - action(dodge, 6)
    unsoaked = net.map(lambda hits: plain(strength + hits) - plain(soak) if hits > 0 else 0)
    levels = unsoaked.map(lambda amount: halved(max(amount, 0)))
    assert odds["hit"] == pytest.approx(float(net.probability(">", 0)))
    assert odds["mean"] == pytest.approx(float(levels.mean()))
    assert odds["levels"] == pytest.approx([float(levels.probability(n)) for n in range(len(odds["levels"]))])


@pytest.mark.parametrize(
    ("rules", "ana", "bo", "order", "defence"),
    [
        ("forum", "dex 4, brawl 3, potence 2", "vampire, dodge 2", "punch Bo specialty", "dodge"),
        ("revised", "dex 3, melee 2, weapon knife", "ghoul, armor 2", "attack Bo willpower", "defend"),
        ("v20", "firearms 3, weapon smg", "werewolf, form crinos", "attack Bo burst specialty", "cover light; wait"),
        ("larp", "physical 7, weapon heavy pistol", "vampire, physical 9, fortitude 4", "attack Bo", "wait"),
        ("larp", "physical 7, potence 3, brawl 2", "vampire, physical 7", "punch Bo retest brawl", "wait"),
        ("larp", "weapon axe", "mortal, dodge 1, armor 1", "attack Bo", "retest dodge; wait"),
    ],
)
def test_odds_agree_with_sampled_play(rules, ana, bo, order, defence):
    game = played(f"rules {rules}\nadd Ana: vampire, {ana}\nadd Bo: {bo}, npc\nround\nBo: {defence}\nAna: {order}")
    odds = game.must(f"odds Ana: {order}").extras["odds"]
    dice, plays, wounds = seeded(1), 2500, Counter()
    for _ in range(plays):
        table = Table(game.chronicle, dice)
        carry_out(table, Resolve())
        marks = (e for e in table.log if isinstance(e, Noted) and e.message.key.startswith("takes"))
        wounds[any(mark.who == named(game, "Bo").number for mark in marks)] += 1
    assert 0 < odds["wound"] < 1
    assert wounds[True] / plays == pytest.approx(odds["wound"], abs=4 * math.sqrt(0.25 / plays))
