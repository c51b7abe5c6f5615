"""A PDF: the fields of its form, else its text."""

import io
import logging

from .... import limits
from ....model.message import message
from ....refusal import Malformed
from ....text import clean
from ..facts import Fact
from . import mrgone, nested
from .boundaries import cut
from .posted import lines_of
from .trees import Node, leaf

PAGES = 8  # whose text is read
DRAWING = 1_000_000  # bytes that draw those pages, once unpacked
UNTICKED = ("", "/Off", "Off")


def is_pdf(data: bytes) -> bool:
    return (b"%PDF-" in data[:1024] and b"%%EOF" in data[-1024:]) or data.startswith(b"%PDF")


def read(data: bytes) -> list[list[Fact]]:
    fields, pages, unread = _opened(data)
    if mrgone.is_his(fields):
        return [list(mrgone.read(fields, pages[0] if pages else ""))]
    if filled := tuple(leaf(name, value) for name, value in fields.items() if value):
        return nested.read(Node("", "", filled))
    text = clean("\n".join(pages))
    limits.within(len(text), limits.TEXT, "text")
    first, *others = cut(list(lines_of(text))) or [[]]
    return [[*first, *([message("sheet.pages", read=PAGES, unread=unread)] if unread else [])], *others]


def _opened(data: bytes) -> tuple[dict[str, str], list[str], int]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it would write over the screen
    try:
        reader = PdfReader(io.BytesIO(data))
        values = {str(name): str(field.get("/V") or "").strip() for name, field in (reader.get_fields() or {}).items()}
        wanted = list(reader.pages[: 1 if values else PAGES])
        limits.within(
            sum(len(each.get_data()) for page in wanted if (each := page.get_contents())), DRAWING, "sheet-file"
        )
        pages = [page.extract_text() for page in wanted]
        unread = len(reader.pages) - len(pages)
    except Malformed:
        raise
    except Exception:  # a damaged file can make pypdf raise anything
        raise Malformed("sheet.damaged", format="PDF") from None
    return {name: "" if value in UNTICKED else clean(value) for name, value in values.items()}, pages, unread
