"""Words rather than blows: narration, notes, and what the players have seen."""

import re

from ..model.commands import Narrate, Note, Posted, Publish, Word
from ..model.events import Narrated, Published
from ..refusal import Malformed
from ..rules.shared.dice import seal
from ..rules.shared.table import Table
from ..text import fold
from .witnesses import Secrets


def narrate(table: Table, command: Narrate) -> None:
    table.log.append(Narrated(command.text, command.before))
    if table.chronicle.on("solo") and not table.scene.round:
        table.scene.premise = command.text
    if Secrets(table.chronicle).veiled(command.text) != command.text:
        table.tell_gm("narration.veiled")
    if re.search(r"\[/[a-z]+\]", command.text, re.I) and table.chronicle.options.get("narration") != "raw":
        table.tell_gm("narration.bbcode")


def note(table: Table, command: Note) -> None:
    table.tell_gm("note", text=command.text)


def keep_post(table: Table, command: Posted) -> None:
    fighter = table.chronicle[command.who]
    fighter.post, fighter.posted_at = command.text, table.chronicle.clock
    if command.private:
        table.tell_gm("private", fighter, text=command.private)


def dice_word(table: Table, command: Word) -> None:
    chronicle, fighter = table.chronicle, table.chronicle[command.who]
    word = fold(command.word)
    if not word.isalnum():
        raise Malformed("word.invalid", word=command.word)
    if fighter.npc:
        raise Malformed("word.npc", name=fighter.name)
    checked = chronicle.sealed or chronicle.on("checkable")
    if chronicle.words is not None and checked:
        raise Malformed("word.too-late")
    fighter.word = word
    # In public, so that a word that the GM added or took away shows.
    if checked and fighter.hidden:
        table.tell("word.unseen", aside=True, word=word)
    else:
        table.tell("word.given", fighter, to="all" if checked else "gm", aside=True, word=word)


def publish(table: Table, command: Publish) -> None:
    chronicle = table.chronicle
    checkable = chronicle.on("checkable")
    revealed, words = (chronicle.secret, chronicle.words or "") if chronicle.sealed else ("", "")
    table.log.append(Published(revealed, words, seal(command.next_secret) if checkable else "", checkable))
    if checkable or chronicle.sealed:
        chronicle.secret = command.next_secret
    if chronicle.words is not None or checkable:
        for fighter in chronicle.scene.combatants.values():
            fighter.word = ""
    chronicle.words, chronicle.sealed, chronicle.drawn = None, checkable, {} if checkable else None
    chronicle.published += 1
