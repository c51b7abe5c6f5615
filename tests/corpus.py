"""Scores the reader on a set of model-written posts: `python tests/corpus.py tests/samples/posts/first.toml`."""

import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from nightpost.core.forum.reading import read_posts
from nightpost.core.language.names import directory, key
from nightpost.core.language.parse import parse
from nightpost.core.language.write import write_orders
from nightpost.core.systems import system_of
from nightpost.core.wording import Voice
from nightpost.saves.chronicle import Chronicle


class Result(NamedTuple):
    text: str
    plain: bool
    wanted: str
    read: str
    right: bool
    doubts: list[str]


def meaning(fight, fighter, orders):
    """Two spellings of the same orders mean the same."""
    verbs = system_of(fight).verbs

    def bare(order):
        return structs.replace(
            order,
            weapon="" if order.weapon == fighter.in_hand or order.verb == "stake" else order.weapon,
            amount=0 if order.amount == 1 and order.verb != "celerity" else order.amount,
            subject="" if order.verb in ("heal", "do") else order.subject,
            flags=tuple(sorted(order.flags)),
            condition=order.condition and structs.replace(order.condition, text=""),
        )

    upkeep = sorted(repr(bare(order)) for order in orders if verbs[order.verb].role == "upkeep")
    return upkeep, [bare(order) for order in orders if verbs[order.verb].role != "upkeep"]


def results(path):
    corpus = tomllib.loads(path.read_text(encoding="utf-8"))
    for post in corpus["posts"]:
        game = Chronicle()
        game.must(corpus["scenes"][post["scene"]])
        fight = game.fight
        author = fight[directory(fight)[key(post["author"])]]
        wanted = parse(f"{author.name}: {post['orders']}", fight).orders if post["orders"] else ()
        readings = read_posts(post["text"], fight, author.number)
        reading = next((each for each in readings if each.who == author.number), readings[-1])
        right = meaning(fight, author, reading.orders) == meaning(fight, author, wanted)
        read, doubts = write_orders(fight, reading.orders), list(map(Voice().tell, reading.doubts))
        yield Result(post["text"], post["plain"], post["orders"], read, right, doubts)


if __name__ == "__main__":
    found = list(results(Path(sys.argv[1])))
    for result in found:
        if (not result.right and not result.doubts) or (result.plain and (result.doubts or not result.right)):
            print(result.text.strip(), f"  wanted {result.wanted}", f"  read   {result.read}", sep="\n")
            print(f"  doubts {result.doubts}\n")
    plain = [result for result in found if result.plain]
    print(f"Plain posts read right with no doubt: {sum(r.right and not r.doubts for r in plain)} of {len(plain)}")
    print(f"Posts read wrong with no doubt: {sum(not r.right and not r.doubts for r in found)} of {len(found)}")
