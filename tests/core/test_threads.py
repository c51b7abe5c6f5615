"""Who wrote what. The pages in `samples/boards` are model-written, in each board's own markup."""

import email.message
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import TESTS, offered, played, read
from nightpost.core import Refusal, limits
from nightpost.core.forum.pastes import kind_of
from nightpost.core.forum.reading import Thread
from nightpost.core.forum.threads import Paste
from nightpost.core.wording import Voice
from nightpost.saves.accepting import accept_readings
from strategies import MARKUP

BOARDS = TESTS / "samples" / "boards"
PAGES = sorted(path.stem for path in BOARDS.glob("*.html"))
PIER = """
add Maëlle: vampire, brawl 2
add Rosa: werewolf, weapon sword
add Tom: vampire
add 2 thug
alias Maëlle: nightowl88
alias Rosa: RedFang
alias Tom: dark_moon
round
"""
WRITTEN = {"Maëlle": "kick Thug 1", "Rosa": "attack Thug 2", "Tom": "dodge"}


def sample(name):
    return (BOARDS / name).read_text(encoding="utf-8")


def sure(paste, game, html=""):
    thread = Thread(Paste(paste, html), game.chronicle, game.history.last_posts)
    return {each.author(game.chronicle, Voice()): offered(each, game)[0] for each in thread.readings if each.sure}


def chat(*posts):
    return "".join(f"{handle} — Today at 19:02\n{text}\n" for handle, text in posts)


@pytest.mark.parametrize("page", PAGES)
def test_a_saved_page_is_read_without_its_quotes_signatures_and_struck_words(page):
    game, html = played(PIER), sample(f"{page}.html")
    assert sure(html, game) == WRITTEN and kind_of(html, game.chronicle) == "posts"
    assert read(html, game.chronicle)[-1].private.endswith("I pocket the key") == ("pocket the key" in html)


@pytest.mark.parametrize("page", PAGES)
def test_a_plain_copy_is_never_sure_of_anything_wrong(page):
    game, text = played(PIER), sample(f"{page}.txt")
    assert sure(text, game).items() <= WRITTEN.items() and kind_of(text, game.chronicle) == "posts"
    if page != "forumactif-awesomebb":  # its authors stand under their posts
        first = {
            reading.author(game.chronicle, Voice()): offered(reading, game) for reading in read(text, game.chronicle)
        }
        assert first["Maëlle"][0] == "kick Thug 1" and "attack Thug 2" in first["Rosa"]


def test_the_clipboards_html_is_used_only_for_the_text_that_it_shows():
    game, text, html = played(PIER), sample("phpbb-prosilver.txt"), sample("phpbb-prosilver.clipboard")
    assert sure(text, game, html) == {"Maëlle": "kick Thug 1", "Rosa": "attack Thug 2"}
    assert "spoiler was closed" in " ".join(read(text, game.chronicle, html=html)[-1].remarks(Voice()))
    assert sure(chat(("RedFang", "((I dodge))")), game, html) == {"Rosa": "dodge"}
    assert not Thread(Paste(text.replace("I kick", "I bite"), html), game.chronicle).structured


def test_a_page_saved_as_a_single_file():
    archive = email.message.EmailMessage()
    archive.add_related(sample("mybb.html"), subtype="html", cte="quoted-printable", charset="utf-16")
    assert sure(archive.as_string(), played(PIER)) == WRITTEN


def test_a_page_that_nests_too_deep_is_refused():
    with pytest.raises(Refusal, match="nests too deep"):
        read("<div>" * (limits.NESTING + 1) + "</div>", played(PIER).chronicle)
    assert sure("<div>" * limits.NESTING + "((Tom R1: dodge))</div>", played(PIER)) == {"Tom": "dodge"}


def three_rounds():
    game, posts = played(PIER), []
    for orders in ("punch Thug 1", "kick Thug 1", "dodge"):
        posts += [("Keeper", game.must("publish text").post[0]), ("nightowl88", f"((I {orders}))")]
        if game.chronicle.scene.round < 3:
            posts.append(("RedFang", "((I dodge))"))
            game.must("Maëlle: wait\nRosa: wait\nTom: wait\nThug 1: wait\nThug 2: wait\nresolve\nround")
    return game, posts


def test_only_the_posts_under_this_rounds_call_are_read():
    game, posts = three_rounds()
    thread = Thread(Paste(chat(*posts)), game.chronicle)
    assert [offered(reading, game) for reading in thread.readings if reading.sure] == [["dodge"]]
    assert len(thread.readings) == 1 and "4 posts" in Voice().tell(thread.notes[0])


def test_an_old_page_is_a_doubt_and_a_call_with_no_reply_says_so():
    game, posts = three_rounds()
    assert sure(chat(*posts[:-2]), game) == {}
    assert "answers your call for round 2" in " ".join(read(chat(*posts[3:-2]), game.chronicle)[0].remarks(Voice()))
    unanswered = Thread(Paste(chat(*posts[:-1])), game.chronicle)
    assert (unanswered.readings, unanswered.why_empty) == ([], "doubt.no-replies")


@pytest.mark.parametrize("heading", ["Keeper wrote:\n", ""], ids=["attributed", "bare"])
@pytest.mark.parametrize("in_the_paste", [True, False])
def test_quoting_the_call_erases_nobody(heading, in_the_paste):
    game, posts = three_rounds()
    quoting = ("RedFang", f"{heading}{posts[-2][1]}\nShe nods.\n((I attack Thug 2))")
    thread = chat(*posts[: -1 if in_the_paste else 0], posts[-1], quoting)
    assert sure(thread, game) == {"Maëlle": "dodge", "Rosa": "attack Thug 2"}


def test_a_round_that_is_called_twice_keeps_the_posts_between():
    game, posts = three_rounds()
    again = ("Keeper", game.must("narrate Thunder.\npublish text").post[0])
    assert sure(chat(*posts, again, ("RedFang", "((I flee))")), game) == {"Maëlle": "dodge", "Rosa": "flee"}


@pytest.mark.parametrize(
    "thread",
    [
        chat(("RedFang", "nightowl88 wrote:\n((I kick Thug 1))\nWell said.")),
        chat(
            ("nightowl88", "She waits under the crane.\n((I dodge))"),
            ("RedFang", "nightowl88 wrote:\nShe waits under the crane.\n((I flee))"),
        ),
        chat(("nightowl88", "((I dodge))"), ("RedFang", "((I dodge))\nWell said.")),
        chat(("RedFang", "She nods.\nSomeone Else, 12 Mar 2024 19:05\n((I flee))")),
        chat(("RedFang", "She nods.\ndark_moon\n((I flee))")),
        chat(("Rosa (she/her)", "((I flee))")),
        chat(("RedFang", "((I flee))\nSpoiler:")),
        chat(("RedFang", "She nods.\n> I flee")),
        chat(("RedFang", "nightowl88 a écrit:((I kick Thug 1))\nBien vu.")),
        chat(("RedFang", "She nods.\n@nightowl88 ((I kick Thug 1))")),
        chat(("RedFang", "((1 rage))\n_____\nShe lunges.\n((I kick Thug 1))")),
        chat(("nightowl88", "I punch Thug 1 with Willpower"), ("RedFang", "I punch Thug 1 with Willpower\nI dodge")),
        "[–]RedFang 2 hours ago\nShe nods.\npermalink\n[–]other, long since\n((I flee))\npermalink\n",
        "RedFang\nShe nods.\n((I flee))",
    ],
)
def test_a_guess_about_the_page_is_never_sure(thread):
    assert sure(thread, played(PIER)).keys() <= {"Maëlle"}


def test_players_may_write_the_same_line_as_each_other_or_as_before():
    shared = "OOC:\nSpending one point of Willpower\n"
    thread = chat(("RedFang", f"{shared}kick Thug 1"), ("dark_moon", f"{shared}punch Thug 2"))
    assert sure(thread, played(PIER)) == {"Rosa": "kick Thug 1 willpower", "Tom": "punch Thug 2 willpower"}
    banner = "Rosa, who walks the pier at night\n"
    thread = chat(("RedFang", f"{banner}She waits."), ("RedFang", f"{banner}((I dodge))\nShe turns."))
    assert sure(thread, played(PIER)) == {"Rosa": "dodge"}


def test_a_picture_says_who_wrote_the_message_under_it():
    def item(number, handle, text):
        name = f'<span id="message-username-{number}"><span class="username">{handle}</span></span>' * bool(handle)
        return f'<li id="chat-messages-{number}">{name}<div id="message-content-{number}">{text}</div></li>'

    page = item(1, "nightowl88", "She waits.") + item(2, "RedFang", "") + item(3, "", "((I dodge))")
    assert sure(page, played(PIER)) == {"Rosa": "dodge"}


@pytest.mark.parametrize(
    "sign", [("Keeper", "Round 2, your go!"), ("Keeper", "== Round 1 ==\nAll miss."), ("dark_moon", "((Tom R1: wait))")]
)
def test_a_sign_of_the_last_round_puts_a_doubt_on_what_stands_above_it(sign):
    thread = chat(("nightowl88", "((I flee))"), sign, ("RedFang", "((I dodge))"))
    assert sure(thread, played(PIER + "!round")) == {"Rosa": "dodge"}


def test_a_handle_that_only_starts_like_a_gms_is_asked_about():
    [reading] = read(chat(("St-Clair", "[HRP : je frappe Thug 1]")), played(PIER).chronicle)
    assert reading.doubts[0].key == "doubt.handle"


def test_what_was_accepted_before_is_left_behind_without_a_call():
    game, first = played(PIER), ("RedFang", "((I kick Thug 1))")
    [reading] = read(chat(first), game.chronicle)
    accept_readings(game, [(reading, reading.orders)])
    assert read(chat(first), game.chronicle)[0].seen
    game.must("!round")
    assert sure(chat(first), game) == {}
    later = [("RedFang", text) for text in ("((I dodge))", "👍", "Good luck, all.")]
    assert sure(chat(first, *later), game) == {"Rosa": "dodge"}


def test_posts_can_be_split_given_an_author_and_merged():
    game = played(PIER)
    thread = Thread(Paste(chat(("RedFang", "((I flee))\nA shadow moves.\n((I dodge))"))), game.chronicle)
    post, at, _ = next(cut for cut in thread.cuts(thread.readings[0]) if cut[2] == "A shadow moves.")
    rest = thread.give(thread.split(post, at, game.chronicle), 3, game.chronicle)
    assert [(each.who, offered(each, game), each.sure) for each in thread.readings] == [
        (2, ["flee"], True),
        (3, ["dodge"], True),
    ]
    assert not thread.merge_up(rest, game.chronicle).sure and len(thread.readings) == 1
    with pytest.raises(Refusal, match="above"):
        thread.merge_up(thread.readings[0], game.chronicle)
    thread.unmend(game.chronicle)
    assert [each.who for each in thread.readings] == [2, 3]


def calls(work):
    count = 0

    def counter(*_):
        nonlocal count
        count += 1

    sys.setprofile(counter)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


UNITS = [
    *MARKUP,
    "punch Thug 1 ",
    "then ",
    "if ",
    "no ",
    "EDIT: ",
    "\n",
    ". ",
    "- 1 wp\n",
    "((Tom R1: ",
    "Rosa wrote:\n",
]


@settings(max_examples=settings().max_examples // 8)
@given(unit=st.lists(st.sampled_from(UNITS), max_size=3))
def test_reading_takes_linear_work(unit):
    chronicle = played(PIER).chronicle
    read("((warm up))", chronicle, 1)
    texts = ("".join(unit) * times for times in (400, 1600))
    small, large = (calls(lambda text=text: kind_of(text, chronicle) and read(text, chronicle, 1)) for text in texts)
    assert large <= 5 * small
