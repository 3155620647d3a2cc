"""Sound, and reading aloud with the voices that each browser lists."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.links import carrying

# Stand-ins for the browser's voices and loudspeaker, which note what they are given.
LISTENING = """
window.spoken = []; window.notes = 0;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => window.voices;
window.voices = [{name: 'far', lang: 'en-GB', default: true}];
voices.push({name: 'near', lang: 'en-US', localService: true});
speechSynthesis.speak = ({text, voice}) => text && spoken.push([voice.name, text]);
OscillatorNode.prototype.start = () => notes++;
"""
SPEAKING = {"chosen:settings": {"speech": "on", "pause": "tap"}}


def test_sound_and_speech_are_off_until_chosen_and_no_voice_that_is_known_to_be_online_is_used(
    visit,
):
    page = visit(script=LISTENING + "OscillatorNode.prototype.stop = () => {}", stored=p.STILL)
    p.tap(page, 0)
    assert page.evaluate("[notes, spoken]") == [0, []]
    p.from_menu(page, "Settings")
    for group in ("Sound", "Read moves aloud"):
        page.get_by_role("group", name=group, exact=True).get_by_role("radio", name="On").check()
    page.keyboard.press("Escape")
    page.evaluate("notes = spoken.length = 0")
    p.tap(page, 1)
    assert page.evaluate("spoken") == [["near", p.announced(page)[-1]]]
    assert page.evaluate("notes") == 2
    page.evaluate("voices.pop(); spoken.length = 0")
    p.tap(page, 2, 3)
    assert page.evaluate("spoken") == []


def voices(*rows):
    listed = [{"name": n, "lang": lang, "default": d, "localService": True} for n, lang, d in rows]
    return f"window.voices = {json.dumps(listed)};"


@pytest.mark.parametrize(
    ("rows", "chosen"),
    [
        (
            [(name, "en-US", True) for name in ("Albert", "Bad News", "Eddy (English (US))")]
            + [("Daniel", "en-GB", True), ("Samantha", "en-US", True), ("Zarvox", "en-US", True)],
            "Samantha",
        ),
        ([("David", "en-US", False), ("Hazel", "en-GB", True), ("Hedda", "de-DE", False)], "Hazel"),
        ([("Zarvox", "en-US", True)], "Zarvox"),
    ],
    ids=["all default", "one default", "nothing better"],
)
def test_the_voice_is_an_ordinary_one(visit, rows, chosen):
    page = visit(script=LISTENING + voices(*rows), stored=SPEAKING, locale="en-US")
    p.tap(page, 0)
    assert page.evaluate("spoken") == [[chosen, p.announced(page)[-1]]]


def test_the_first_sentence_waits_for_the_list_of_voices(visit):
    page = visit(script=LISTENING + voices(), stored=SPEAKING)
    p.tap(page, 0)
    page.evaluate(voices(("Late", "en-GB", True)))
    p.wait_for(page, "spoken.length")
    assert page.evaluate("spoken") == [["Late", p.announced(page)[-1]]]


def test_a_device_with_no_voice_says_so(visit):
    page = visit(script=LISTENING + voices(("Hedda", "de-DE", True)))
    p.from_menu(page, "Settings")
    page.get_by_role("group", name="Read moves aloud").get_by_role("radio", name="On").check()
    expect(page.locator("#voice-note")).to_contain_text("no voice")


def test_a_hidden_card_is_not_spoken_until_it_is_asked_for(visit):
    stored = {"chosen:settings": {"speech": "on", "speed": "tap"}}
    page = visit("go-fish.html#seats=person-easy-person&seed=1", script=LISTENING, stored=stored)
    p.button(page, "show my cards").click()
    p.settle(page)
    page.evaluate("spoken.length = 0")
    for card in page.locator("[data-rank]").all():
        card.click()
    p.button(page, "Hint").click()
    assert {text for _, text in page.evaluate("spoken")} == {"Now tap who to ask."}
    page.click("[data-target][data-hinted]")
    assert " asked " in page.evaluate("spoken")[-1][1]


def french_deck(path="#pairs=2&play=open", items=(["le chat"], ["le chien"])):
    return f"{path}&deck=own&" + carrying({"name": "x", "items": items, "languages": ["fr", ""]})


@pytest.mark.parametrize(
    ("rows", "tag"),
    [
        ([("Daniel", "en-GB", True), ("Daniel", "fr-FR", False)], "fr-FR"),
        ([("a", "eng-US-f000", True), ("b", "fra-FRA-f000", False)], "fra-FRA-f000"),
        ([("eSpeak French", "fr", False), ("Chrome OS français", "fr_FR", False)], "fr_FR"),
    ],
    ids=["two Daniels", "Firefox on Android", "a Chromebook"],
)
def test_just_the_card_is_said_in_its_own_language_and_again_at_a_tap(visit, rows, tag):
    by_tag = "speechSynthesis.speak = ({text, voice}) => text && spoken.push([voice.lang, text]);"
    stored = {"chosen:settings": {"pause": "tap", "speech": "cards"}}
    page = visit(french_deck("#pairs=2"), script=LISTENING + voices(*rows) + by_tag, stored=stored)
    first, second = (pair[0] for pair in p.pairs_on(page))
    p.tap(page, first, second)
    names = page.locator("[data-card] bdi[lang=fr]").all_text_contents()
    page.locator("[data-card]").nth(first).dispatch_event("click")
    said = page.evaluate("spoken")
    assert (sorted(said[:2]), said[2:]) == ([[tag, name] for name in sorted(names)], said[:1])
    assert p.states(page).count("up") == 2


def test_go_fish_marks_and_says_a_word_in_its_own_language(visit):
    link = french_deck("go-fish.html#players=2&seed=1", [[f"mot {n}"] for n in range(13)])
    both = voices(("Daniel", "en-GB", True), ("Amélie", "fr-CA", False))
    page = visit(
        link, script=LISTENING + both, stored={"chosen:settings": {"speech": "on", "speed": "tap"}}
    )
    p.settle(page)
    word = page.locator("[data-rank] bdi[lang=fr]").first.text_content()
    page.locator("[data-rank]").first.click()
    expect(page.locator("#said bdi[lang=fr]").first).to_have_text(word)
    spoken = page.evaluate("spoken")
    assert {name for name, text in spoken if "mot" in text} == {"Amélie"}
    p.from_menu(page, "Log")
    assert "\x01" not in page.content()


def test_the_first_tap_starts_a_silent_word_so_that_ios_allows_the_later_ones(visit):
    noting = "speechSynthesis.speak = ({text}) => spoken.push([text, window.event?.type]);"
    page = visit(script=LISTENING + noting, stored=SPEAKING, real_frames=True)
    p.tap(page, 0)
    p.after_frame(page)
    p.tap(page, 1)
    assert page.evaluate("spoken").count(["", "click"]) == 1
