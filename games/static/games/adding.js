// What adding up one's own points has in common at every game.
import { pause } from "../js/helpers.js";
import { ask } from "../practice/pad.js";
import { act } from "./table.js";

const RETRY_MS = 2000;

const hex = (number) => Math.min(number, 255).toString(16).padStart(2, "0");

// The nth sum of a tally always has the same answer ids, so that starting again after a reload adds none.
export function sumAsker(tallyId, sitting) {
  let step = 0;
  return (left, right) => {
    const start = tallyId.slice(0, -4) + hex((step += 1));
    return ask({ left, operation: "+", right }, { sitting, source: "tally", idFor: (tries) => start + hex(tries) });
  };
}

export async function handInTally(sitting, round) {
  while (!(await act("tallied", { sitting, round }))) await pause(RETRY_MS);
}
