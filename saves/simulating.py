"""Spreads a simulation over the processor's cores."""

import gc
import os
from collections.abc import Generator
from functools import partial

from ..core.model.chronicle import Chronicle
from ..core.solo.simulation import Results, simulate

BATCH = 160  # fighters times fights: about 30 ms of work, so progress is smooth and cancelling is prompt
SELDOM = 200_000  # objects between two looks for garbage, of which a fight makes little
WORTH_PROCESSES = 8  # batches


def _batch(chronicle: Chronicle, job: tuple[int, int]) -> Results:
    return simulate(chronicle, *job)


def batches(chronicle: Chronicle, fights: int, *, all_cores: bool) -> Generator[Results, None, None]:
    """Results as they finish. Closing the generator stops the work."""
    size = max(1, BATCH // len(chronicle.scene.roster))
    seed = int.from_bytes(os.urandom(8))
    jobs = [(min(size, fights - start), seed + start) for start in range(0, fights, size)]
    if len(jobs) < WORTH_PROCESSES or not all_cores:
        yield from map(partial(_batch, chronicle), jobs)
        return
    import multiprocessing

    with multiprocessing.get_context("spawn").Pool(
        min(len(jobs), os.cpu_count() or 1), gc.set_threshold, (SELDOM,)
    ) as pool:
        yield from pool.imap_unordered(partial(_batch, chronicle), jobs)
