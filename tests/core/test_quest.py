from collections import Counter
from random import Random

import msgspec
import pytest

from helpers import ROOT, played
from nightpost.core.engine import Direction
from nightpost.core.solo.oracle import verdict
from nightpost.core.solo.quest.offers import offers
from nightpost.core.solo.quest.standing import NIGHTS, night_of
from nightpost.core.solo.simulation import play_out
from nightpost.core.solo.tales import bundled, read_tales
from nightpost.saves.open_game import OpenGame

pytestmark = pytest.mark.usefixtures("quick_encounters")
HERO = "add Ana: vampire, generation 10, str 4, dex 4, sta 4, brawl 4, conscience 1, humanity 5\n"


def take(game, words, more=""):
    """The first choice that has these words."""
    labels = [offer.label for offer in offers(game.chronicle, game.say)]
    return game.must(f"choose {next(at for at, label in enumerate(labels, 1) if words in label)} {more}").text(game.say)


def note(game, **facts):
    def write(table):
        table.chronicle.quest = msgspec.structs.replace(table.chronicle.quest, **facts)

    game.transact(lambda play: play.do("note", [Direction(write)])).or_raise()


@pytest.fixture
def own(home):
    """Begins a chronicle whose every hunt is this scene."""

    def begin(choice, scene="", hero=HERO):
        (home / "tales").mkdir(parents=True, exist_ok=True)
        entry = f'when = "hunt"\ntitle = "Mine"\ntext = "{{rival}} waits."\n{scene}\n'
        entry += f'choices = [{{ text = "Go", {choice} }}]'
        names = (name for name, each in bundled("en").scenes.items() if each.when == "hunt")
        (home / "tales" / "mine.toml").write_text(
            "".join(f"[scenes.{name}]\n{entry}\n" for name in names), encoding="utf-8"
        )
        game = played(f"{hero}chronicle")
        assert f"{game.chronicle.quest.rival} waits." in take(game, "Hunt")
        return game

    return begin


@pytest.mark.parametrize(
    ("rules", "kind", "language"),
    [
        ("forum", "vampire", "en"),
        ("v20", "werewolf", "fr"),
        ("larp", "vampire", "fr"),
        ("larp", "werewolf", "en"),
        ("revised", "mortal", "en"),
    ],
)
def test_any_choices_lead_to_an_ending_within_ten_nights(rules, kind, language):
    game, chance = played(f"rules {rules}\nadd Ana: random {kind}\nchronicle", language=language), Random(kind)
    for _ in range(300):
        if game.chronicle.quest.ending:
            break
        if game.chronicle.scene.fighting:
            game.transact(lambda play: play.do("play out", [Direction(play_out)])).or_raise()
            game.must("edit Ana: state fled" * game.chronicle.scene.fighting)
        else:
            told = game.must(f"choose {chance.randint(1, len(offers(game.chronicle, game.say)))}").text(game.say)
            assert "{" not in told
    assert game.chronicle.quest.ending and night_of(game.chronicle) <= NIGHTS
    assert game.chronicle.quest.goal.opening in game.must("log markdown").post[0].replace("\\", "")


def test_a_chronicle_is_saved_and_an_undo_gives_the_same_scene_again():
    game = played(f"{HERO}chronicle", "Alone")
    first = take(game, "Hunt")
    game.must("undo")
    assert take(game, "Hunt") == first
    game.close()
    assert OpenGame("Alone").chronicle == game.chronicle


def test_no_two_chronicles_start_alike(monkeypatch):
    from nightpost.saves import chance

    starts = set()
    for secret in "abcdef":
        monkeypatch.setattr(chance, "fresh_secret", lambda secret=secret: secret)
        quest = played(f"{HERO}chronicle").chronicle.quest
        starts.add((quest.goal.title, *(lead.title for lead in quest.leads)))
    assert len(starts) > 4


def test_a_roll_shows_its_chance_and_willpower_adds_a_success(own):
    game = own('roll = ["charisma"], difficulty = 6, win = { clues = 3 }, lose = { heat = 1 }')
    assert offers(game.chronicle, game.say)[0].notes == ("Charisma 25%", "clues +3", "else risk +1")
    game.must("dice test 9 2")
    assert game.chronicle.quest.goal.revelations[0] in take(game, "Go", "willpower")
    assert (game.chronicle.quest.clues, game.chronicle[1].left("willpower")) == (3, 4)


def test_a_sin_costs_humanity_and_people_can_tell(own):
    game = own('roll = ["charisma"], difficulty = 6, lose = { sin = true }')
    game.must("dice test 2 2\ndice test 2")
    take(game, "Go")
    assert (game.chronicle[1].sheet.rating("humanity"), game.chronicle.quest.sins) == (4, 1)
    game.must("edit humanity 3")
    take(game, "Hunt")
    assert offers(game.chronicle, game.say)[0].notes[0] == "Charisma 16%"


def test_a_broken_masquerade_ends_it(own):
    game = own("win = { heat = 9 }")
    assert "Too many have seen" in take(game, "Go") and "is over" in str(game.play("choose 1").refusal)


def test_one_who_wakes_hungry_meets_the_beast():
    game = played(f"{HERO}chronicle\nedit blood 2")
    note(game, deeds=0)
    take(game, "Sleep")
    assert game.chronicle.quest.scene.when == "hunger"


def ended(game, hero, foes):
    """The fight that the scene offers, with this outcome."""
    take(game, "Go")
    lines = [f"edit {each.name}: state {foes if each.npc else hero}" for each in game.chronicle.scene.roster]
    return game.must("\n".join([*lines, "!resolve", "choose 1"]))


FIGHT = ('win = { fight = "even" }', 'band = "street"\nspoils = { clues = 2 }')


def test_a_foe_who_gets_away_is_named_and_comes_back(own, monkeypatch):
    monkeypatch.setattr("nightpost.core.solo.quest.director.GRUDGE", 1)
    game = own(*FIGHT)
    ended(game, "up", "fled")
    assert game.chronicle.quest.clues == 2 and "will remember you" in take(game, "Clear away")
    [enemy] = game.chronicle.quest.grudges
    note(game, deeds=0, heat=0)
    assert game.chronicle[enemy].name in take(game, "Sleep") and game.chronicle[enemy].state == "up"


@pytest.mark.parametrize(
    ("state", "way", "night"), [("incapacitated", "Burn", 1), ("incapacitated", "take you", 3), ("torpor", "friend", 4)]
)
def test_a_defeat_leads_somewhere(own, state, way, night):
    game = own(*FIGHT)
    ended(game, state, "up")
    take(game, way)
    assert (game.chronicle[1].state, night_of(game.chronicle), game.chronicle.quest.ending) == ("up", night, "")


def test_death_does_not(own):
    assert ended(own(*FIGHT), "dead", "up").report()["chronicle"]["ending"] == "dead"


def test_the_rival_is_found_by_clues_and_beaten_and_the_hero_goes_on():
    game = played(f"{HERO}chronicle")
    assert not any("Confront" in offer.label for offer in offers(game.chronicle, game.say))
    note(game, clues=8)
    first = game.chronicle.quest
    take(game, "Confront")
    take(game, "Walk in")
    game.must(
        "\n".join(
            [*(f"edit {f.name}: state dead" for f in game.chronicle.scene.roster if f.npc), "!resolve", "choose 1"]
        )
    )
    assert first.goal.won in take(game, "Walk away")
    take(game, "Begin another")
    assert (game.chronicle.quest.clues, game.chronicle[1].sheet.xp) == (
        0,
        3,
    ) and game.chronicle.quest.goal != first.goal


def test_to_look_at_what_experience_buys_takes_no_deed():
    game = played(f"{HERO}chronicle\nxp 20")
    take(game, "Spend")
    take(game, "That is all")
    assert game.chronicle.quest.deeds == 2
    for words in ("Spend", "Brawl 5", "Willpower", "That is all"):
        take(game, words)
    assert (game.chronicle.quest.deeds, game.chronicle[1].sheet.rating("brawl")) == (1, 5)


@pytest.mark.parametrize("path", sorted((ROOT / "core/data/solo/tales").iterdir()), ids=lambda path: path.stem)
def test_the_bundled_tales_pass_the_checks_and_have_both_languages(path):
    text = path.read_text(encoding="utf-8")
    assert read_tales(text, "en") != read_tales(text, "fr") and text.count("en = ") - text.count(
        "when = "
    ) == text.count("fr = ")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("twists = [\n\n“a”]", "for its line 3"),
        ('twist = ["a"]', "“twist” is not a key"),
        ('[scenes.a]\nwhen = "hunt"\ntitle = "T"', "lacks its “text”"),
        ('[scenes.a]\nwhen = "soon"\ntitle = "T"\ntext = "t"', "“when” has a value"),
        ('[[always.lead]]\ntext = "t"\nroll = ["luck"]', "“luck” cannot be used"),
        ('[[always.lead]]\ntext = "t"\nwin.wounds = -4', "between 0 and 10"),
        (
            '[scenes.a]\nwhen = "lead"\ntitle = "T"\ntext = "t"\nchoices = [{ text = "c", win.fight = "even" }]',
            "no “band”",
        ),
        ('[scenes.a]\nwhen = "lead"\ntitle = "T"\ntext = "t"\ndanger = ""', "“” cannot be used"),
        ('[[always.lead]]\ntext = "t"\nwin.fight = "even"', "never be played"),
        ('[[always.lead]]\ntext = "t"\nroll = ["subterfuje"]', "among: subterfuge"),
        ('first_names = ["a: b"]', "“a: b” cannot be used"),
    ],
)
def test_a_faulty_file_of_tales_is_named_and_left_out(home, text, why):
    (home / "tales").mkdir(parents=True)
    (home / "tales" / "bad.toml").write_text(text, encoding="utf-8")
    game = played("")
    said = game.must("twist").text(game.say)
    assert "bad.toml is left out" in said and why in said and "A twist:" in said


def test_the_oracle_keeps_its_odds_and_qualifies_two_answers_in_five():
    answers = Counter(verdict(roll, 70) for roll in range(1, 101))
    assert answers == {"yes.and": 14, "yes": 42, "yes.but": 14, "no.but": 6, "no": 18, "no.and": 6}


def test_threads_come_back_in_twists_and_the_journal_has_the_oracle():
    game = played("set solo on\nthread Who paid Bo?\nthread The van\nthread close 2\noracle likely Is it raining?")
    assert game.must("thread").text(game.say) == "1. Who paid Bo?"
    assert "“Who paid Bo?”" in game.must("twist\n" * 20).text(game.say)
    assert "Is it raining?" in game.must("log markdown").post[0]
    assert "Is it raining?" not in game.must("set solo off\nlog markdown").post[0]


@pytest.mark.parametrize(
    "line", ["sheet", "hunt", "edit brawl 5", "damage 1 lethal", "xp 2", "heal 1", "odds punch Thug", "roll dex"]
)
def test_no_command_needs_the_only_players_name(line):
    game = played(f"{HERO}add thug\nedit Ana: lethal 1")
    assert game.play(line).refusal and not game.play(f"set solo on\n{line}").refusal


def test_a_solo_player_throws_each_of_their_signs():
    game = played(
        "rules larp\nset solo on\nadd duellist\nadd thug\nround\nattack Thug retest melee\nthrow Thug paper, paper"
    )
    game.must("edit initiative 30\nThug: wait")
    assert "Which sign" in game.must("step", attended=True).report()["question"]
    assert "rock against paper" in game.must("throw rock\nstep", attended=True).report()["question"]
    report = game.must("throw scissors\nstep", attended=True).report()
    assert [each["sign"] for each in report["throws"]] == ["rock", "paper", "scissors", "paper"]
    assert report["fighters"]["Thug"]["lethal"] == 1


@pytest.mark.parametrize("line", ["end", "night", "round", "rematch", "encounter easy", "rules v20"])
def test_the_chronicle_keeps_its_own_time(line):
    assert "A chronicle is under way" in str(played(f"{HERO}chronicle").play(line).refusal)


def test_the_players_own_npcs_are_never_lost(own):
    game = own("win = { clues = 1 }", hero=f"{HERO}add thug\n")
    game.must("add Al: mortal, npc, side players")
    take(game, "Go")
    assert [each.name for each in game.must("join Thug").history.chronicle.scene.roster] == ["Ana", "Al", "Thug"]


def test_lost_nights_starve_nobody_and_the_dead_do_not_play_on(own):
    game = own("win = { nights = 3 }")
    game.must("edit blood 1")
    take(game, "Go")
    assert (game.chronicle[1].wounds.total, game.chronicle[1].left("blood"), night_of(game.chronicle)) == (0, 1, 4)
    assert game.must("edit state dead\nchoose 1").report()["chronicle"]["ending"] == "dead"


def test_wounds_may_be_healed_while_the_foes_wait(own):
    game = own(*FIGHT, hero=f"{HERO}edit Ana: lethal 2\n")
    take(game, "Heal your")
    assert game.chronicle.quest.stage == "scene" and not game.chronicle[1].wounds.total


@pytest.mark.parametrize("line", ["note", "oracle", "export Bx", "remove", "thread close", "thread close 0"])
def test_a_slip_does_not_become_a_command_about_the_only_player(line):
    assert played(f"{HERO}set solo on").play(line).refusal
