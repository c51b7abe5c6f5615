"""JSON, YAML and XML, each through its parser and into one shape. Nothing is fetched, expanded or run."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from .... import limits
from ....refusal import Malformed
from ....text import clean

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

ALIASED = 20  # values for each character of a YAML file, once its aliases are followed
TEXT = "value"  # the key of an element's own text


class Node(NamedTuple):
    """Keys may repeat, and the items of a list have none. What is missing is empty."""

    key: str = ""
    text: str = ""
    children: tuple[Node, ...] = ()

    def at(self, path: str) -> Node:
        node = self
        for step in path.split("."):
            node = next((child for child in node.children if child.key == step), NOTHING)
        return node

    def all(self, key: str) -> list[Node]:
        return [child for child in self.children if child.key == key]

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def __bool__(self) -> bool:
        return bool(self.children or self.text not in ("", "false"))

    @property
    def number(self) -> int:
        digits = re.match(r"[+-]?[0-9]{1,9}", self.text)
        return int(digits[0]) if digits else 0


NOTHING = Node()


def leaf(key: str, text: object) -> Node:
    return Node(clean(key), clean(str(text)).strip())


def _broken(format: str, line: int) -> Malformed:
    return Malformed("sheet.broken", format=format, line=line)


def _too_deep() -> Malformed:
    return Malformed("sheet.too-deep", limit=limits.DEPTH)


def from_json(text: str, start: int) -> Node:
    """Several documents in a row are read as a list."""
    import json  # msgspec would keep only the last of two values for one key

    limits.within(text.count(","), limits.VALUES, "values")
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False)
    documents, following = [], re.compile(r"[\s,]*(?=[{\[]\s*[\"{])")
    try:
        while found := following.match(text, start):
            document, start = decoder.raw_decode(text, found.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        raise _broken("JSON", error.lineno) from None
    except RecursionError:
        raise _too_deep() from None
    return _of_json("", documents[0] if len(documents) == 1 else documents, 0)


def _of_json(key: str, value: object, depth: int) -> Node:
    if not isinstance(value, tuple | list):
        return leaf(key, "" if value is None else str(value).lower() if isinstance(value, bool) else value)
    if depth > limits.DEPTH:
        raise _too_deep()
    pairs: Iterable[tuple[str, object]] = value if isinstance(value, tuple) else (("", each) for each in value)
    return Node(clean(key), "", tuple(_of_json(name, each, depth + 1) for name, each in pairs))


def from_xml(text: str) -> Node:
    from defusedxml import DefusedXmlException, ElementTree

    limits.within(text.count("<") - text.count("</"), limits.VALUES, "values")
    try:
        root = ElementTree.fromstring(re.sub(r"\A\s*<\?xml[^<>]*>", "", text))  # it is decoded already
    except ElementTree.ParseError as error:
        raise _broken("XML", error.position[0]) from None
    except DefusedXmlException:
        raise Malformed("sheet.entities") from None
    return Node("", "", (_of_xml(root, 0),))


def _of_xml(element: Element, depth: int) -> Node:
    if depth > limits.DEPTH:
        raise _too_deep()
    key, text = element.tag.rpartition("}")[2], (element.text or "").strip()
    children = [leaf(name, value) for name, value in element.attrib.items() if not name.startswith("{")]
    children += [_of_xml(child, depth + 1) for child in element]
    return Node(key, "", (*children, *[leaf(TEXT, text)] * bool(text))) if children else leaf(key, text)


class _Open:
    """A YAML collection that has not ended yet."""

    def __init__(self, anchor: str | None, *, is_mapping: bool) -> None:
        self.anchor, self.is_mapping = anchor, is_mapping
        self.parts: list[Node] = []
        self.size, self.depth = 1, 1

    def node(self) -> Node:
        if not self.is_mapping:
            return Node("", "", tuple(self.parts))
        pairs = [value._replace(key=key.text) for key, value in zip(self.parts[::2], self.parts[1::2], strict=True)]
        own = {pair.key for pair in pairs}
        merged = [each for pair in pairs if pair.key == "<<" for each in pair.children if each.key not in own]
        return Node("", "", (*(pair for pair in pairs if pair.key != "<<"), *merged))


def from_yaml(text: str) -> Node:
    """From the parser's events alone, so that no tag ever builds an object."""
    import yaml

    stack, anchors = [_Open(None, is_mapping=False)], dict[str | None, tuple[Node, int, int]]()
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(_Open(event.anchor, is_mapping=isinstance(event, yaml.MappingStartEvent)))
            elif isinstance(event, yaml.CollectionEndEvent | yaml.NodeEvent):
                if isinstance(event, yaml.ScalarEvent):
                    anchors[anchor := event.anchor] = (
                        leaf("", "" if event.value in ("~", "null") else event.value),
                        1,
                        0,
                    )
                elif isinstance(event, yaml.NodeEvent):
                    anchor = event.anchor
                else:
                    done = stack.pop()
                    anchors[anchor := done.anchor] = done.node(), done.size, done.depth
                node, size, depth = anchors.get(anchor, (NOTHING, 1, 0))
                above = stack[-1]
                above.parts.append(node)
                above.size, above.depth = above.size + size, max(above.depth, depth + 1)
                limits.within(above.size, min(limits.VALUES, ALIASED * len(text)), "values")
            if len(stack) + stack[-1].depth > limits.DEPTH:
                raise _too_deep()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise _broken("YAML", mark.line + 1 if mark else 1) from None
    documents = [document for document in stack[0].parts if document]
    return documents[0] if len(documents) == 1 else stack[0].node()
