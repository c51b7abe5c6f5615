"""A pasted thread under review: a reading for each author, and the GM's mends to who wrote what."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from msgspec import structs

from ... import limits
from ...model.chronicle import Chronicle
from ...model.combatant import Combatant
from ...model.message import Message, message
from ...refusal import Malformed
from ...text import squashed
from ...wording import LANGUAGES, Voice
from ..threads import Paste, Tick, cut, unwatched
from ..threads.authors import Authors
from ..threads.markup import mechanics
from ..threads.post import Guess, Post
from ..threads.slips import filled
from .evidence import mentions_a_fight
from .reading import Reading, reading_of
from .words import spelt

Group: TypeAlias = tuple[Post, ...]  # one author's posts
LAYOUT: frozenset[Guess] = frozenset(("author", "handle", "limits"))


class Thread:
    def __init__(
        self, paste: Paste, chronicle: Chronicle, published: Iterable[str] = (), tick: Tick = unwatched
    ) -> None:
        self._posts, self.structured = cut(paste, chronicle, published, lambda share: tick(share * 0.8))
        self._read: dict[Group, Reading] = {}  # in the order of the thread
        self._settled: set[Group] = set()
        self._unmended: list[list[Post]] = []  # the posts before each of the GM's mends
        self.reread(chronicle, lambda share: tick(0.8 + share * 0.2))

    @property
    def readings(self) -> list[Reading]:
        """Those that are neither accepted nor dropped."""
        return [reading for group, reading in self._read.items() if group not in self._settled]

    @property
    def why_empty(self) -> str:
        """The key of the message for a paste that has no readings."""
        return "doubt.no-replies" if any(post.by_gm for post in self._posts) else "doubt.nothing"

    @property
    def mended(self) -> bool:
        return bool(self._unmended)

    @property
    def notes(self) -> list[Message]:
        read = {post for group in self._read for post in group}
        earlier = sum(post.early and not post.by_gm and post not in read and post.signed for post in self._posts)
        return [message("reading.earlier", count=earlier)] if earlier else []

    def reread(self, chronicle: Chronicle, tick: Tick = unwatched) -> None:
        self._read.clear()
        self._regroup(chronicle, tick)

    def settle(self, reading: Reading) -> None:
        self._settled.add(self._group(reading))
        self._unmended.clear()

    def unmend(self, chronicle: Chronicle) -> None:
        """Takes back the last change of author, split or merge."""
        self._posts = self._unmended.pop()
        self._regroup(chronicle)

    def likely_authors(self, reading: Reading, chronicle: Chronicle) -> list[Combatant]:
        """Players before NPCs, then the awaited, then those whom the text names first."""
        taken = {other.who for other in self._read.values() if other is not reading}
        words = [*spelt(reading.handle), *spelt(reading.text[:2000])]

        def rank(fighter: Combatant) -> tuple[bool, bool, int]:
            first = next((at for at, word in enumerate(words) if word in spelt(fighter.name)), len(words))
            return fighter.npc, bool(fighter.declared) or fighter.number in taken, first

        return sorted(chronicle.scene.roster, key=rank)

    def give(self, reading: Reading, who: int, chronicle: Chronicle) -> Reading:
        """A handle that is already someone else's is not taught."""
        authors, group = Authors(chronicle), set(self._group(reading))

        def given(post: Post) -> Post:
            handle = "" if authors.known(post.handle) not in (0, who) or post.stray else post.handle
            guesses = post.guesses - {"author", "handle"}
            return structs.replace(
                post, who=who, handle=handle, guesses=guesses, stray=False, by_gm=False, cut_by_hand=True
            )

        self._mend(slice(None), [given(post) if post in group else post for post in self._posts], chronicle)
        return next(each for each in self._read.values() if each.who == who)

    def merge_up(self, reading: Reading, chronicle: Chronicle) -> Reading:
        """Joins it to the post above: the one with a guessed author, or else its last."""
        group = self._group(reading)
        post = next((post for post in group if not post.signed), group[-1])
        at = self._place(post)
        above = self._posts[at - 1]
        if not at or above.by_gm or above.early:
            raise Malformed("correct.nothing-above")
        text, body = (f"{first}\n{second}" for first, second in ((above.text, post.text), (above.body, post.body)))
        guesses = (above.guesses - {"limits"}) | (post.guesses - LAYOUT)
        merged = structs.replace(above, text=text, body=body, guesses=guesses, cut_by_hand=True)
        self._mend(slice(at - 1, at + 1), [merged], chronicle)
        return next(each for group, each in self._read.items() if merged in group)

    def cuts(self, reading: Reading) -> Iterator[tuple[Post, int, str]]:
        """Each line at which one of its posts could be split, with its place."""
        for post in reading.posts:
            at = 0
            for line in post.text.split("\n"):
                if line.strip() and post.text[:at].strip():
                    yield post, at, line.strip()
                at += len(line) + 1

    def split(self, post: Post, at: int, chronicle: Chronicle) -> Reading:
        """The rest becomes a post of no known author."""
        above = structs.replace(post[:at], guesses=post.guesses - {"limits"}, cut_by_hand=True)
        rest = structs.replace(post[at:], who=0, handle="", guesses=post.guesses - LAYOUT, cut_by_hand=True)
        place = self._place(post)
        self._mend(slice(place, place + 1), [above, rest], chronicle)
        return self._read[rest,]

    def _mend(self, part: slice, posts: list[Post], chronicle: Chronicle) -> None:
        self._unmended.append(list(self._posts))
        self._posts[part] = posts
        self._regroup(chronicle)

    def _place(self, post: Post) -> int:
        return next(at for at, each in enumerate(self._posts) if each is post)

    def _group(self, reading: Reading) -> Group:
        return next(group for group, each in self._read.items() if each is reading)

    def _regroup(self, chronicle: Chronicle, tick: Tick = unwatched) -> None:
        """A reading whose posts have not changed is kept, with whatever the GM did to it."""
        authors = Authors(chronicle)
        groups: dict[tuple[int, str | int], list[Post]] = {}
        for place, post in enumerate(self._posts):
            if _may_hold_orders(post, chronicle, authors) or (len(self._posts) == 1 and not post.by_gm):
                groups.setdefault((post.who, "" if post.who else post.handle or place), []).append(post)
        distinct = dict.fromkeys(map(_once_each, groups.values()))
        limits.within(len(distinct), limits.FIGHTERS, "authors")
        read = {}
        for done, group in enumerate(distinct):
            tick(done / len(distinct))
            read[group] = self._read.get(group) or reading_of(list(group), chronicle, authors)
        self._read = read


def _once_each(posts: list[Post]) -> Group:
    """A page may be pasted twice. The last copy of each post keeps its place."""
    return tuple(reversed(dict.fromkeys(reversed(posts))))


def _ends_a_call(body: str) -> bool:
    """A long post comes in parts, and its last may be pasted without the heading."""
    return any(Voice(language)("post.slips").rstrip(" :") in body for language in LANGUAGES)


def _may_hold_orders(post: Post, chronicle: Chronicle, authors: Authors) -> bool:
    """Earlier rounds, the GM's own posts and the page around the thread do not."""
    body = post.body
    if post.cut_by_hand:
        return True
    if post.early:
        return post.answers != chronicle.scene.round and any(
            slip.round == chronicle.scene.round for slip in filled(post, authors)
        )
    if post.by_gm or (not post.who and _ends_a_call(body)):
        # Unless it is a player's, who quotes the call without saying so.
        return mentions_a_fight(body, (span for span in mechanics(body) if body.endswith("((", 0, span[0])))
    if post.signed:
        return bool(post.who or squashed(body) or post.guesses)
    told = bool(post.who) and (not post.guesses or body.rstrip().endswith((*'.!?…»”"',)))
    return (told and bool(squashed(body))) or any(mechanics(body)) or mentions_a_fight(body, [(0, len(body))])
