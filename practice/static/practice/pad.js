// The number pad. It asks one fact until it is answered right, and times and queues every try.
import { byId, newId, pause, playAgain } from "../js/helpers.js";
import { chime, hmm, say, tick } from "../js/sound.js";
import { queueAnswer } from "./outbox.js";
import { drawTenFrames, resultOf, signOf } from "./tenframes.js";

const MOST_DIGITS = 2;
const PRAISE_MS = 550;
const SECOND_LOOK_MS = 700;
const TRIES_BEFORE_SHOWING = 2;

const [pad, asked, typed, picture] = ["pad", "pad-asked", "pad-typed", "pad-picture"].map(byId);
let onKey = null;
let wasHidden = false;

document.addEventListener("visibilitychange", () => (wasHidden = true));
pad.addEventListener("click", (event) => {
  const key = event.target.closest("[data-key]");
  if (key) onKey?.(key.dataset.key);
});
addEventListener("keydown", (event) => {
  if (pad.hidden || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.normalize("NFKC"); // A Chinese keyboard may send full-width digits.
  const pressesAButton = key === "Enter" && event.target.closest("button, a");
  if (pressesAButton || !/^([0-9]|Backspace|Enter)$/.test(key)) return;
  event.preventDefault();
  pad.focus();
  onKey?.(key);
});

// A hidden tab paints nothing, so its question waits for the child to come back.
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function readNumber() {
  typed.textContent = "";
  await painted();
  const shownAt = performance.now();
  const elapsed = () => Math.round(performance.now() - shownAt);
  let firstKeyMs = null;
  wasHidden = false;
  pad.dataset.listening = "";
  return new Promise((resolve) => {
    onKey = (key) => {
      const digits = typed.textContent;
      if (key === "Enter") {
        if (!digits) return;
        onKey = null;
        delete pad.dataset.listening;
        resolve({ given: Number(digits), times: wasHidden ? {} : { first_key_ms: firstKeyMs, submit_ms: elapsed() } });
        return;
      }
      if (firstKeyMs === null) firstKeyMs = elapsed();
      tick();
      typed.textContent = key === "Backspace" ? digits.slice(0, -1) : (digits + key).slice(0, MOST_DIGITS);
    };
  });
}

function showHelp(fact, tries) {
  picture.hidden = tries === 0;
  if (tries) drawTenFrames(picture, fact);
  typed.dataset.shown = tries >= TRIES_BEFORE_SHOWING ? resultOf(fact) : "?";
}

// `tries` counts wrong tries made before a reload. `onTry` hears of each try before its feedback.
export async function ask(fact, { token, source, tries = 0, timed = true, idFor = newId, onTry = () => {} }) {
  const wasClosed = pad.hidden;
  pad.hidden = false;
  pad.classList.remove("right");
  document.body.classList.add("asking");
  if (wasClosed) pad.focus();
  asked.textContent = `${fact.left} ${signOf(fact.operation)} ${fact.right} =`;
  for (; ; tries += 1) {
    showHelp(fact, tries);
    const { given, times } = await readNumber();
    const isRight = given === resultOf(fact);
    const id = idFor(tries);
    queueAnswer({ id, token, source, ...fact, given, first_try: !tries, helped: tries > 0, ...(timed && times) });
    onTry(isRight);
    if (isRight) break;
    hmm();
    if (!tries) say(picture.getAttribute("aria-label"));
    playAgain(typed, "shake");
    await pause(SECOND_LOOK_MS);
  }
  chime();
  pad.classList.add("right");
  await pause(PRAISE_MS);
}

export function closePad() {
  pad.hidden = true;
  document.body.classList.remove("asking");
}
