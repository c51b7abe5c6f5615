from random import Random

import pytest

from helpers import named, played
from nightpost.core.engine import carry_out
from nightpost.core.engine.declaring import is_playable
from nightpost.core.model.commands import Resolve, Round
from nightpost.core.rules.shared.looks import ORDINARY
from nightpost.core.rules.shared.table import Table
from nightpost.core.rules.shared.tactics import intend
from nightpost.core.rules.systems import system_of
from nightpost.core.solo.simulation import seeded, unattended
from nightpost.core.solo.templates import templates
from nightpost.core.syntax.write import write_orders

YARD = "place Gate at 0 m\nplace Crates at 20 m cover medium\nplace Shed at 40 m\n"


def chooses(setup, name, then=""):
    """Their orders, and the reason that they give. They are the fastest."""
    game = played(f"{setup}\nround\nedit {name}: initiative 30\n{then}")
    said = game.must(f"auto {name}").text(game.say)
    return write_orders(game.chronicle, named(game, name).orders), said.partition("Why: ")[2]


@pytest.mark.parametrize(
    ("npc", "order"),
    [
        ("lookout: lethal 3", "flee"),
        ("gunman: ammo 0", "reload"),
        ("elder: lethal 5, dex 8, str 8, sta 8", "heal"),
        ("ravager", "shift crinos"),
        ("thug: prone", "stand"),
        ("stalker: tactic proud", "claws"),
    ],
)
def test_npcs_look_after_themselves(npc, order):
    assert order in chooses(f"add {npc}\nadd Ana: vampire", npc.partition(":")[0].title())[0]


def test_the_silver_knife_is_for_the_werewolf_and_the_gun_for_the_man():
    orders, why = chooses("add hunter\nadd Ash: werewolf", "Hunter")
    assert "with silver knife" in orders and "cannot be soaked" in why
    assert "knife" not in chooses("add hunter\nadd Bo: mortal", "Hunter")[0]


@pytest.mark.parametrize(("grab", "answer"), [("hold", "bite Ana"), ("clinch", "bite Ana")])
def test_a_held_elder_fights_back(grab, answer):
    held = f"add Ana: vampire\nadd elder\nround\nAna: {grab} Elder\nElder: wait\ndice Ana attack 9 9\nresolve"
    orders, why = chooses(held, "Elder")
    assert orders.count(answer) >= 3 and why.startswith("Ana has hold")


def test_a_pinned_mortal_breaks_free_to_use_his_axe():
    setup = "add Ana: mortal\nadd Bo: mortal, str 4, brawl 3, melee 4, weapon axe\nround"
    assert chooses(f"{setup}\nAna: hold Bo\nBo: wait\ndice Ana attack 9 9\nresolve", "Bo")[0].startswith("break")


def test_a_strong_vampire_grapples_to_bite_and_a_proud_one_does_not():
    setup = "add brawler\nadd Bo: vampire, npc, weapon sword"
    assert "bite Bo" in chooses(setup, "Brawler")[0]
    assert "bite" not in chooses(f"{setup}\nedit Brawler: tactic proud", "Brawler")[0]


def test_a_cautious_fighter_keeps_a_dodge_for_a_blow_that_it_knows_of():
    setup = "add Ana: vampire, weapon axe\nadd bodyguard: dex 5, dodge 5"
    assert "dodge" in chooses(setup, "Bodyguard", "Ana: attack Bodyguard")[0]
    assert "dodge" not in chooses(setup, "Bodyguard", "Ana: wait")[0]


def test_a_shooter_under_fire_takes_cover():
    setup = f"{YARD}add officer: at 26 m, dex 4, firearms 4\nadd Bo: mortal, weapon heavy pistol, at Gate"
    orders, why = chooses(setup, "Officer")
    assert orders.startswith("move to Crates; attack Bo") and "cover at Crates" in why


def test_a_shooter_gets_out_of_reach_of_an_axe():
    setup = f"{YARD}add officer: at 14 m\nadd Ana: vampire, weapon axe, at 4 m"
    assert chooses(setup, "Officer", "Ana: attack Officer")[0].startswith("move to")


def test_friends_gang_up_and_strike_from_behind():
    setup = f"{YARD}add 2 thug\nadd Ana: mortal\nadd Bo: mortal"
    for victim in ("Ana", "Bo"):
        orders, why = chooses(setup, "Thug 1", f"Thug 2: attack {victim}")
        assert f"attack {victim}" in orders and "rear" in orders and why.startswith("a friend is already")


def test_the_last_of_a_band_runs_and_if_caught_fights():
    setup = "add 3 gunman\nadd Ana: mortal, dex 5\nedit Gunman 2: state dead\nedit Gunman 3: state dead"
    assert chooses(setup, "Gunman 1") == ("flee", "too many of its side are down.")
    caught = f"{setup}\nround\nGunman 1: flee\nAna: punch Gunman 1\ndice Ana attack 2 2 2 2 2\nresolve"
    assert "attack Ana" in chooses(caught, "Gunman 1")[0]


@pytest.mark.parametrize("rules", ["forum", "larp"])
@pytest.mark.parametrize("npc", ["Elder", "Sorcerer", "Hunter"])
def test_what_cannot_be_seen_sways_no_choice(rules, npc):
    setup = f"rules {rules}\nadd {npc}\nadd Ana: vampire, {{}}\nadd Bo: vampire, {{}}"
    mighty = "sta 8, fortitude 5, willpower 10, dodge 5, physical 14, social 12, mental 12, generation 5"
    frail = "sta 1, willpower 1, physical 1, social 1, mental 1"
    assert chooses(setup.format(mighty, frail), npc) == chooses(setup.format(frail, mighty), npc)


def test_the_orders_of_the_faster_are_not_known():
    setup = "add bodyguard\nadd Ana: mortal\nadd Bo: mortal\nround\nedit Ana: initiative 31\nedit Bo: initiative 32"

    def answer(attacker):
        game = played(f"{setup}\n{attacker}: punch Bodyguard\nauto Bodyguard")
        return game.chronicle[1].orders

    assert answer("Ana") == answer("Bo")


@pytest.mark.parametrize("rules", ["forum", "revised", "v20"])
@pytest.mark.parametrize("state", ["blood 5", "lethal 2", "lethal 4, potence 2, celerity 2"])
def test_the_levels_that_it_expects_are_the_exact_odds_against_someone_ordinary(rules, state):
    ordinary = ", ".join(f"{trait} {dots}" for trait, dots in ORDINARY.items())
    game = played(f"rules {rules}\nadd enforcer: {state}\nadd Bo: vampire, armor 1, {ordinary}\nround")
    why = game.must("edit Enforcer: initiative 30\nauto Enforcer").text(game.say)
    chronicle = game.chronicle
    casts = system_of(chronicle).forecast(chronicle, chronicle[1], chronicle[1].orders)
    assert f"expects {sum(cast.odds.mean for cast in casts if cast.odds):.1f} levels" in why


@pytest.mark.parametrize("rules", ["forum", "revised", "v20", "larp"])
def test_a_plain_plan_is_legal_as_a_simulation_takes_it_to_be(rules):
    chance, plans, refused = Random(rules), 0, []
    for seed in range(12):
        stock = list(templates(system_of(played(f"rules {rules}").chronicle).name))
        fighters = [
            f"add 1 {name}: side {'AB'[at % 2]}" + f", at {20 * at} m" * (seed % 2)
            for at, name in enumerate(chance.sample(stock, 4))
        ]
        table = Table(
            unattended(played(f"rules {rules}\n" + YARD * (seed % 2) + "\n".join(fighters)).chronicle), seeded(seed)
        )
        while table.scene.round < 6 and len(table.scene.sides_standing) > 1:
            carry_out(table, Round())
            for fighter in table.scene.awaited:
                orders = (
                    system_of(table.chronicle)
                    .improvise(table.chronicle, fighter, intend(table.chronicle, fighter))
                    .orders
                )
                plans += 1
                refused += [] if is_playable(table.chronicle, fighter, orders) else [(fighter.name, orders)]
            carry_out(table, Resolve())
    assert plans > 60 and refused == []


def test_blood_that_a_power_is_owed_is_left_for_it():
    setup = "add A: vampire, vicissitude 4\nadd B: mortal, npc, stamina 9\nround\nauto A\nB: wait\nresolve"
    assert " B" in chooses(setup, "A")[0]


def test_the_players_side_never_gives_the_hidden_away_but_a_simulation_fights_them():
    setup = "add enforcer: side players\nadd Spy: mortal, npc, hidden"
    assert chooses(setup, "Enforcer") == ("wait", "no foe is in sight.")
    assert played(setup).must("simulate 5").report()["simulation"]["wins"]["players"] == 5


def test_no_power_is_aimed_at_one_whom_it_plainly_cannot_touch():
    assert (
        "Blood Rage"
        not in chooses(
            "set solo on\nadd sorcerer: thaumaturgy 2, dominate 0\nadd Ash: werewolf", "Sorcerer", "Ash: wait"
        )[0]
    )
