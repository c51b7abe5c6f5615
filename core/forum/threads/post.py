"""One message of a thread."""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct, structs

from .markup import blanked, quoted_or_struck

# What the paste leaves open about a post. Any of them keeps its orders from being sure.
Guess: TypeAlias = Literal["author", "handle", "limits", "quote", "round", "signature", "spoiler"]


class Post(Struct, frozen=True):
    text: str  # as it was pasted
    body: str  # the same, letter for letter, with all but the author's own words turned into spaces
    handle: str = ""
    who: int = 0  # 0 if the author is unknown
    guesses: frozenset[Guess] = frozenset()
    answers: int = 0  # the round whose call it follows, if the paste shows one
    early: bool = False  # it stands above this round's call
    by_gm: bool = False
    cut_by_hand: bool = False
    stray: bool = False  # a slip that someone else posted

    @classmethod
    def of(cls, text: str, handle: str = "", who: int = 0) -> Post:
        text = text.strip()
        return cls(text, blanked(text, quoted_or_struck(text)), handle, who)

    def __getitem__(self, part: slice) -> Post:
        return structs.replace(self, text=self.text[part], body=self.body[part])

    @property
    def signed(self) -> bool:
        """Whether the board itself says who wrote it."""
        return bool(self.handle) and "author" not in self.guesses

    def guessing(self, *guesses: Guess) -> Post:
        return structs.replace(self, guesses=self.guesses.union(guesses))
