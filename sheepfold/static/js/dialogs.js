// Keeps the Tab key inside an open dialog, since what lies behind one can be neither seen nor tapped.
// Safari 13.1 has no <dialog> and no `inert`.
import { all, isShown } from "./helpers.js";

addEventListener("keydown", (event) => {
  const dialog = event.key === "Tab" && all("[aria-modal]").filter(isShown).pop();
  if (!dialog) return;
  event.preventDefault();
  const buttons = all("button:enabled", dialog);
  if (event.shiftKey) buttons.reverse();
  buttons[(buttons.indexOf(document.activeElement) + 1) % buttons.length]?.focus();
});
