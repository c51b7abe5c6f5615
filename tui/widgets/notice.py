"""The line that answers the user."""

from textual.content import Content
from textual.widgets import Static


class Notice(Static):
    DEFAULT_CLASSES = "silent"
    _said = Content()

    def tell(self, text: str | Content) -> None:
        said = Content(text) if isinstance(text, str) else text
        if not said.is_same(self._said):
            # A new layout costs more than all the rest of a keystroke.
            width = self.size.width
            one_line = all(0 < each.cell_length <= width and "\n" not in each.plain for each in (said, self._said))
            self._said = said
            self.set_class(not said, "silent")
            self.update(said, layout=not one_line)

    def refuse(self, reason: str) -> None:
        self.tell(Content.styled(f"✕ {reason}", "bold $error"))
