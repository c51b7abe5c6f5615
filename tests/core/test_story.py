"""`log markdown` and `log html`."""

import json
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from selectolax.lexbor import LexborHTMLParser

from helpers import BRAWL, SALON, checked_fight, played
from nightpost.core.forum.verify import verify
from nightpost.core.syntax.names import as_name
from strategies import marked_up

TWO_SCENES = """
add Ana: vampire, wits 9
add Shade: mortal, npc, hidden
narrate Rain on the pier.
round
Ana: do "searches" roll wits+alertness
Shade: do "lurks"
resolve
note The Prince knows.
end
night
title The crypt
round
Ana: wait
Shade: wait
resolve
"""
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")


def story(game, how):
    [text] = game.must(f"log {how}").post
    return text


def test_the_story_goes_by_scene_and_by_night():
    headings = re.findall(r"^#.*", story(played(TWO_SCENES), "markdown"), re.M)
    assert headings == ["# The story so far", "## Scene 1", "### Round 1", "## Night 2", "## The crypt", "### Round 1"]


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_secrets_and_dice_are_there_only_when_wanted(format):
    game = played(TWO_SCENES)
    seen, all_of_it, bare = (story(game, f"{format} {how}") for how in ("", "secrets", "no dice"))
    assert "Rain on the pier" in seen and "Wits 9" in seen and not re.search("Shade|Prince|lurks", seen)
    assert "(secret) Shade: lurks" in all_of_it and "The Prince knows" in all_of_it
    assert "searches" in bare and "Wits 9" not in bare


def test_a_dialect_of_the_gms_keeps_its_name(home):
    (home / "dialects").mkdir(parents=True)
    (home / "dialects" / "markdown.toml").write_text('like = "discord"', encoding="utf-8")
    assert story(played(TWO_SCENES), "markdown").startswith("## The GM's log")


@given(name=marked_up, prose=marked_up)
def test_users_text_stays_text_in_the_page(name, prose):
    def tags(name, prose):
        script = f"add {name}: mortal\ntitle {prose}\nnarrate <i>{prose}</script>\nroll {name} wits\nset narration raw"
        nodes = LexborHTMLParser(story(played(script), "html")).css("*")
        return {(node.tag, *sorted(node.attributes)) for node in nodes} - {("em",), ("strong",), ("a", "href", "rel")}

    assert tags(as_name(f"Z{name}z".replace('"', "").replace("«", "")), f"a{prose}z") == tags("Zed", "Night")


def checked_by_the_page(page):
    """The page's own script, given the text that a browser would give it."""
    tree = LexborHTMLParser(page)
    given = json.dumps([[line.text() for line in tree.css(".rolls p")], tree.css_first("#proofs").text()])
    script = f"{tree.css_first('script').text()}\nconst found = check(...{given});"
    script += "console.log(JSON.stringify([found.faults, found.verdicts.size]))"
    return json.loads(subprocess.run(["node"], input=script.encode(), capture_output=True, check=True).stdout)


@needs_node
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("opening", [BRAWL + "set tens double\nedit Ana: potence 2\n", SALON], ids=["dice", "signs"])
def test_the_page_passes_honest_dice_as_verify_does(opening, language):
    game, posts = checked_fight(opening, language=language)
    game.must("add Cy: mortal\nadd Di: mortal\nword Cy élan\nCy: punch Di\n!resolve\npublish")
    rolls = sum(note.args["rolls"] for note in verify(story(game, "markdown")).notes)
    assert rolls > posts.count("d⟩") and checked_by_the_page(story(game, "html")) == [[], rolls]


@needs_node
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"⟨(\d+)(?= \d)", lambda die: f"⟨{int(die[1]) % 10 + 1}"),
        (r"(?<=⟩ → )\d+(?= succ)", lambda count: str(int(count[0]) + 1)),
        (r"(?<=Dexterity )\d", "9"),
        (r"<p>[^\n]*#2\.2 .*", ""),
        (r"secret \w{64}", "secret " + "0" * 64),
    ],
    ids=["die", "count", "pool", "missing", "secret"],
)
def test_the_page_names_what_was_changed(old, new):
    page = story(checked_fight(BRAWL)[0], "html")
    start = page.index("Round 1</h3>")
    start = page.rindex("<p>", 0, page.index("⟨#2.1 ", start))
    assert checked_by_the_page(page[:start] + re.sub(old, new, page[start:], count=1))[0]
