"""The `nightpost` command."""

import gc


def start() -> int:
    """Loading makes no garbage, and looking for some would take a fifth of the time."""
    gc.set_threshold(1_000_000)
    from .programs import main

    code = main()
    gc.freeze()  # or Python looks through everything once more as it exits
    return code
