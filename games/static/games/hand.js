// Sizes the cards so that the whole hand shows without scrolling.
import { byId } from "../js/helpers.js";

const GAP = 4;
const SHAPE = 1.4;
const [NARROWEST, WIDEST] = [56, 140];

export function fitHand() {
  const hand = byId("hand");
  if (!hand) return;
  const count = Math.max(hand.children.length, 1);
  const across = (columns) => Math.floor(hand.clientWidth / columns) - GAP;
  const down = (rows) => Math.floor(hand.clientHeight / rows) - GAP;
  const widths = [1, 2, 3, 4, 5].map((rows) => Math.min(across(Math.ceil(count / rows)), down(rows) / SHAPE));
  const width = Math.floor(Math.max(NARROWEST, Math.min(WIDEST, Math.max(...widths))));
  // A very big hand on a small screen keeps its cards wide enough to tap, and loses their lower part.
  const rows = Math.ceil(count / Math.floor(hand.clientWidth / (width + GAP)));
  hand.style.setProperty("--width", `${width}px`);
  hand.style.setProperty("--height", `${Math.min(width * SHAPE, down(rows))}px`);
}

addEventListener("resize", fitHand);
