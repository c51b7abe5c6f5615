"""Reads an author who filled no slip: from their mechanics if they have any, and else from their prose."""

import re
from collections.abc import Iterator

from ...model.message import Message, message
from ...model.orders import Orders, upkeep_and_actions
from ...rules.systems import system_of
from ...text import squashed
from ..threads.markup import Span, blanked
from . import surroundings
from .evidence import Evidence, is_a_signature
from .legal import is_legal
from .reader import Found, Reader

# In the middle of a sentence, brackets are a part of it.
_ASIDE = re.compile(r"(?:^|(?<=[.!?…*])) {0,999}+(?P<aside>[(\[](?:[^()\[\]]|\([^()]{0,80}\)){1,400}[)\]])")
_LISTED = re.compile(r"[-*•+] |\d{1,2}[.)/] |[*_ ]{0,20}\w{1,20}(?: \w{1,20})?[*_ ]{0,20}:")
LONGEST_ORDER = 300  # characters, in a line that bears no mark


def read_mechanics(reader: Reader) -> Found:
    parts = reader.parts
    spans = _with_their_lists(reader, sorted([*parts.marked, *_unmarked(reader)]))
    layout = list(_layout_doubts(reader))
    if spans and (found := reader.exact(spans)):
        prose = reader.prose(without=spans)
        doubts = [*layout, *_not_theirs(reader, prose, spans), *_left_out(reader, prose, found.choices[0], spans)]
        if added := list(surroundings.afterthoughts(reader, found.choices[0], spans[0][0], spans)):
            spans, doubts = sorted(spans + added), [*doubts, message("doubt.afterwards")]
        plain = not doubts and is_legal(reader.chronicle, reader.author, found.choices[0])
        return found if plain else _with_others(reader, found, spans).doubting(*doubts)
    guessed = reader.guess(spans)
    if parts.blank_slip and not spans and not reader.prose().deeds():
        return guessed.offering((), *guessed.choices)._replace(doubts=[message("doubt.blank")])
    return guessed._replace(doubts=[*guessed.doubts, *layout])


def _layout_doubts(reader: Reader) -> Iterator[Message]:
    posts = reader.parts.posts
    for guess in sorted({guess for post in posts for guess in post.guesses}):
        yield message(f"doubt.guess.{guess}", name=reader.author.name, handle=posts[-1].handle)
    if posts[-1].answers not in (0, reader.chronicle.scene.round):
        yield message("doubt.other-round", written=posts[-1].answers, round=reader.chronicle.scene.round)


def _unmarked(reader: Reader) -> Iterator[Span]:
    """Lines and asides that bear no mark, but use the game's shorthand or are nothing but an order."""
    text = reader.parts.unmarked
    for line in re.finditer(r"\S.*", text):
        evidence = reader.evidence([line.span()], text)
        if not evidence.cues:
            continue
        if _is_an_order(reader, line.span()):
            yield line.span()
        elif not is_a_signature(line[0]) or evidence.struck():
            jargon = [cue.span[0] for cue in evidence.of("hint", "jargon")]
            asides = [
                (line.start() + found.start("aside"), line.start() + found.end()) for found in _ASIDE.finditer(line[0])
            ]
            if any(all(not start <= at < end for start, end in asides) for at in jargon):
                yield line.span()
            else:
                # The brackets of mechanics that are marked already are no second order.
                asides = [(a, b) for a, b in asides if not any(a <= start < b for start, _ in reader.parts.marked)]
                yield from (s for s in asides if any(s[0] <= at < s[1] for at in jargon) or _is_an_order(reader, s))


def _is_an_order(reader: Reader, span: Span) -> bool:
    """Told in the third person it is prose, where a blow may as well be a feint or a memory."""
    statements = reader.statements([span]) if span[1] - span[0] <= LONGEST_ORDER else ()
    facts = {fact for statement in statements for fact, _ in statement.facts}
    if facts & {"self", "third"} or not any(each.kind in ("action", "spending") for each in statements):
        return False
    # A bare `Shoot!` or `Wait.` is an order only if it is all that they wrote.
    meant = (
        facts & {"target", "power", "cast", "nth", "place"}
        or len(statements) > 3
        or reader.evidence([span]).of("hint", "me")
    )
    return bool(meant) or reader.text[span[0]] in "([" or not squashed(blanked(reader.parts.prose, [span]))


def _with_their_lists(reader: Reader, spans: list[Span]) -> list[Span]:
    """If one line of a list or a form gives orders, they all do."""
    ordering = blanked(reader.text, spans)
    found = list(spans)
    run: list[Span] = []
    holds_orders = False
    for line in re.finditer(r"(?m)^ *(.*)$", reader.text + "\n"):
        own = reader.parts.unmarked[slice(*line.span(1))]
        if line[1] != ordering[slice(*line.span(1))]:
            holds_orders = True
        elif _LISTED.match(own) and not is_a_signature(own):
            run.append(line.span(1))
        else:
            if holds_orders:
                found += run
            run, holds_orders = [], False
    return sorted(found)


def _not_theirs(reader: Reader, prose: Evidence, spans: list[Span]) -> Iterator[Message]:
    """A passage may be exact, and yet be an example, last round's, or for a friend who is away."""
    lead_in = surroundings.lead_in(reader, spans[0][0])
    words = " ".join(word.text for word in lead_in.words)
    rounds = {int(number) for number in re.findall(r"(?:round|tour|turn) (\d+)", words)}
    if surroundings.only_spoken_of(lead_in) or rounds - {reader.chronicle.scene.round}:
        yield message("doubt.mentioned")
    statements = reader.statements(spans)
    subjects = prose.of("name")[:1] if any(statement.one("third") for statement in statements) else []
    subjects += [name for talk in prose.of("hint", "chatter") for name in prose.beside(talk)]
    for name in (*lead_in.of("name"), *subjects):
        if prose.is_another(name) and not prose.is_foe(name):
            yield message("doubt.for-another", name=reader.chronicle[name.who[0]].name)
            break


def _left_out(reader: Reader, prose: Evidence, orders: Orders, spans: list[Span]) -> Iterator[Message]:
    """A passage may be exact, and yet not hold all the orders."""
    verbs = system_of(reader.chronicle).verbs
    roles = {verbs[order.verb].role for order in orders}
    named = surroundings.named_in(orders)
    used = {*(order.power for order in orders), *(status.source for status in reader.author.statuses)}
    striking = (
        "attack" in roles or orders[-1].verb == "aim" or any(o.otherwise or (o.power and o.targets) for o in orders)
    )
    unused = any(cue.kind == "power" and cue.value not in ("", *used) for cue in prose.deeds())
    later = not reader.parts.marked and any(cue.span > spans[0] for cue in prose.deeds())
    unused |= any(goal.kind == "place" for _, goal in prose.moves()) and all(o.verb != "move" for o in orders)
    if roles == {"upkeep"} and reader.author.able:
        yield message("doubt.no-action")
    elif unused or any(not striking or named.isdisjoint(foes) for foes in prose.struck()) or later:
        yield message("doubt.more")


def _with_others(reader: Reader, found: Found, spans: list[Span]) -> Found:
    """The exact orders, then those with the prose's action added, then other guesses."""
    orders, prose, guessed = found.choices[0], reader.guess([]).choices[0], reader.guess(spans).choices
    upkeep, actions = upkeep_and_actions(orders)
    both = (*upkeep, *(order for order in prose if order not in orders), *actions)
    together = [both] if is_legal(reader.chronicle, reader.author, both) else []
    return found.offering(orders, *together, *guessed) if actions else found.offering(*together, orders, *guessed)
