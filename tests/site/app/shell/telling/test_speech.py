"""Sound, and reading aloud with the voices that each browser lists."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import players as p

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
SPEAKING = {"settings": {"speech": "on", "pause": "tap"}}


def test_sound_and_speech_are_off_until_chosen_and_speech_stays_on_the_device(visit):
    page = visit(script=LISTENING + "OscillatorNode.prototype.stop = () => {}", stored=p.STILL)
    p.tap(page, 0)
    assert page.evaluate("[notes, spoken]") == [0, []]
    p.from_menu(page, "Settings")
    for group in ("Sound", "Read moves aloud"):
        page.get_by_role("group", name=group).get_by_role("radio", name="On").check()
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
    stored = {"settings": {"speech": "on", "speed": "tap"}}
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
