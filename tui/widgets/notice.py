"""A line or two that answer the user."""

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from .layout import wrap


class Notice(Widget):
    DEFAULT_CLASSES = "silent"
    said = Content()

    def tell(self, text: str | Content) -> None:
        said = Content(text) if isinstance(text, str) else text
        if not said.is_same(self.said):
            self.said = said
            self.set_class(not said, "silent")
            # A new layout costs more than all the rest of a keystroke.
            self.refresh(layout=len(wrap(said, self.size.width)) != self.size.height)

    def refuse(self, reason: str) -> None:
        self.tell(Content.styled(f"✕ {reason}", "bold $error"))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(wrap(self.said, width))

    def render(self) -> Content:
        return Content("\n").join(wrap(self.said, self.size.width))
