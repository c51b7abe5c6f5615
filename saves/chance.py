"""The one source of real chance. Every die follows from a secret made here."""

import os


def fresh_secret() -> str:
    return os.urandom(32).hex()
