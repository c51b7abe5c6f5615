"""Reads the slips that are posted between fights: `((Maëlle N3: heal 2; hunt))`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec import Struct, structs

from ... import limits
from ...engine import decide
from ...engine.bench import cast
from ...model.chronicle import Chronicle
from ...model.commands import Chore, Hunt, Plan, Raise, Rest
from ...model.message import Message, message
from ...refusal import Refusal
from ...rules.book.creatures import creature
from ...rules.systems import system_of
from ...syntax.cursor import Words
from ...syntax.parse_downtime import read_plan, starts_a_chore
from ...syntax.write import write_chores
from ...text import clean, squashed
from ...wording import GLOSSARY, LANGUAGES, Voice
from ..threads import Paste, cut
from ..threads.authors import Authors
from ..threads.markup import without_tags
from ..threads.post import Post
from ..threads.slips import Slip, night_slips_in

_BETWEEN = re.compile(rf"[;,\n]|\s(?:{'|'.join(GLOSSARY['word']['then'])})\s", re.I)


class Evening(Struct):
    """What one player means to do with the night."""

    plan: Plan
    text: str = ""  # their post
    doubts: list[Message] = []


def read_evenings(paste: Paste, chronicle: Chronicle, published: Iterable[str] = ()) -> list[Evening]:
    """None, unless the paste is about a night."""
    if chronicle.scene.phase != "between" or not re.search(r"\( ?\(", paste.text):
        return []
    everyone = {fighter.number: fighter for fighter in cast(chronicle)}
    with_the_bench = structs.replace(chronicle, scene=structs.replace(chronicle.scene, combatants=everyone))
    authors, posts = Authors(with_the_bench), _since_the_call(cut(paste, with_the_bench, published).posts, chronicle)
    found: dict[int, list[tuple[Post, Slip]]] = {}
    for post in posts:
        for slip in night_slips_in(post.body, authors):
            if not slip.blank and (slip.round or starts_a_chore(Words(_words_of(post, slip), chronicle))):
                found.setdefault(slip.who, []).append((post, slip))
    evenings = [_evening(chronicle, with_the_bench, slips) for slips in found.values()]
    silent = {post.who: post for post in posts if found and post.signed and post.who and post.who not in found}
    return evenings + [Evening(Plan(who, ()), post.text, [message("plan.no-slip")]) for who, post in silent.items()]


def _since_the_call(posts: list[Post], chronicle: Chronicle) -> list[Post]:
    """A player who quotes it does not start the night again."""
    calls = [squashed(Voice(language)("post.plans", night=chronicle.night)) for language in LANGUAGES]
    called = (at for at, post in enumerate(posts) if not post.who and any(c in squashed(post.body) for c in calls))
    return posts[next(called, 0) :]


def _words_of(post: Post, slip: Slip) -> str:
    return clean(without_tags(post.body)[slice(*slip.orders)])[: limits.LINE].strip("*_`.… \n")


def _evening(chronicle: Chronicle, with_the_bench: Chronicle, slips: list[tuple[Post, Slip]]) -> Evening:
    current = [(post, slip) for post, slip in slips if slip.round in (0, chronicle.night)]
    post, slip = (current or slips)[-1]
    fighter, unread = with_the_bench[slip.who], list[str]()
    understood = write_chores(_chores(_words_of(post, slip), chronicle, slip.who, unread))
    plan = read_plan(Words(understood, chronicle), slip.who)
    doubts = [message("plan.unread", text=text[:60]) for text in unread[:3]]
    if not current:
        doubts.append(message("plan.night", written=slip.round, night=chronicle.night))
    if len({squashed(_words_of(*each)) for each in current}) > 1:
        doubts.append(message("plan.several"))
    if fighter.npc or (post.signed and post.who not in (0, slip.who)):
        doubts.append(message("doubt.stray", handle=post.handle or message("reading.someone"), name=fighter.name))
    if not slip.closed:
        doubts.append(message("doubt.unclosed"))
    if squashed(fighter.post) == squashed(post.text):
        doubts.append(message("plan.again"))
    if any(_sets_its_terms(chore, fighter.last_hunt.difficulty) for chore in plan.chores):
        doubts.append(message("plan.own-terms"))
    heals_anyway = not creature(fighter).undead and system_of(chronicle).has_difficulties
    if heals_anyway and any(isinstance(chore, Rest) for chore in plan.chores):
        doubts.append(message("plan.rest"))
    return Evening(plan, post.text, doubts + objections(chronicle, plan))


def _chores(text: str, chronicle: Chronicle, who: int, unread: list[str]) -> Iterator[Chore]:
    """Of `hunt at the docks`, the hunt is kept and the rest is reported."""
    for phrase in list(filter(None, map(str.strip, _BETWEEN.split(text))))[: limits.ORDERS]:
        tokens = phrase.split()
        for size in range(min(len(tokens), 12), 0, -1):
            with suppress(Refusal):
                words = Words(" ".join(tokens[:size]), chronicle)
                plan = read_plan(words, who)
                words.finish()
                yield from plan.chores
                unread += [" ".join(tokens[size:])] if tokens[size:] else []
                break
        else:
            unread.append(phrase)


def _sets_its_terms(chore: Chore, usual_difficulty: int) -> bool:
    if isinstance(chore, Hunt):
        return chore.difficulty not in (0, usual_difficulty)
    return isinstance(chore, Raise) and chore.cost is not None


def objections(chronicle: Chronicle, plan: Plan) -> list[Message]:
    try:
        decide(chronicle, [plan])
    except Refusal as refusal:
        return [refusal.message]
    return []
