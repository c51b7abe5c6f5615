import random
from itertools import pairwise

import pytest

from helpers import named, played
from nightpost.core.engine import carry_out
from nightpost.core.model.commands import Answer, Resolve, Round
from nightpost.core.refusal import Refusal
from nightpost.core.rules.shared.table import Table
from nightpost.core.solo.fights import FIGHTS
from nightpost.core.solo.simulation import DRAW_AFTER, seeded, simulate, unattended
from nightpost.core.solo.templates import templates
from nightpost.core.syntax.parse import parse
from nightpost.core.wording import Voice
from nightpost.saves.simulating import batches
from nightpost.saves.starting import Hero, new_solo
from strategies import random_orders


def mirror(rules, template):
    return played(f"rules {rules}\nadd 2 {template}: side Red\nadd 2 {template}: side Blue").chronicle


@pytest.mark.parametrize(("rules", "template"), [("forum", "enforcer"), ("v20", "ravager"), ("larp", "enforcer")])
def test_a_mirror_match_is_even(rules, template):
    results = simulate(unattended(mirror(rules, template)), 200, seed=1)
    assert abs(results.wins["Red"] - results.wins["Blue"]) / 2 / results.fights < 1.5 * results.margin(
        results.fights // 2
    )
    assert results.wins.total() > 100


def against_chance(chronicle, seed):
    """Red plays by tactics, and Blue gives random legal orders, never against its own side."""
    chance, table = random.Random(seed), Table(chronicle, seeded(seed))
    while table.scene.round < DRAW_AFTER and not table.scene.decided:
        carry_out(table, Round())
        for fighter in table.scene.awaited:
            for attempt in range(50 * (fighter.side == "Blue")):
                orders = random_orders(chance, table.chronicle, fighter) if attempt < 49 else "wait"
                try:
                    declared = parse(f"{fighter.name}: {orders}", table.chronicle)
                    if all(table.chronicle[t].side == "Red" for order in declared.orders for t in order.targets):
                        carry_out(table, declared)
                        break
                except Refusal:
                    continue
        carry_out(table, parse("auto", table.chronicle))
        carry_out(table, Resolve())
        while table.scene.question:
            carry_out(table, Answer(True))
    return table.scene.sides_standing == {"Red"}


@pytest.mark.parametrize(("rules", "template"), [("forum", "enforcer"), ("forum", "gunman"), ("larp", "enforcer")])
def test_tactics_beat_random_orders(rules, template):
    chronicle = mirror(rules, template)
    assert sum(against_chance(chronicle, seed) for seed in range(60)) >= 0.7 * 60


def test_each_template_fights():
    assert len(templates("tabletop")) >= 12
    for rules, system in (("forum", "tabletop"), ("larp", "live-action")):
        for template in templates(system):
            game = played(f"rules {rules}\nadd {template}: npc\nadd Bo: mortal\nround\nBo: wait\nauto")
            assert any(order.targets or order.power for order in game.chronicle[1].actions), template


@pytest.mark.parametrize("rules", ["forum", "larp"])
def test_the_bundled_fights_grow_harder(rules):
    wins = []
    for scene in (name for name, scene in FIGHTS.items() if scene.rules == rules):
        chronicle = played(f"rules {rules}\nadd duellist\nscene {scene}").chronicle
        wins.append(simulate(unattended(chronicle), 150, seed=2).wins["players"])
    assert all(earlier > later - 8 for earlier, later in pairwise(wins))
    assert wins[0] > 0.8 * 150 > 0.5 * 150 > wins[-1]


def test_a_solo_player_sees_only_the_slower_declare():
    game = played("set solo on\nadd Ana: vampire\nadd 2 thug\ndice Ana initiative 5\ndice Thug 1 initiative 1")
    game.must("dice Thug 2 initiative 10\nround")
    assert [bool(fighter.orders) for fighter in game.chronicle.scene.queue] == [False, False, True]
    assert "Why:" in game.must("Ana: wait\nresolve").text(game.say)


def test_a_solo_game_starts_at_the_players_orders():
    game = new_solo(Hero("Ahroun", "forum", "ahroun"), "scene alley", Voice("fr"))
    assert (game.name, game.chronicle.scene.round, game.chronicle.on("solo")) == ("Ahroun", 1, True)
    assert named(game, "Ahroun") in game.chronicle.scene.awaited


def test_a_simulation_spreads_over_processes_and_can_be_dropped():
    chronicle = unattended(mirror("forum", "thug"))
    assert sum(results.fights for results in batches(chronicle, 400, all_cores=True)) == 400
    endless = batches(chronicle, 100_000, all_cores=True)
    assert next(endless).fights
    endless.close()
