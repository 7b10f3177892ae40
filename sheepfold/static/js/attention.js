// Whether the child can see the page and act on it. No clock runs while they cannot.

const listeners = [];
let isPaused = false;

export const isAway = () => document.hidden || isPaused;
export const onAttention = (listener) => listeners.push(listener);
const tell = () => listeners.forEach((listener) => listener());

export function setPaused(paused) {
  if (paused === isPaused) return;
  isPaused = paused;
  tell();
}

document.addEventListener("visibilitychange", tell);
