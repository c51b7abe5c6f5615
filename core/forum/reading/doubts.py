"""What stands between a passage and one sure meaning."""

from ...model.message import Arg, Message
from .statements import Passage, Statement


class Doubts(list[Message]):
    def __init__(self, passage: Passage) -> None:
        super().__init__()
        self._passage = passage

    def add(self, key: str, /, **args: Arg) -> None:
        if (doubt := Message(f"doubt.{key}", args)) not in self:
            self.append(doubt)

    def about(self, statement: Statement, key: str = "unclear") -> None:
        self.add(key, words=self._passage.quote(statement.span))

    def unless(self, holds: object, statement: Statement) -> None:
        if not holds:
            self.about(statement)
