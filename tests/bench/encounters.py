"""Whether `encounter` is as hard as it says, for random parties of one to four."""

from itertools import product
from multiprocessing import Pool
from statistics import median

from timing import ms, once, report

from helpers import played
from nightpost.core.solo.encounters import DANGERS
from nightpost.core.solo.simulation import simulate, unattended

KINDS = ("vampire", "werewolf", "vampire", "mortal")
FIGHTS = 500


def trial(job):
    rules, size, danger, turn = job
    game = played(f"rules {rules}\n" + "".join(f"add P{n}: random {KINDS[(n + turn) % 4]}\n" for n in range(size)))
    took = once(lambda: game.must(f"encounter {danger}"))
    won = simulate(unattended(game.chronicle), FIGHTS, seed=turn).wins["players"] / FIGHTS
    return took, max(0, DANGERS[danger].least - won, won - DANGERS[danger].most)


def main():
    with Pool() as pool:
        for rules, size in product(("forum", "larp"), (1, 4)):
            times, misses = zip(*pool.map(trial, product([rules], [size], DANGERS, range(4))), strict=True)
            found = f"{misses.count(0)} of {len(misses)} in range, the worst by {max(misses):.0%}; {ms(median(times))}"
            report(f"encounters for {size}, {rules}", found, "9 in 10", misses.count(0) >= 0.9 * len(misses))
