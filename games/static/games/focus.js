// Gives a child who plays by keyboard somewhere to go on from, when the board has been replaced.
import { all } from "../js/helpers.js";

// For a child who taps, a focus ring would look like a hint.
let usesKeys = false;
addEventListener("keydown", () => (usesKeys = true), true);
addEventListener("pointerdown", () => (usesKeys = false), true);

const isShown = (element) => element.getClientRects().length > 0;

export function focusFirst(selector) {
  const focused = document.activeElement;
  if (usesKeys && (focused === document.body || !isShown(focused))) all(selector).find(isShown)?.focus();
}
