"""Spreads a simulation over the processor's cores."""

import os
from collections.abc import Generator
from functools import partial

from ..core.model.fight import Fight
from ..core.solo.simulation import Tally, simulate

BATCH = 160  # fighters times fights: about 30 ms of work, so progress is smooth and cancelling is prompt
WORTH_PROCESSES = 8  # batches


def _batch(fight: Fight, job: tuple[int, int]) -> Tally:
    return simulate(fight, *job)


def batches(fight: Fight, fights: int, *, all_cores: bool) -> Generator[Tally, None, None]:
    """Tallies as they finish. Closing the generator stops the work."""
    size = max(1, BATCH // len(fight.roster))
    seed = int.from_bytes(os.urandom(8))
    jobs = [(min(size, fights - start), seed + start) for start in range(0, fights, size)]
    if len(jobs) < WORTH_PROCESSES or not all_cores:
        yield from map(partial(_batch, fight), jobs)
        return
    import multiprocessing

    with multiprocessing.get_context("spawn").Pool(min(len(jobs), os.cpu_count() or 1)) as pool:
        yield from pool.imap_unordered(partial(_batch, fight), jobs)
