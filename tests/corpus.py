"""Scores the readers on sets of labelled posts: `python tests/corpus.py [-v] SET.toml...`."""

import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from helpers import read
from nightpost.core.model.verbs import details_of, revised
from nightpost.core.rules.systems import system_of
from nightpost.core.syntax.names import directory, key
from nightpost.core.syntax.parse import parse
from nightpost.core.syntax.write import write_orders
from nightpost.core.wording import Voice
from nightpost.saves.open_game import OpenGame


class Result(NamedTuple):
    text: str
    plain: bool
    wanted: str
    offered: list[str]
    rank: int  # of the right orders among those offered; 0 if they are not
    doubts: list[str]

    @property
    def sure(self):
        return not self.doubts


def meaning(chronicle, fighter, orders):
    """Two spellings of the same orders mean the same. The free words of a `do` or an `if` are not compared."""
    verbs = system_of(chronicle).verbs

    def bare(order):
        amount, subject = details_of(order).get("amount"), details_of(order)["subject"]
        return revised(
            order,
            weapon="" if order.weapon == fighter.in_hand or order.verb == "stake" else order.weapon,
            amount=0 if amount == (fighter.sheet.rating("celerity") if order.verb == "celerity" else 1) else amount,
            subject="" if order.verb in ("heal", "do") else subject,
            flags=tuple(sorted(order.flags)),
            condition=order.condition and structs.replace(order.condition, text=""),
            otherwise=bare(order.otherwise) if order.otherwise and order.otherwise.verb != "wait" else None,
        )

    upkeep = sorted(repr(bare(order)) for order in orders if verbs[order.verb].role == "upkeep")
    return upkeep, [bare(order) for order in orders if verbs[order.verb].role != "upkeep"]


def results(path):
    corpus = tomllib.loads(path.read_text(encoding="utf-8"))
    fights = {name: OpenGame().must(script).history.chronicle for name, script in corpus["scenes"].items()}
    for post in corpus["posts"]:
        chronicle = fights[post["scene"]]
        author = chronicle[directory(chronicle)[key(post["author"])]]
        labels = (
            parse(f"{author.name}: {text}", chronicle).orders if text else ()
            for text in (post["orders"], *post.get("also", ()))
        )
        right = [meaning(chronicle, author, orders) for orders in labels]
        readings = read(post["text"], chronicle, author.number)
        reading = next((each for each in readings if each.who == author.number), readings[-1])
        choices = reading.choices or [()]
        rank = next((at for at, orders in enumerate(choices, 1) if meaning(chronicle, author, orders) in right), 0)
        offered, doubts = (
            [write_orders(chronicle, orders) for orders in choices],
            list(map(Voice().tell, reading.doubts)),
        )
        yield Result(post["text"], post["plain"], post["orders"], offered, rank, doubts)


def scores(found):
    plain = [result for result in found if result.plain]
    return {
        "Sure and wrong": (sum(r.sure and r.rank != 1 for r in found), sum(r.sure for r in found)),
        "Plain mechanics, sure and right": (sum(r.sure and r.rank == 1 for r in plain), len(plain)),
        "Right orders first": (sum(r.rank == 1 for r in found), len(found)),
        "Right orders among those offered": (sum(r.rank > 0 for r in found), len(found)),
    }


if __name__ == "__main__":
    found = [result for name in sys.argv[1:] if name != "-v" for result in results(Path(name))]
    for result in found if "-v" in sys.argv else ():
        if not result.rank or (result.sure and result.rank != 1) or (result.plain and not result.sure):
            print(result.text.strip(), f"  wanted  {result.wanted}", f"  offered {result.offered}", sep="\n")
            print(f"  doubts  {result.doubts}\n")
    for title, (count, of) in scores(found).items():
        print(f"{title}: {count} of {of}")
