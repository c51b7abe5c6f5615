from functools import partial
from itertools import count, islice
from statistics import mean, median

import d20
from icepool import d10
from msgspec import structs
from timing import in_turn, long_game, ms, once, report

from helpers import played
from nightpost.core.rules.shared.table import Table
from nightpost.core.rules.tabletop import attack, chances, odds
from nightpost.core.solo.simulation import unattended
from nightpost.saves.simulating import batches


def duel(hit, dodge, damage, soak):
    fighters = f"add A: mortal, dex {hit}, str {damage}\nadd B: mortal, dex {dodge}, sta {soak}"
    return played(f"{fighters}\nround\nA: punch B\nB: dodge").chronicle


def exact_odds(hit, dodge, damage, soak):
    chronicle = duel(hit, dodge, damage, soak)

    def ours():
        chances.net.cache_clear()
        chances.successes.cache_clear()
        return odds.forecast(chronicle, chronicle[1], chronicle[1].orders)[0].odds.mean

    def theirs():
        die, plain = d10.map(lambda face: (face >= 6) - (face == 1)), d10 >= 6
        net = (hit @ die).clip(0) - (dodge @ die).clip(0)
        return net.map(lambda n: ((damage + n - 1) @ plain - soak @ plain).clip(0) if n > 0 else 0).mean()

    assert abs(ours() - theirs()) < 1e-9
    us, them = in_turn(ours, theirs)
    found = f"{ms(us)}, icepool {ms(them)}, {them / us:.1f} times as fast"
    report(f"exact odds {hit}/{dodge}/{damage}/{soak}, cold", found, "10 times", them / us >= 10)


def rolls_four_pools(chronicle):
    table = Table(chronicle)
    attack.attack(table, table.chronicle[1], 0, table.chronicle[1].actions[0])
    return any(getattr(event, "kind", "") == "soak" for event in table.log)


def one_attack():
    """Each on a table that was just laid, as in play, and in another round of one game."""
    chronicle = duel(8, 5, 5, 4)
    rounds = list(islice(filter(rolls_four_pools, (structs.replace(chronicle, clock=n) for n in count(1))), 300))

    def ours(table):
        attack.attack(table, table.chronicle[1], 0, table.chronicle[1].actions[0])
        table.land_blows()

    def theirs(_):
        for pool in ("8d10", "5d10", "5d10", "4d10"):
            d20.roll(pool)

    times = [[mean(once(partial(work, Table(each))) for each in rounds) for work in (ours, theirs)] for _ in range(15)]
    us, them = map(median, zip(*times, strict=True))
    report("one attack, wounds marked", f"{ms(us)}, d20's four pools {ms(them)}", "no slower", us <= them)


def thousand_fights():
    script = """
    place Door at 0 m
    place Crates at 12 m cover medium
    place Office at 25 m cover light
    add brawler
    add duellist
    add gunslinger
    add ahroun
    add elder: at Crates
    add ravager: at Crates
    add sorcerer: at Office
    add hunter: at Office
    """
    chronicle = unattended(played(script).chronicle)
    took = min(once(lambda: list(batches(chronicle, 1000, all_cores=True))) for _ in range(3))
    report("1,000 fights of 4 against 4, with powers and ground", ms(took), "5 s", took <= 5)


def late_rounds():
    games = [long_game("first", 0), long_game("late", 999)]
    for game in games:
        game.must("round")
    first, late = in_turn(*(lambda game=game: (game.must("resolve"), game.must("undo")) for game in games), each=20)
    found = f"{ms(first)} in round 1, {ms(late)} in round 1,000"
    report("resolve and undo, saved", found, "within 20%", late <= 1.2 * first)


def main():
    exact_odds(8, 5, 5, 4)
    exact_odds(20, 15, 12, 10)
    one_attack()
    thousand_fights()
    late_rounds()
