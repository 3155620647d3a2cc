// Speaks with the device's voices, and plays recordings.
import { guarded } from "../guards.js";
import { loaded } from "./media.js";

// An element, because the silent switch of an iPhone mutes Web Audio. There is only one, because
// iOS lets an element play by itself only after a tap has started it once.
const player = new Audio();
const onDevice = () => speechSynthesis.getVoices().filter((voice) => voice.localService);
// Firefox on Android has tags like "eng-US-f000", and some systems have old codes, like "iw".
const languageOf = guarded((tag) => new Intl.Locale(tag.split(/[-_]/)[0]).language, "");

export const voices = {
  listsVoices: guarded(() => speechSynthesis.getVoices().length > 0),
  // A line for each voice: its language, its whole tag, whether it is the default, and its name.
  localVoices: guarded(() => onDevice().map(({ lang, default: isDefault, name }) => [languageOf(lang), lang, isDefault, name].join("\t")).join("\n"), ""),
  speaking: guarded(() => speechSynthesis.speaking),
  speak: guarded((text, name, tag, percent) => {
    const voice = onDevice().find((voice) => voice.name === name && voice.lang === tag);
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tag, rate: percent / 100 }));
  }),

  play(id) {
    player.src = loaded(id)?.src ?? "";
    player.play().catch(() => {});
  },
  playing: () => !player.paused && !player.ended && !player.error,

  hush: guarded(() => {
    player.pause();
    speechSynthesis.cancel();
  }),

  // iOS drops all sound until some has been started by a tap. So the next tap starts a silent one.
  allowSoundAtNextTap() {
    addEventListener("click", guarded(() => {
      if (player.paused) player.load();
      speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    }), { once: true, capture: true });
  },
};
