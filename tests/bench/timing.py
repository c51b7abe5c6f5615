from statistics import median
from time import perf_counter


def once(work):
    start = perf_counter()
    work()
    return perf_counter() - start


def in_turn(*works, rounds=15, each=1):
    """The median seconds of each. They take turns, so that a busy moment weighs on all alike."""

    def batch(work):
        return once(lambda: [work() for _ in range(each)]) / each

    return [median(times) for times in zip(*([batch(work) for work in works] for _ in range(rounds)), strict=True)]


def ms(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.2f} s"


def report(what, found, target, met):
    print(f"{'ok  ' if met else 'MISS'} {what}: {found} (target: {target})", flush=True)


def long_game(name, rounds, fighters=4):
    """Fighters who never fall, so that every round is as full as the first."""
    from helpers import played

    game = played(f"add {fighters // 2} thug: auto, stamina 9, side A\nadd {fighters // 2} thug: auto, stamina 9", name)
    mend = "\n".join(f"edit {fighter.name}: bashing 0" for fighter in game.chronicle.scene.roster[:4])
    for _ in range(rounds):
        game.must(f"round\nresolve\n{mend}")
    return game
