"""Recording with Chromium's fake microphone, sound files, and cards that are only heard."""

import base64
import io
import json
import re
import wave

import pytest
from playwright.sync_api import expect

from tests.site.app.shell.telling.test_speech import LISTENING, voices
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.marks import long
from tests.support.players import STILL

# Notes each microphone that is opened, and the length of each recording that plays.
WATCHING = """{
  window.microphones = []; window.played = [];
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    await window.permission;
    return open(wanted).then((stream) => (microphones.push(stream), stream));
  };
  const play = Audio.prototype.play;
  Audio.prototype.play = function () {
    return play.call(this).then(() => played.push(Math.round(10 * this.duration) / 10));
  };
}"""
ARE_ON = "microphones.map((stream) => stream.active)"


def at_the_first_side(visit, script=""):
    page = visit("decks.html", stored=STILL, script=WATCHING + LISTENING + script)
    d.type_words(page, "cat = chat\ndog = chien")
    d.open_side(page, 1, 2)
    return page


def record(page):
    page.click("#record")
    expect(page.locator("#side-said")).to_have_text("Recording…")
    page.wait_for_timeout(1200)  # the fake microphone beeps once a second


def silence(seconds):
    data = io.BytesIO()
    with wave.open(data, "wb") as written:
        written.setparams((1, 1, 8000, 0, "NONE", ""))
        written.writeframes(b"\x80" * 8000 * seconds)
    return data.getvalue()


def lengths_in(file):
    sounds = [base64.b64decode(text) for text in json.loads(file["buffer"])["photos"].values()]
    opened = [wave.open(io.BytesIO(sound)) for sound in sounds]  # noqa: SIM115
    assert {(each.getnchannels(), each.getsampwidth()) for each in opened} == {(1, 2)}
    return sorted(round(each.getnframes() / each.getframerate(), 1) for each in opened)


def test_a_recording_is_made_heard_and_shared_and_the_microphone_is_on_only_meanwhile(visit):
    page = at_the_first_side(visit)
    assert page.evaluate(ARE_ON) == []
    record(page)
    assert page.evaluate(ARE_ON) == [True]
    p.button(page, "Stop").click()
    expect(page.locator("#side-said")).to_have_text("The recording is on the card.")
    p.button(page, "Listen").click()
    p.wait_for(page, "played.length === 1")
    p.button(page, "Remove the sound").click()
    expect(page.locator("[data-recorded]")).to_have_count(0)
    record(page)
    page.keyboard.press("Escape")  # which stops it, and keeps what there is
    expect(page.locator("[data-recorded]")).to_have_count(1)
    assert page.evaluate(ARE_ON) == [False, False]
    d.save(page)
    d.do_with(page, "French", "Share")
    expect(page.locator("#deck-how")).to_contain_text("recordings goes as a file")
    [length] = lengths_in(file := d.downloaded(page, "Download as a file"))

    pupil = visit("decks.html", stored=STILL, script=WATCHING + LISTENING)
    d.open_file(pupil, file)
    d.start(pupil)
    for first, second in p.pairs_on(pupil):
        for position in (first, second):
            p.tap(pupil, position)
            if d.labels(pupil).count("chat") and not pupil.evaluate("played.length"):
                p.wait_for(pupil, "played.length")
    assert (pupil.evaluate("played"), pupil.evaluate("spoken")) == ([length], [])


@pytest.mark.long
def test_a_recording_stops_by_itself_after_ten_seconds(visit):
    page = at_the_first_side(visit)
    record(page)
    expect(page.locator("[data-recorded]")).to_have_count(1, timeout=15_000)
    assert page.evaluate(ARE_ON) == [False]


@pytest.mark.long
def test_permission_that_comes_after_the_card_has_closed_records_nothing(visit):
    waiting = "window.permission = new Promise((done) => (window.allow = done));"
    page = at_the_first_side(visit, waiting)
    page.click("#record")
    page.keyboard.press("Escape")
    page.evaluate("new Promise(requestAnimationFrame).then(() => setTimeout(allow, 50))")
    p.wait_for(page, f"`${{{ARE_ON}}}` === 'false'")
    d.save(page)
    expect(page.locator("#editor")).to_be_hidden()


def failing(name):
    error = f"new DOMException('', '{name}')"
    return f"navigator.mediaDevices.getUserMedia = () => Promise.reject({error});"


@pytest.mark.long
@pytest.mark.parametrize(
    ("script", "said"),
    [
        (failing("NotAllowedError"), "was not allowed"),
        (failing("NotFoundError"), "No microphone"),
        long("Object.defineProperty(navigator, 'mediaDevices', {});", "No microphone"),
    ],
    ids=["refused", "missing", "no such call"],
)
def test_a_microphone_that_cannot_be_used_loses_nothing(visit, script, said):
    page = at_the_first_side(visit, script)
    page.locator("#side-sound").set_input_files(d.sound())
    expect(page.locator("[data-recorded]")).to_have_count(1)
    p.button(page, "Record").click()
    expect(page.locator("#editor-note")).to_contain_text(said)
    p.button(page, "Listen").click()
    p.wait_for(page, "`${played}` === '0.5'")


@pytest.mark.long
def test_a_sound_file_is_trimmed_cut_to_ten_seconds_or_refused(visit):
    page = at_the_first_side(visit)
    for file, where, said in (
        (d.file("a.mp3", b"not a sound"), "editor-note", "cannot open that file as a sound"),
        (d.sound(volume=0), "editor-note", "Nothing could be heard"),
        (d.file("long.wav", silence(301)), "editor-note", "over five minutes"),
        (d.sound(11), "side-said", "first ten seconds"),
    ):
        page.locator("#side-sound").set_input_files(file)
        expect(page.locator(f"#{where}")).to_contain_text(said)
    page.keyboard.press("Escape")
    d.open_side(page, 2, 2)
    page.locator("#side-sound").set_input_files(d.sound(0.35, silence=3))
    expect(page.locator("[data-recorded]")).to_have_count(2)
    page.keyboard.press("Escape")
    d.save(page)
    d.start(page)
    p.from_menu(page, "Back up")
    assert lengths_in(d.downloaded(page, "Download a backup")) == [0.5, 10.0]


def test_cards_that_are_only_heard_look_alike_and_can_be_heard_again_or_read(visit):
    french = voices(("Daniel", "en-GB", True), ("Amélie", "fr-CA", False))
    page = visit(stored=STILL, script=LISTENING + french)
    d.choose(page, "Words")
    page.get_by_label("Language of the Words deck").select_option("fr")
    d.show_as(page, "Picture", "Sound")
    p.choose_way(page, "Face up")
    p.deal(page)
    sounds = page.locator("[data-card]:has(.sound)")
    expect(sounds).to_have_count(6)
    assert len({each.inner_html() for each in sounds.locator(".sound").all()}) == 1
    expect(sounds.locator(".words:visible")).to_have_count(0)
    word = sounds.first.locator("bdi[lang=fr]").text_content()
    expect(sounds.first).to_have_accessible_name(re.compile(f"^sound: .*{word}"))
    for _ in range(2):
        sounds.first.dispatch_event("click")
    page.locator("[data-card]:has(.picture)").first.dispatch_event("click")
    assert page.evaluate("spoken") == [["Amélie", word]] * 2
    p.from_menu(page, "Settings")
    page.get_by_role("group", name="Names on sound cards").get_by_role("radio", name="On").check()
    expect(sounds.locator(".words:visible")).to_have_count(6)


def test_a_card_that_cannot_be_spoken_shows_its_word_and_says_why_once(visit):
    link = "#deck=words&words=fr&sides=picture-sound&pairs=2&play=open"
    page = visit(link, script=LISTENING + voices(("Daniel", "en-GB", True)))
    sounds = page.locator("[data-card]:has(.sound)")
    sounds.first.click()
    expect(page.locator("#notice")).to_contain_text("no voice for French")
    expect(sounds.locator(".words:visible")).to_have_count(2)
    page.click("[data-do=dismiss]")
    sounds.last.click()
    assert (page.is_visible("#notice"), page.evaluate("spoken")) == (False, [])
