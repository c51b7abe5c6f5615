"""The story as one HTML file, which needs nothing else and checks its own dice."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator
from html import escape

from ...data import text_of
from ...rules.shared.counting import NEVER_BOTCH, WAYS
from ...rules.shared.dice import SIGNS
from ...wording import GLOSSARY, Voice
from .. import sums, verify
from .document import Block, Span
from .story import Book


def as_html(story: Book, say: Voice) -> str:
    style, script = text_of("page/story.css"), _script(say) if story.proofs else ""
    # Should anything slip through the escaping, the browser runs no script but ours, and fetches nothing.
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    proofs = "".join(f"<p>{escape(proof)}</p>" for proof in story.proofs)
    lines = [
        f'<!doctype html>\n<html lang="{say.language}">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<title>{escape(story.title)}</title>\n<style>\n{style}</style>\n</head>\n<body>",
        f'<h1>{escape(story.title)}</h1>\n<p class="preface">{escape(story.preface)}</p>',
        *([f'<p id="verdict" role="status">{escape(say("story.checking"))}</p>'] if script else []),
        *_contents(story, say),
        *(_bound(line) for place, block in enumerate(story.blocks) for line in _block(block, place, say)),
        *(
            [f'<details id="proofs"><summary>{escape(say("story.proofs"))}</summary>{proofs}</details>']
            if script
            else []
        ),
        *([f"<script>{script}</script>"] if script else []),
        "</body>\n</html>",
    ]
    return "\n".join(lines)


def _bound(line: str) -> str:
    """French sets a space before some marks, where a line must not break."""
    return re.sub(r" (?=[:;!?»])|(?<=«) ", "\xa0", line)


def _script(say: Voice) -> str:
    """With the patterns and the words that `verify` reads a post by."""
    given = {
        "patterns": {name: pattern.pattern for name, pattern in (verify.PATTERNS | sums.PATTERNS).items()},
        "ways": {way: say(f"counted.{way}") for way in WAYS},
        "botch": say("roll.botch"),
        "neverBotch": NEVER_BOTCH,
        "signs": [GLOSSARY["sign"][sign] + GLOSSARY["sign"]["bomb"] * (sign == "paper") for sign in SIGNS[:3]],
        "checked": say("story.checked", rolls="{rolls}"),
        "faulty": say("story.faulty", rolls="{rolls}"),
    }
    constants = json.dumps(given, ensure_ascii=False).replace("<", "\\u003c")
    return f"\nconst GIVEN = {constants};\n{text_of('page/check.js')}"


def _contents(story: Book, say: Voice) -> list[str]:
    chapters = [(place, block) for place, block in enumerate(story.blocks) if block.chapter]
    links = "".join(f'<li><a href="#part-{place}">{escape(block.heading)}</a></li>' for place, block in chapters)
    return [f"<details><summary>{escape(say('story.contents'))}</summary><ul>{links}</ul></details>"] * (
        len(chapters) > 1
    )


def _block(block: Block, place: int, say: Voice) -> Iterator[str]:
    if block.heading:
        tag = "h2" if block.chapter else "h3"
        yield f'<{tag} id="part-{place}">{escape(block.heading)}</{tag}>'
    if block.prose:
        yield f'<p class="prose">{"".join(map(_span, block.prose))}</p>'
    if block.title or block.lines:
        title = [f"<b>{escape(block.title)}</b>"] * bool(block.title)
        yield f"<p>{'<br>'.join([*title, *map(escape, block.lines)])}</p>"
    if block.folded:
        yield f'<details class="rolls"><summary>{escape(say("post.fold"))}</summary>'
        yield from (f"<p>{_roll(roll)}</p>" for roll in block.folded)
        yield "</details>"


def _roll(roll: str) -> str:
    pool, _, dice = escape(roll).partition("\n▸ ")
    text = f"{pool} <b>{dice}</b>" if dice else pool
    return re.sub("⟨#[^⟩]*⟩", r"<small>\g<0></small>", text)


def _span(span: Span) -> str:
    text = escape(span.text)
    text = f'<a href="{escape(span.url)}" rel="noreferrer">{text}</a>' if span.url else text
    for tag, wanted in (("em", span.italic), ("strong", span.bold or span.spoken)):
        text = f"<{tag}>{text}</{tag}>" if wanted else text
    return f'<span style="color: {span.colour}">{text}</span>' if span.colour else text
