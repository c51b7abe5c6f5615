"""Posts: text stays text, secrets stay secret, and long ones fit their board."""

import html
import re
from unittest.mock import patch

import bbcode
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from helpers import BRAWL, ORDERS, SALON, played
from nightpost.core import Refusal
from nightpost.core.forum.writing.dialects import DIALECTS
from nightpost.core.forum.writing.render import length
from nightpost.core.syntax.names import as_name
from nightpost.core.views.episodes import key_of
from nightpost.saves import chance
from strategies import marked_up

ROUND = "round\n" + ORDERS + "resolve\n"


def rendered(dialect, text):
    if DIALECTS[dialect].escape == "markdown":
        return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    parser = bbcode.Parser(replace_links=False, replace_cosmetic=False)
    for tag in ("spoiler", "table", "tr", "td"):
        parser.add_simple_formatter(tag, f"<{tag}>%(value)s</{tag}>")
    return parser.format(text)


def post_with(dialect, name, prose, style="plain"):
    game = played(f"set narration {style}\nadd {name}: mortal\nnarrate {prose}\nhurt {name} 1 lethal\nround")
    return rendered(dialect, game.must(f"post {dialect}").post[0])


@pytest.mark.parametrize("dialect", sorted(set(DIALECTS) - {"text"}))
@given(name=marked_up, prose=marked_up)
def test_users_text_stays_text(dialect, name, prose):
    name, prose = as_name(f"Z{name}z".replace('"', "").replace("«", "")), f"{prose}z"
    page, harmless = post_with(dialect, name, prose), post_with(dialect, "Zed", "Night")
    assert re.findall(r"</?\w+", page) == re.findall(r"</?\w+", harmless)
    shown = html.unescape(re.sub(r"<.*?>", "", page))
    assert not re.search(r"@|(?<!\w)u/", shown) or (dialect != "reddit" and "@" not in shown)
    lookalikes = str.maketrans({"\u200b": "", "＠": "@", "‹": "⟨", "›": "⟩"})
    assert name in shown.translate(lookalikes) and prose.strip() in shown.translate(lookalikes)


@pytest.mark.parametrize("dialect", ["discord", "reddit", "xenforo"])
def test_a_long_post_is_cut_to_the_limit_with_its_markup_closed(dialect):
    game = played("add 25 brawler: npc, open, side A\nadd 25 brawler: npc, open\nround\nauto\nresolve")
    game.must("narrate " + "Rain_falls 🌧 " * 1400)
    parts = game.must(f"post {dialect}").post
    assert len(parts) > 2
    assert max(map(length, parts)) <= DIALECTS[dialect].limit
    assert sum(part.count("🌧") for part in parts) == 1400
    for part in parts:
        assert part.count("||") % 2 == 0 and part.count(">!") == part.count("!<")
        assert part.count("[SPOILER") == part.count("[/SPOILER]")


ratings = st.integers(1, 6)


@given(dexterity=ratings, brawl=ratings, strength=ratings, stamina=st.integers(3, 6), generation=st.integers(5, 13))
def test_an_npcs_numbers_do_not_show_in_the_post(dexterity, brawl, strength, stamina, generation):
    def post(dexterity, brawl, strength, stamina, generation):
        def faces(successes, dice):
            return " ".join(["8"] * successes + ["2"] * (dice - successes))

        game = played(
            f"add Ana: mortal, dex 5, wits 20, sta 1\nadd Foe: vampire, npc, dex {dexterity}, brawl {brawl}, "
            f"str {strength}, sta {stamina}, generation {generation}, willpower {brawl}\n"
            "dice Ana initiative 5\ndice Ana initiative 5\nround\nAna: punch Foe\nFoe: punch Ana\n"
            f"dice Ana attack 8 2 2 2 2\ndice Ana damage 8 8\ndice Foe soak {faces(1, stamina)}\n"
            f"dice Foe attack {faces(1, dexterity + brawl)}\ndice Foe damage {faces(1, strength)}\ndice Ana soak 2\n"
            "resolve\nround\nFoe: boost strength 1; kick Ana"
        )
        return game.must("post phpbb").post

    assert post(dexterity, brawl, strength, stamina, generation) == post(2, 2, 2, 3, 13)


@pytest.mark.parametrize("rules", ["forum", "larp"])
@given(
    order=st.sampled_from(["attack Ana", "wait", 'do "Shade creeps"', "kick Bo else Ana", "cover light; punch Thug"]),
    aside=st.sampled_from(["narrate shade waits", "hurt Shade 7 lethal", "edit Shade: lethal 1", "remove Shade", "#"]),
    against=st.sampled_from(["punch Shade", "punch Bo else Shade", 'do "seeks Shade" vs Shade']),
    checkable=st.sampled_from(["on", "off"]),
)
def test_a_hidden_fighter_is_never_named(rules, order, aside, against, checkable):
    game = played((SALON if rules == "larp" else BRAWL) + f"set checkable {checkable}\npublish text")
    game.must(f"add Shade: vampire, npc, hidden, weapon knife\nround\n{ORDERS}Shade: {order}\nThug: {against}")
    posts = game.must("post text").post + game.must(f"resolve\n{aside}\nround\nauto\npost text for Ana").post
    assert "shade" not in " ".join(posts + game.must("publish text").post).lower()
    assert "Shade" in game.must("log text").post[0]


def test_a_players_pools_go_in_their_own_note_unless_shared():
    game = played(BRAWL + ROUND)
    assert "blood" not in game.must("post text").post[0]
    assert "blood 14/14" in game.must("post text for Ana").post[0]
    assert "blood" not in game.must("post text for Bo").post[0]
    assert "blood 14/14" in game.must("set share on\npost text").post[0]


def test_the_post_shows_what_slower_npcs_declared_and_who_is_awaited():
    game = played("add Ana: mortal, wits 12\nadd Slow: mortal, npc\nadd Fast: mortal, npc, wits 30\nround")
    post = game.must("Slow: kick Ana willpower\nFast: punch Ana\npost text").post[0]
    assert "1. Fast\n" in post and "3. Slow: kick → Ana\n" in post and "Waiting for Ana." in post


def test_a_draft_changes_nothing_and_a_publication_is_not_told_twice():
    game = played(BRAWL + ROUND)
    before = game.chronicle
    assert game.must("post text").post == game.must("post text").post
    assert game.chronicle == before
    assert "fires" in game.must("publish text").post[0] or "punch" in game.history.done[-1].post[0]
    assert "Round 1" not in game.must("post text").post[0]


def test_narration_can_go_between_actions():
    game = played("add Ana: mortal, wits 20\nadd Bo: mortal\nround\nAna: wait\nBo: wait\nresolve\ninsert 2 Thunder.")
    assert re.search(r"Ana waits.*Thunder.*Bo waits", game.must("post text").post[0], re.S)


@pytest.mark.parametrize("change", ["edit Bo: lethal 0", "undo\nundo\nhurt Bo 1 bashing"])
def test_changing_a_published_result_yields_a_correction(change):
    game = played(BRAWL + "hurt Bo 2 lethal\npublish text")
    assert "orrection" in game.must(f"{change}\npost text").post[0]


def test_posts_can_be_in_french_whatever_the_screen():
    assert "État des combattants" in played(BRAWL + "set language fr").must("post text").post[0]


def test_a_gm_can_override_a_dialect(home):
    (home / "dialects").mkdir(parents=True)
    (home / "dialects" / "mine.toml").write_text('like = "phpbb"\nbold = "[strong]{text}[/strong]"', encoding="utf-8")
    assert "[strong]" in played(BRAWL).must("post mine").post[0]
    (home / "dialects" / "mine.toml").write_text('limit = "long"', encoding="utf-8")
    with pytest.raises(Refusal, match=r"mine\.toml.*limit"):
        played(BRAWL + "post mine")


PROSE = (
    "**Rain** on *the {red|ninth} pier*. « Go home. » Ask “Le Rat”: [map](https://x.org/a_(b)) https://x.org/@all_1."
)


@pytest.mark.parametrize(
    ("dialect", "marked"),
    [
        (
            "forumactif",
            "[b]Rain[/b] on [i]the[/i] [color=#c0392b][i]ninth[/i][/color] [i]pier[/i]. [b]« Go home. »[/b] "
            "Ask “Le Rat”: [url=https://x.org/a_(b)]map[/url] [url]https://x.org/%40all_1[/url].",
        ),
        (
            "discord",
            "**Rain** on *the* *ninth* *pier*. **« Go home. »** Ask “Le Rat”: "
            "[map](https://x.org/a_(b)) https://x.org/%40all_1.",
        ),
        (
            "text",
            "Rain on the ninth pier. « Go home. » Ask “Le Rat”: map (https://x.org/a_(b)) https://x.org/%40all_1.",
        ),
    ],
)
def test_narration_is_written_once_for_every_board(dialect, marked):
    assert played(f"add Ana: mortal\nnarrate {PROSE}").must(f"post {dialect}").post[0].split("\n")[0] == marked


@pytest.mark.parametrize("dialect", ["phpbb", "reddit"])
@given(prose=st.lists(marked_up | st.sampled_from(["{red|", "}", "«", ".»", "https://a.b/", "](", "**"]), max_size=8))
def test_styled_narration_gives_no_markup_but_its_own(dialect, prose):
    page, harmless = post_with(dialect, "Zed", "".join(prose) + "z", "styled"), post_with(dialect, "Zed", "Night")
    assert set(re.findall(r"</?(\w+)", page)) <= {*re.findall(r"</?(\w+)", harmless), "em", "strong", "span", "a"}


def test_a_players_words_are_never_markup_even_beside_raw_narration():
    game = played('add Ana: mortal\nset narration raw\nround\nAna: do "**shouts** [b]https://x.org[/b]"\nresolve')
    assert not re.search(r"\[b\]https|https://|\[b\]shouts", game.must("post phpbb").post[0])


@pytest.mark.parametrize("dialect", ["mybb", "phpbb"])
def test_a_part_fits_a_column_of_65535_bytes(dialect):
    parts = played("add Ana: mortal\n" + f"narrate {'é✕ ' * 20}\n" * 900).must(f"post {dialect}").post
    assert 60_000 < max(len(part.replace("\n", "\r\n").encode()) for part in parts) <= 65_535


def test_phpbb_counts_a_quotation_mark_as_six():
    parts = played("add Ana: mortal\n" + ("narrate " + 'a" ' * 3000 + "\n") * 4).must("post phpbb").post
    assert len(parts) == 2 and max(len(html.escape(part)) for part in parts) <= 60_000


def test_a_pipe_in_a_name_shifts_no_table():
    table = [line for line in played("add A|B: mortal").must("post reddit").post[0].split("\n") if line[:1] == "|"]
    assert [line.count("|") for line in table] == [4, 4, 4]


CROWD = "add 3 brawler\nadd 3 gunslinger: npc, open, strength 9, dexterity 9\nround\n"


def after_a_round(setting=""):
    game = played(f"{setting}\n{CROWD}")
    game.must("\n".join([*(f"auto {fighter.name}" for fighter in game.chronicle.scene.awaited), "resolve", "round"]))
    return game


def test_the_rolls_are_in_one_spoiler_or_in_one_an_action():
    one, each = (after_a_round(setting).must("post forumactif").post[0] for setting in ("", "set rolls action"))
    assert one.count("[spoiler") == 1 and each.count("[spoiler") > 6


def test_the_dice_of_a_roll_fit_a_phones_line():
    lines = after_a_round().must("post phpbb").post[0].split("\n")
    dice = [re.split(r",| \(|\[/", line)[0] for line in lines if re.search(r"\d \d+ (?:\d|→)", line)]
    assert len(dice) > 10 and max(map(len, dice)) <= 40


@given(seed=st.integers(0, 10**6))
def test_an_account_of_several_blows_loses_no_wound(seed):
    with patch.object(chance, "fresh_secret", lambda: str(seed)):
        game = after_a_round()
    post = game.must("post text").post[0]
    noted = [event.message.args["levels"] for event in game.history.log if key_of(event).startswith("takes")]
    assert sum(map(int, re.findall(r"takes (\d+)", post))) == sum(noted)


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Éléonore de Valcourt", "Éléonore"),
        ('Marcus "Le Rat" Delorme', "Marcus"),
        ("Sœur Agathe", "Agathe"),
        ("Le Vieux Marcel", "Marcel"),
        ("Van Helsing", "Van Helsing"),
        ("Dr. Moreau", "Moreau"),
        ("Jean-Luc d'Artois", "Jean-Luc"),
        *(
            (name, name)
            for name in ("Street Thug", "Thug 2", "Le Borgne", "Marche dans l'ombre", "Anna Other", "Old Man")
        ),
    ],
)
def test_short_names(name, short):
    game = played(f"add {name}: mortal\nadd Anna Bell: mortal\nhurt {name} 1 lethal\nhurt {name} 1 lethal")
    assert re.findall(r"^(.*) takes", game.must("post text").post[0], re.M) == [name, short]
