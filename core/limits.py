"""Sizes past which input is refused. All are well above real play."""

from .model.message import message
from .refusal import Malformed

FIGHTERS = 500
CHARACTERS = 20_000  # in a whole game, with the benched and the removed
RATING = 100
DISTANCE = 10_000
XP = 10_000
DAYS = 365_000
HUNTING_DAYS = 366
PLACES = 40
ORDERS = 50
NAME = 60
LINE = 20_000
TEXT = 2_000_000
PAGE = 30_000_000  # a browser's copy repeats the style of every element
NESTING = 2_000
TAGS = 1_000_000
# Files of characters.
SHEET_FILE = 50_000_000  # bytes
SHEETS = 5_000
ENTRIES = 100_000  # lines, or phrases, in a text
ENTRIES_ON_A_SHEET = 20_000
DEPTH = 40
VALUES = 1_000_000  # in one tree or grid
FIGHTS = 100_000
SUMMONED = 20  # at one use
# The GM's own powers and creatures.
FILE = 200_000
DEFINITIONS = 500
LIST = 40
FORMULA = 300
# Each change to one of these lists saves it whole.
ON_A_FIGHTER = 100  # effects, aliases, weapons, flaws, or typed dice


def within(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise Malformed("limit", what=message(f"limit.{what}"), size=size, limit=limit)
