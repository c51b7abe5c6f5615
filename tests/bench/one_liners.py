"""Searches for one line of orders that, given every round, beats the tactics playing the same hero."""

from itertools import product
from multiprocessing import Pool
from random import Random

from msgspec import structs
from timing import report

from helpers import played
from nightpost.core import Refusal
from nightpost.core.engine import carry_out, decide
from nightpost.core.model.changes import evolve
from nightpost.core.model.commands import Add, Resolve, Round
from nightpost.core.rules.shared.table import UNATTENDED, Table
from nightpost.core.rules.systems import system_of
from nightpost.core.solo.dealing import conceive
from nightpost.core.solo.encounters import DANGERS, Builder, Wish
from nightpost.core.solo.simulation import DRAW_AFTER, SIMULATED, seeded, unattended
from nightpost.core.syntax.parse import parse
from nightpost.core.wording import Voice

HEROES = {
    "forum": ("brawler", "duellist", "gunslinger", "ahroun", "Brujah", "Gangrel", "Ventrue", "Tremere", "Nosferatu"),
    "larp": ("brawler", "duellist", "gunslinger", "Brujah", "Ventrue", "Lasombra"),
}
ENCOUNTERS, SIFTING, FINAL, FINALISTS = 8, 3, 40, 4
SPENDING = {
    "forum": (
        "",
        "celerity",
        "boost dexterity 1",
        "boost strength 1",
        "boost stamina 1",
        "claws",
        "shift crinos; rage 3",
    ),
    "larp": ("retest dodge", "retest dodge; celerity", "retest dodge; boost physical 1", "retest dodge; heal 1"),
}
BLOWS = {
    "forum": (
        *("attack X willpower" + "; attack X" * more for more in range(4)),
        *("claw X willpower" + "; claw X" * more for more in (1, 3)),
        *(f"{grab} X willpower" + "; bite X" * more for grab in ("clinch", "hold") for more in (1, 2, 3)),
        "attack X head willpower; attack X head",
        "attack X willpower; dodge",
        "attack X willpower; attack X; dodge",
        "bite X willpower; bite X; bite X; bite X",
    ),
    "larp": (
        *("; ".join([f"{blow} X{retest}"] * n) for n in (1, 2) for blow, retest in (
            ("attack", ""), ("attack", " retest melee"), ("attack", " retest firearms"), ("bite", " retest brawl")
        )),
        "counter",
    ),
}  # fmt: skip


def encounters(rules, hero):
    chance = Random(hero)
    table = played(f"rules {rules}" + f"\nadd {hero}" * hero.islower()).chronicle
    if not hero.islower():
        items = conceive(table, "vampire", chance, parse(f"add A: vampire, clan {hero}", table).items[1:]).items()
        table = evolve(table, [decide(table, [Add(hero, items)])[0]])
    for at in range(ENCOUNTERS):
        built = Builder(table, UNATTENDED, Wish(DANGERS[("fair", "hard")[at % 2]], work=0.4), chance).build()
        yield unattended(evolve(table, [decide(table, built.commands)[0]]))


def lines(rules, table):
    powers = system_of(table).powers(table).known(table[1], chosen=True)
    uses = [f"use {Voice().term('power', power.name)} on X" for power in powers if power.hostile]
    blows = (*BLOWS[rules], *uses, *(f"{use}; attack X" for use in uses))
    return ["; ".join(filter(None, line)) for line in product(SPENDING[rules], blows)]


def follow(table, line):
    """What the rules refuse this round is left out, as a player would."""
    foe = min(table.scene.foes(table.chronicle[1]), key=lambda foe: (foe.gap_to(table.chronicle[1]), -foe.wounds.total))
    kept = []
    for order in (*line.replace("X", foe.name).split("; "), *(["break", "stand", f"attack {foe.name}"])):
        if order in line.replace("X", foe.name) or not table.chronicle[1].actions:
            for worded in dict.fromkeys((order, order.replace(" willpower", ""), order.partition(" retest")[0])):
                try:
                    carry_out(table, parse(f"{table.chronicle[1].name}: {'; '.join([*kept, worded])}", table.chronicle))
                except Refusal:
                    continue
                kept.append(worded)
                break


def wins(tables, line, fights):
    won, dice = 0, seeded(fights)
    for chronicle, _ in product(tables, range(fights)):
        table = Table(chronicle, dice, SIMULATED)
        if line:
            table.chronicle[1].sheet = structs.replace(chronicle[1].sheet, marks=())
        while table.scene.round < DRAW_AFTER and len(table.scene.sides_standing) > 1:
            carry_out(table, Round())
            if line and table.chronicle[1] in table.scene.awaited:
                follow(table, line)
                table.chronicle[1].declared = "own"
            carry_out(table, Resolve())
        won += table.scene.sides_standing == {"players"}
    return won / fights / len(tables)


def search(job):
    """The best few are played anew, since the best of many short trials is mostly luck."""
    tables = list(encounters(*job))
    sifted = sorted(lines(job[0], tables[0]), key=lambda line: -wins(tables, line, SIFTING))[:FINALISTS]
    return wins(tables, "", FINAL), *max((wins(tables, line, FINAL), line) for line in sifted)


def main():
    jobs = [(rules, hero) for rules, heroes in HEROES.items() for hero in heroes]
    with Pool() as pool:
        for (rules, hero), (tactics, best, line) in zip(jobs, pool.imap(search, jobs), strict=True):
            found = f"tactics {tactics:.0%}, `{line}` {best:.0%}"
            report(f"one line against tactics: {hero}, {rules}", found, "15 points", best - tactics <= 0.15)
