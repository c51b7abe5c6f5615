"""Reads the slips that are posted between fights: `((Maëlle N3: heal 2; hunt))`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from ... import limits
from ...engine.bench import as_if_here, resting
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.commands import Chore, Hunt, Mend, Plan, Raise, Rest
from ...model.message import Message, message
from ...refusal import Refusal
from ...rules.downtime.feeding import usual_night
from ...syntax.cursor import Words
from ...syntax.parse_downtime import read_plan, starts_a_chore
from ...text import clean, squashed
from ...views.evenings import Evening
from ...wording import GLOSSARY, LANGUAGES, Voice
from ..threads import Paste, cut
from ..threads.authors import Authors
from ..threads.markup import without_tags
from ..threads.post import Post
from ..threads.slips import Slip, misfilled, night_slips_in

_BETWEEN = re.compile(rf"[;,\n]|\s(?:{'|'.join(GLOSSARY['word']['then'])})\s", re.I)
_FILLER = re.compile(rf"(?<!\S)(?:(?:{'|'.join(GLOSSARY['word']['filler'])})\s+|[jl]['’])", re.I)
LONGEST_CHORE = 12  # words


def read_evenings(paste: Paste, chronicle: Chronicle, published: Iterable[str] = ()) -> list[Evening]:
    """None, unless the paste is about a night. One for nobody has the slips that could not be placed."""
    scene = chronicle.scene
    if scene.phase != "between" or "(" not in paste.text:
        return []
    chronicle, fighting = as_if_here(chronicle, resting(chronicle)), scene.round and not scene.decided
    authors, posts = Authors(chronicle), _since_the_call(cut(paste, chronicle, published).posts, chronicle)
    found: dict[int, list[tuple[Post, Slip]]] = {}
    for post in posts:
        for slip in night_slips_in(post.body, authors):
            opens_so = not fighting and starts_a_chore(Words(_plainly(_words_of(post, slip)), chronicle))
            if not slip.blank and (slip.round or opens_so):
                found.setdefault(slip.who, []).append((post, slip))
    evenings = [_evening(chronicle, slips) for slips in found.values()]
    if strays := [text for post in posts for text in misfilled(post.body, authors)][:3]:
        evenings.append(Evening(Plan(0, ()), doubts=[message("plan.stray", text=text[:60]) for text in strays]))
    silent = {post.who: post for post in posts if evenings and post.signed and post.who and post.who not in found}
    return evenings + [
        Evening(Plan(who, usual_night(chronicle, chronicle[who])), post.text, [message("plan.no-slip")])
        for who, post in silent.items()
        if chronicle[who].intention.night != chronicle.night
    ]


def _since_the_call(posts: list[Post], chronicle: Chronicle) -> list[Post]:
    """A player who quotes it does not start the night again."""
    calls = [squashed(Voice(language)("post.plans", night=chronicle.night)) for language in LANGUAGES]
    called = (at for at, post in enumerate(posts) if not post.who and any(c in squashed(post.body) for c in calls))
    return posts[next(called, 0) :]


def _words_of(post: Post, slip: Slip) -> str:
    return clean(without_tags(post.body)[slice(*slip.orders)])[: limits.LINE].strip("*_`.… \n")


def _plainly(phrase: str) -> str:
    """`I go hunting` is `hunting`, and `+1 brawl` is `raise brawl`."""
    return re.sub(r"^\+ ?1\b", "raise", _FILLER.sub("", re.sub("[()]", " ", phrase)).strip())


def _evening(chronicle: Chronicle, slips: list[tuple[Post, Slip]]) -> Evening:
    current = [(post, slip) for post, slip in slips if slip.round in (0, chronicle.night)]
    post, slip = (current or slips)[-1]
    fighter, unread = chronicle[slip.who], list[str]()
    chores = tuple(_chores(_words_of(post, slip), chronicle, fighter, unread))
    doubts = [message("plan.unread", text=text[:60]) for text in unread[:3]]
    if not current:
        doubts.append(message("plan.night", written=slip.round, night=chronicle.night))
    if len({squashed(_words_of(*each)) for each in current}) > 1:
        doubts.append(message("plan.several"))
    if fighter.npc or (post.signed and post.who not in (0, slip.who)):
        doubts.append(message("doubt.stray", handle=post.handle or message("reading.someone"), name=fighter.name))
    if not slip.closed:
        doubts.append(message("doubt.unclosed"))
    doubts += _liberties(chores, fighter)
    if squashed(fighter.post) == squashed(post.text):
        doubts.append(message("plan.again"))
        chores = () if chronicle.night in (fighter.last_hunt.night, fighter.rested_on) else chores
    elif unread and not chores:
        chores = usual_night(chronicle, fighter)
    return Evening(Plan(slip.who, chores), post.text, doubts)


def _chores(text: str, chronicle: Chronicle, fighter: Combatant, unread: list[str]) -> Iterator[Chore]:
    """Of `hunt at the docks`, the hunt is kept and the rest is reported."""
    for phrase in list(filter(None, map(str.strip, _BETWEEN.split(text))))[: limits.ORDERS]:
        readings = (_start_of(each.split(), chronicle, fighter.number) for each in (phrase, _plainly(phrase)))
        chores, rest = min(readings, key=lambda reading: len(reading[1]))
        for chore in chores:
            if isinstance(chore, Mend) and chore.type == "aggravated":
                yield from [Rest(fighter.number, nightly=True)] * (chore.blood or fighter.wounds.aggravated)
                continue
            if isinstance(chore, Raise) and rest[-1:] == [str(fighter.sheet.rating(chore.what) + 1)] and not rest[2:]:
                rest = []  # `raise brawl to 3`
            yield chore
        unread += [" ".join(rest) if chores else phrase] if rest else []


def _start_of(tokens: list[str], chronicle: Chronicle, who: int) -> tuple[tuple[Chore, ...], list[str]]:
    for size in range(min(len(tokens), LONGEST_CHORE), 0, -1):
        with suppress(Refusal):
            words = Words(" ".join(tokens[:size]), chronicle)
            plan = read_plan(words, who)
            words.finish()
            return plan.chores, tokens[size:]
    return (), tokens


def _liberties(chores: tuple[Chore, ...], fighter: Combatant) -> Iterator[Message]:
    """What is the GM's to grant."""
    hunts, last = [chore for chore in chores if isinstance(chore, Hunt)], fighter.last_hunt
    if hunts[1:]:
        yield message("plan.hunts", count=len(hunts))
    own_pool = any(hunt.traits not in ((), last.traits) and hunt.traits[0] != "perception" for hunt in hunts)
    own_price = any(isinstance(chore, Raise) and chore.cost is not None for chore in chores)
    if own_pool or own_price or any(hunt.difficulty not in (0, last.difficulty) for hunt in hunts):
        yield message("plan.own-terms")
