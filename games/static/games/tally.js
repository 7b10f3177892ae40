// A child adds up their own points: they do the sums within their range, and a sheep carries the rest.
import { all, byId, pause, playAgain } from "../js/helpers.js";
import { tick } from "../js/sound.js";
import { closePad } from "../practice/keys.js";
import { ask } from "../practice/pad.js";
import { sittingById } from "../practice/questions.js";
import { act, board } from "./table.js";

const LOOK_MS = 1800;
const CARRY_MS = 450;
const RETRY_MS = 2000;
let progress = null;

// The board is replaced whenever another child gets ready, so it is painted again from `progress`.
export function showTally() {
  if (!progress || byId("tally")?.dataset.id !== progress.id) return;
  all("#tally li").forEach((pile, place) => {
    pile.className = place < progress.pile ? "carried" : place === progress.pile ? "adding" : "";
    if (place < progress.pile) pile.lastElementChild.textContent = pile.dataset.points;
  });
  byId("tally-total").textContent = progress.total;
}

async function addUp(cards, sitting) {
  let sum = cards[0];
  for (const card of cards.slice(1)) {
    const step = (progress.step += 1);
    const hex = (number) => Math.min(number, 255).toString(16).padStart(2, "0");
    const idFor = (tries) => progress.id.slice(0, -4) + hex(step) + hex(tries);
    await ask({ left: sum, operation: "+", right: card }, { sitting, source: "tally", idFor });
    sum += card;
  }
}

async function tally() {
  const { uncovered, round } = board();
  const piles = all("#tally li").map(({ dataset }) => ({ cards: dataset.cards.split(" ").map(Number), points: Number(dataset.points) }));
  progress = { id: byId("tally").dataset.id, pile: -1, step: 0, total: 0 };
  closePad();
  await pause(LOOK_MS);
  for (progress.pile = 0; progress.pile < piles.length && byId("tally"); ) {
    const { cards, points } = piles[progress.pile];
    showTally();
    if (cards.length > 1) await addUp(cards, sittingById(uncovered));
    else closePad();
    progress.total += points;
    progress.pile += 1;
    showTally();
    tick();
    all("#tally .carrier").forEach((sheep) => playAgain(sheep, "hop"));
    await pause(CARRY_MS);
  }
  closePad();
  await pause(LOOK_MS / 2);
  while (!(await act("tallied", { sitting: uncovered, round }))) await pause(RETRY_MS);
}

export const tallyTask = () => (byId("tally") && byId("tally").dataset.id !== progress?.id ? tally : null);
