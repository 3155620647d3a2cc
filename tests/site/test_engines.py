"""Firefox and WebKit, through Selenium. An engine that is not installed is skipped by name."""

import contextlib
import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import classes, releases
from tests.support import players as p
from tests.support.files import GOLDEN
from tests.support.workbooks import workbook

pytestmark = pytest.mark.engines

# In base 64, the recording sorts after the photo.
FILES = sorted(
    json.loads((GOLDEN / "backup-v6.json").read_bytes())["photos"].items(),
    key=lambda file: file[1],
    reverse=True,
)
CHOOSE_WORKBOOK = """(() => {
  const [field, chosen] = [document.querySelector('[name=list-file]'), new DataTransfer()];
  chosen.items.add(new File([new Uint8Array(%s)], 'a.xlsx'));
  field.files = chosen.files;
  field.dispatchEvent(new Event('change', {bubbles: true}));
})()"""
CHOOSE_FILE = """((field, chosen) => {
  chosen.items.add(new File([%s], 'backup.json'));
  field.files = chosen.files;
  field.dispatchEvent(new Event('change', {bubbles: true}));
})(document.getElementById('backup-file'), new DataTransfer())"""
# Resolves to the length of the recording and the width of the photo.
LOAD_FILES = """(async ([[sound], [photo]]) => {
  await new Promise((done) => host.loadMedia(`${sound} ${photo}`, done, 0));
  const [audio, image] = [new Audio(host.mediaAddress(sound)), new Image()];
  image.src = host.mediaAddress(photo);
  await new Promise((done) => (audio.onloadedmetadata = audio.onerror = done));
  await image.decode();
  return [Math.round(10 * audio.duration) / 10, image.naturalWidth];
})(%s)"""
KEPT = "document.documentElement.dataset.offline === 'ready'"
ACTIVE = "navigator.serviceWorker.getRegistration().then((found) => Boolean(found.active))"


@pytest.fixture(autouse=True)
def quiet_selenium(monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")


def require(engine, **programs):
    missing = [name for name, path in programs.items() if not path]
    if missing:
        stop = pytest.fail if os.environ.get("PAIRS_ENGINES") == "1" else pytest.skip
        stop(f"{engine} was not tested: {' and '.join(missing)} not found")
    return programs.values()


@contextlib.contextmanager
def firefox():
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    binary, driver = require("Firefox", firefox=found, geckodriver=shutil.which("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    # A proxy that is not there keeps Firefox's own background requests on this machine.
    quiet = {"type": 1, "http": "127.0.0.1", "http_port": 9, "ssl": "127.0.0.1", "ssl_port": 9}
    for name, value in (quiet | {"failover_direct": False, "allow_bypass": False}).items():
        options.set_preference(f"network.proxy.{name}", value)
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextlib.contextmanager
def webkit():
    binary, driver, xvfb = require(
        "WebKit",
        MiniBrowser=next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None),
        WebKitWebDriver=shutil.which("WebKitWebDriver"),
        Xvfb=shutil.which("Xvfb"),
    )
    screen = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(binary)
            options.add_argument("--automation")
            environment = os.environ | {"DISPLAY": ":" + display.stdout.readline().strip()}
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(options, service) as browser:
                yield browser
        finally:
            display.terminate()


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_both_games_a_resume_and_an_offline_start(engine, site):
    with engine() as browser:

        def read(expression):
            return browser.execute_script(f"return {expression}")

        def wait_for(expression):
            WebDriverWait(browser, 60, 0.05).until(lambda _: read(expression))

        def go(path):
            browser.get(site.url + path)
            wait_for("document.documentElement.dataset.state === 'ready'")

        def click(element):
            webdriver.ActionChains(browser, duration=0).click(element).perform()
            read(p.AFTER_FRAME)

        browser.set_window_size(900, 900)
        go("")
        read("""localStorage['pairs:chosen:settings'] = '{"version":1,"value":{"pause":"tap"}}'""")
        go("?again")
        for count, position in enumerate(p.remembering_player(lambda: read(p.CARDS))):
            click(read(f"document.querySelectorAll('[data-card]')[{position}]"))
            if count == 4:
                before = read(p.CARDS)
                assert {state for state, _ in before} != {"down"}
                go("index.html")
                assert read(p.CARDS) == before
        best = read("best.textContent")
        assert best == read("turns.textContent")

        wait_for(KEPT)
        site.stop()
        go("go-fish.html?offline#players=2&ranks=7&seed=1")
        rng = random.Random(1)
        for _ in range(1000):
            read(p.SKIP_SHOWING)
            if choices := read(p.FISH_CHOICES):
                click(rng.choice(choices))
            else:
                break
        assert "win" in read("document.querySelector('[data-result]').innerText")
        go("?offline&lang=ar")
        assert read("[document.documentElement.lang, location.search]") == ["ar", "?offline"]
        assert read("best.textContent") == best

        # A recording and a photo that Chromium stored are played and shown.
        go("?offline&lang=en")
        wait_for("Boolean(document.getElementById('backup-file'))")
        read("document.querySelector('[data-do=data]').click()")
        read(CHOOSE_FILE % json.dumps((GOLDEN / "backup-v6.json").read_text("utf-8")))
        wait_for("document.getElementById('data-note').textContent.includes('restored')")
        assert read(LOAD_FILES % json.dumps(FILES)) == [0.1, 512]

        # Learn starts offline by a game's link, and takes a typed answer.
        browser.get(site.url + "#deck=times&play=learn&only=7&pairs=2&answer=type")
        wait_for("document.getElementById('learner-next')?.offsetParent")
        read("document.getElementById('learner-next').click()")
        table = {f"{n} times 7": str(7 * n) for n in range(2, 13)}
        while not read("document.querySelector('[data-asked]')"):
            read(f"({classes.STEP})({json.dumps([table, []])})")
        right = table[read("document.querySelector('[data-asked]').ariaLabel")]
        browser.switch_to.active_element.send_keys(right + Keys.ENTER)
        wait_for("document.querySelector('#last-answer .right')")

        # The worker that reads workbooks starts offline too.
        go("decks.html#new-deck")
        wait_for("document.getElementById('editor')?.open")
        read(CHOOSE_WORKBOOK % list(workbook(A=[["cat", "chat"], ["dog", "chien"]])))
        wait_for("document.getElementById('editor-count').textContent === '2 pairs'")


@pytest.mark.long
def test_webkit_keeps_the_site_when_pages_are_left_at_the_worst_moments(site, built):
    def until(condition):
        WebDriverWait(browser, 30, 0.02).until(lambda _: condition())

    # A held import stalls a worker between its download and its installation.
    site.files = built | {"sw.js": b"importScripts('stall.js');" + built["sw.js"], "stall.js": b";"}
    site.faults = {"stall.js": "hold", "licences": "hold"}
    with webkit() as browser:
        browser.get(site.url + "help.html")
        until(lambda: site.held)
        browser.get(site.url + "help.html?second")
        del site.faults["stall.js"]

        # Leaving now would do no harm, as the download is no part of the installation.
        until(lambda: "licences.txt" in site.held)
        assert browser.execute_script(f"return {ACTIVE}")
        assert not browser.execute_script(f"return {KEPT}")
        site.release.set()
        until(lambda: browser.execute_script(f"return {KEPT}"))

        site.stop()
        names = releases.cached_names(built)
        assert browser.execute_script(f"return ({releases.UNREACHABLE})(arguments[0])", names) == []
        browser.get(site.url)
        until(lambda: browser.execute_script(f"return {KEPT}"))
