import { isRefusal, pauseBeforeRetry, Refusal, request } from "./api.js";
import { cellName } from "./cells.js";
import { fieldsOf } from "./solver_position.js";

/** @typedef {{odds?: Odds, misfit?: Misfit}} Verdict */

/** @param {string} question @returns {Promise<Verdict | null>} null if the server was too busy */
async function verdictOn(question) {
  try {
    return { odds: await request("odds", JSON.parse(question)) };
  } catch (error) {
    if (isRefusal(error, 429)) return pauseBeforeRetry().then(() => null);
    if (!(error instanceof Refusal) || error.status === 401) throw error;
    return { misfit: { ...error.answer, error: error.message } };
  }
}

/** Asks the engine one question at a time, and passes on only the answer to the latest. */
export class OddsAsker {
  /** @param {(verdict: Verdict) => void} onVerdict */
  constructor(onVerdict) {
    this.onVerdict = onVerdict;
    /** The body of the request that is still to be answered, or "". */
    this.question = "";
    this.isAsking = false;
  }

  /** @param {Position} position @param {number} [last] the cell that changed last, which a mend should respect */
  async ask(position, last) {
    const more = last === undefined ? {} : { last: cellName(position.setup, last) };
    this.question = JSON.stringify({ ...fieldsOf(position), ...more });
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      while (this.question) {
        const asked = this.question;
        const verdict = await verdictOn(asked);
        if (!verdict || asked !== this.question) continue;
        this.question = "";
        this.onVerdict(verdict);
      }
    } finally {
      this.isAsking = false;
    }
  }
}
