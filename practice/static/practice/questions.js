// Each sitting's supply of questions, and the wool that they earn.
import { byId } from "../js/helpers.js";
import { inTab } from "../js/shelf.js";
import { ask } from "./pad.js";

const FETCH_MORE_AT = 10;

class Sitting {
  constructor(setup) {
    Object.assign(this, setup);
    this.asksQuestions = this.questions.length > 0;
    this.unasked = this.questions.slice();
    this.startedKey = `question:${this.id}`;
  }

  get hasStartedQuestion() {
    return Boolean(inTab.get(this.startedKey));
  }

  // A question outlives a reload. Its time does not, since the child has seen it already.
  async askQuestion(onRight) {
    const resumed = inTab.get(this.startedKey);
    const started = resumed || { fact: this.nextFact(), tries: 0 };
    inTab.set(this.startedKey, started);
    const onTry = (isRight) => {
      if (!isRight) return inTab.set(this.startedKey, { ...started, tries: (started.tries += 1) });
      inTab.remove(this.startedKey);
      this.wool += 1;
      return onRight();
    };
    await ask(started.fact, { token: this.token, source: "question", tries: started.tries, timed: !resumed, onTry });
  }

  nextFact() {
    if (!this.unasked.length) this.unasked = this.questions.slice();
    if (this.unasked.length === FETCH_MORE_AT) this.fetchMore();
    return this.unasked.shift();
  }

  async fetchMore() {
    try {
      const { questions } = await (await fetch(this.moreUrl)).json();
      this.unasked.push(...questions);
    } catch (error) {
      // With no network, the questions already here come round again.
    }
  }
}

export const sittings = JSON.parse(byId("pad-setups").textContent).map((setup) => new Sitting(setup));
export const sittingById = (id) => sittings.find((sitting) => sitting.id === id);
