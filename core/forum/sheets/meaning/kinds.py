"""What kind of creature a sheet is about, with its clan or its tribe."""

import re

from ....model.character import ATTRIBUTES
from ....model.commands import Item
from ....model.message import message
from ....text import flatten, squashed
from ....wording import GLOSSARY
from ..facts import CORE, NEUTRAL, Entry
from ..vocabulary import only_describes, table
from .draft import Draft
from .naming import given, name_in

LOOSE_WORDS = 5  # more are a sentence, which may be about anyone
GUESSES = ("mortal", "ghoul", "vampire", "werewolf")
GHOULS_HAVE = ("potence", "celerity", "fortitude")
RANKS = ("cub", "cliath", "fostern", "adren", "athro", "elder", "legend")
_GENERATION = re.compile(
    r"(?:de )?(\d\d?\w{0,4}|\b\w{1,20}(?:th|me))[ -]{1,3}gen(?:eration)?\b|gen(?:eration)?\W{1,3}(\d\d?)\w*"
)


def _loose(draft: Draft) -> dict[Entry, str]:
    """The words that no label goes with, as in `Brujah ghoul`, above the first Attribute or on its line."""
    last = next((entry.line for entry in draft.entries if entry.means in CORE), 0)
    loose = {}
    for entry in draft.entries:
        if entry.means in ("title", "name", "clan"):  # a name may hold any word, but what follows it may not
            loose[entry] = entry.said.partition(name_in(entry))[2] if name_in(entry) else ""
        elif (
            not entry.means
            and entry.under in (*NEUTRAL, *CORE)
            and ":" not in entry.said
            and 0 < entry.line <= (last or entry.line)
        ):
            loose[entry] = entry.said
    return loose


def _hints(draft: Draft, loose: dict[Entry, str]) -> list[str]:
    """`Spirit` and `animal` are everyday words. Of a concept, only `ghoul` says what someone is."""
    kinds = [
        kind
        for text in loose.values()
        for kind in table("kinds").within(text)
        if kind not in ("spirit", "animal") or only_describes(text)
    ]
    concepts = (entry.text for entry in draft.fields("other") if squashed(entry.label) == "concept")
    return [*kinds, *(kind for text in concepts for kind in table("kinds").within(text) if kind == "ghoul")]


def _generations(draft: Draft, texts: dict[Entry, str]) -> None:
    """`9th generation Lasombra` says one, and `13th gen unless you pay` does not."""
    for entry, text in texts.items():
        for part in re.split(r"[,()]", flatten(text))[: None if entry.means else 1]:
            found = _GENERATION.search(part)
            rest = part.replace(found[0], "") if found else ""
            if found and (not squashed(rest) or only_describes(rest)):
                draft.entries.append(Entry(found[0], "", "generation", found[1] or found[2]))
                if not entry.means:
                    draft.take(entry)


def kind(draft: Draft, corrected: str) -> None:
    fields, loose = {entry: entry.text for entry in draft.fields("kind", "breed")}, _loose(draft)
    _generations(draft, loose | {entry: entry.text for entry in draft.fields("kind", "clan")})
    loose = {entry: text for entry, text in loose.items() if len(text.split()) <= LOOSE_WORDS or only_describes(text)}
    for field in ("clan", "tribe"):
        _keep(draft, field, loose | fields)
    stated = [kind for entry in fields if entry.means == "kind" for kind in table("kinds").within(entry.text)]
    chosen = corrected or _choose(draft, stated, _hints(draft, loose), _lineage(draft, fields))
    draft.add(Item("kind", chosen))
    draft.take(*(entry for entry in fields if table("kinds").within(entry.text)))
    draft.take(*(entry for entry in loose if not entry.means and only_describes(entry.said)))
    if chosen == "werewolf":
        _breed(draft, fields, loose)
        _keep(draft, "auspice", loose | fields)


def _choose(draft: Draft, stated: list[str], hinted: list[str], lineage: list[str]) -> str:
    def asking(why: str, *likely: str) -> str:
        kinds = dict.fromkeys((*likely, *GUESSES))
        choices = [(kind, message("sheet.kind", kind=kind)) for kind in kinds]
        return draft.choose("kind", message(f"sheet.doubt.kind.{why}"), choices)

    said = stated or hinted
    # A ghoul is also called a mortal, and is written on a vampire's sheet.
    if "ghoul" in stated or ("ghoul" in hinted and not draft.fields("generation")):
        return "ghoul"
    if (strange := [kind for kind in said if kind not in GLOSSARY["kind"]]) and (stated or not lineage):
        return asking("strange", "werewolf" if "shapeshifter" in strange else "mortal")
    said = [kind for kind in said if kind in GLOSSARY["kind"]]
    disciplines = [item.word for item in draft.proposal.items if item.word in GLOSSARY["discipline"] and item.number]
    if said and (not lineage or said[0] in lineage) and not (said[0] == "mortal" and disciplines):
        return said[0]
    if len({*said, *lineage}) > 1:
        return asking("mixed", *(stated[:1] or lineage), *lineage, *said)
    if lineage:
        return lineage[0]
    if disciplines or draft.fields("blood"):
        few = set(disciplines) <= set(GHOULS_HAVE) and sum(map(draft.rating, disciplines)) < 3
        small = all((entry.out_of or entry.number or 0) < 10 for entry in draft.fields("blood"))
        return asking("blood", *(("ghoul", "vampire") if said or (few and small) else ("vampire", "ghoul")))
    if draft.rating("rage") or draft.rating("gnosis"):
        return asking(
            "rage", "werewolf" if any(map(draft.proposal.has, (*ATTRIBUTES, "physical"))) else "spirit", "spirit"
        )
    return asking("none")


def _keep(draft: Draft, field: str, loose: dict[Entry, str]) -> None:
    """The clan, tribe or auspice as it is written, else one that loose words name."""
    stated, known = given(draft, field), table(f"{field}s")
    named = [name_in(entry) for entry in stated] or [each for text in loose.values() for each in known.within(text)]
    if named and not table("kinds")[name := named[0]]:
        draft.add(Item(field, known[name] if name.islower() and known[name] else name))
        draft.take(*(entry for entry in stated if name_in(entry) == name))


def _lineage(draft: Draft, fields: dict[Entry, str]) -> list[str]:
    """The kinds that its fields belong to. A ghoul's sheet may give its domitor's clan."""
    has_a_generation = any(each.under != "backgrounds" and each.number != 0 for each in draft.fields("generation"))
    has_a_breed = any(map(table("breeds").within, fields.values()))
    signs = {
        "ghoul": given(draft, "domitor"),
        "vampire": has_a_generation or (draft.proposal.has("clan") and not given(draft, "domitor")),
        "werewolf": draft.proposal.has("tribe") or given(draft, "auspice") or has_a_breed,
    }
    return [kind for kind, sign in signs.items() if sign]


def _breed(draft: Draft, fields: dict[Entry, str], loose: dict[Entry, str]) -> None:
    for entry, text in (*fields.items(), *loose.items()):
        if breeds := table("breeds").within(text):
            draft.add(Item("breed", breeds[0]))
            if breeds[0] != "homid" and not draft.fields("form"):
                draft.remark("sheet.in-homid")
            if entry in fields:
                draft.take(entry)
            break
    for entry in draft.fields("rank"):
        if (rank := squashed("".join(entry.text.split()[:1]))) in RANKS and not draft.proposal.has("rank"):
            draft.add(Item("trait", "rank", RANKS.index(rank)))
            draft.take(entry)
