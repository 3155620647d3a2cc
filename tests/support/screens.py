"""Scripts that find what is wrong with the screen. Each returns a list of faults."""

from tools.project import NODE_MODULES

# AXE installs axe-core in a page, and RUN_AXE runs it.
AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
RUN_AXE = """async () => {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  // axe takes a button that has scrolled half under a sheet's top or foot for a small one.
  const bars = [...document.querySelectorAll('dialog > :is(.sheet-top, .buttons)')];
  bars.forEach((bar) => (bar.style.position = 'static'));
  const {violations} = await axe.run({runOnly: tags, resultTypes: ['violations']});
  bars.forEach((bar) => (bar.style.position = ''));
  return violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""

# Anything that sticks out sideways, of the page or of a sheet.
OVERFLOW = """() => {
  const all = (query) => [...document.querySelectorAll(query)];
  const outside = ({left, right}) => left < 0 || right > innerWidth;
  return [
    ...all('html, dialog[open]').filter((e) => e.scrollWidth > e.clientWidth + 1),
    ...all('main :is(button, label, p, dd):not(.unseen *)')
      .filter((e) => e.offsetParent && outside(e.getBoundingClientRect())),
  ].map((e) => e.outerHTML.slice(0, 80));
}"""

# Text with plain Latin letters, whether it is shown, hidden or only read aloud.
ENGLISH = """() => {
  const names = ['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext',
    'title', 'placeholder', 'alt'];
  const found = [document.querySelector('[name=description]').content];
  for (const element of document.querySelectorAll('title, body :not(script, noscript)')) {
    if (element.closest('[translate=no], [lang]:not(html)')) continue;
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    found.push(...texts.map((node) => node.data));
    found.push(...names.map((name) => element.getAttribute(name)));
  }
  return found.filter((text) => /[A-Za-z]{2}/.test(text ?? ''));
}"""

# Words that stick out of the screen, their control, or a box that cuts them off.
CLIPPED = """() => {
  const found = [], sheet = [...document.querySelectorAll('dialog[open]')];
  for (const box of [document.documentElement, ...sheet]) {
    if (box.scrollWidth > box.clientWidth) found.push(`${box.id || 'the page'} scrolls sideways`);
  }
  if (document.querySelector('header').offsetHeight > 50) found.push('the header has two rows');
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); walker.nextNode(); ) {
    const text = walker.currentNode, parent = text.parentElement;
    if (!/\\p{L}{2}/u.test(text.data) || parent.closest('.unseen, .face, svg')) continue;
    const isUnseen = (e) => e && getComputedStyle(e).clipPath === 'inset(50%)';
    if (isUnseen(parent) || isUnseen(parent.closest('thead'))) continue; // only for screen readers
    // A long name ends in an ellipsis.
    if (parent.matches(text.length > 12 ? '.name, #who-name' : '#who-name')) continue;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    if (!words.width) continue;
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box), edge = box.getBoundingClientRect();
      const isControl = box.matches('button, label');
      const slack = words.height / range.getClientRects().length / 3;
      const wide = words.left < edge.left - 1 || words.right > edge.right + 1;
      const tall = words.top < edge.top - slack || words.bottom > edge.bottom + slack;
      if ((wide && (isControl || overflowX !== 'visible' || box.matches('body')))
        || (tall && (isControl || /hidden|clip/.test(overflowY)))) {
        found.push(`${text.data.trim()} leaves ${box.localName}#${box.id}.${box.className}`);
      }
      if (box.matches('dialog')) break;
    }
  }
  return found;
}"""


# Words under 12 px, and names that are broken in the middle of a word.
HARD_TO_READ = """() => {
  const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); walker.nextNode(); ) {
    const text = walker.currentNode, parent = text.parentElement;
    if (!text.data.trim() || parent.closest('.unseen, .face, svg')) continue;
    const isUnseen = (e) => e && getComputedStyle(e).clipPath === 'inset(50%)';
    if (isUnseen(parent) || isUnseen(parent.closest('thead'))) continue; // only for screen readers
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < 12) found.push(`${text.data} is too small`);
    if (!parent.closest('.name, main h2')) continue;
    for (const word of text.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.bottom / 8)));
      if (lines.size > 1) found.push(`${word[0]} is broken`);
    }
  }
  return found;
}"""
