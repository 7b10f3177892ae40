// Time that the child has had: it stands still while the tab is hidden or the class is paused.
import { isAway, onAttention } from "../js/attention.js";

export class Stopwatch {
  constructor(ms = 0) {
    this.banked = ms;
    this.since = null;
    this.isWanted = false;
    onAttention(() => this.settle());
  }

  get ms() {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  run(isWanted) {
    this.isWanted = isWanted;
    this.settle();
  }

  settle() {
    this.banked = this.ms;
    this.since = this.isWanted && !isAway() ? performance.now() : null;
  }
}
