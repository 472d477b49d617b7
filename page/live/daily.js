import { isRefusal, pauseBeforeRetry, Refusal, request } from "./api.js";
import { LAST_SHOT_MILLISECONDS } from "./battle.js";
import { DailyBattle } from "./daily_battle.js";
import {
  dateToPlay,
  onRecordChangedElsewhere,
  recordOf,
  saveRecord,
  streaks,
  streakWith,
  today,
} from "./daily_history.js";
import { DailyResult } from "./daily_result.js";
import { explainInHelp } from "./shell.js";
import { play } from "./sound.js";
import { pluralised, setTitle, showScreen, toast } from "./widgets.js";

const TICK_MILLISECONDS = 1000;

/** The daily fleet's page. The stored shots are the state: a shot is stored first, and then the engine answers them all. */
export class Daily {
  constructor() {
    this.date = dateToPlay();
    /** The view on the screen. Nothing reads it before the first has come. @type {DailyView} */
    this.view;
    /** @type {DailyBattle | DailyResult | undefined} */
    this.stage = undefined;
    this.isAsking = false;
    this.isSinking = false;
  }

  run() {
    onRecordChangedElsewhere(() => this.update());
    setInterval(() => this.followCalendar(), TICK_MILLISECONDS);
    return this.update();
  }

  get storedShots() {
    return recordOf(this.date)?.shots ?? [];
  }

  /** The stored shots that have no answer yet. */
  get unanswered() {
    return this.storedShots.slice(this.view.shots.length);
  }

  /** Whether a view is of what is stored now, which another tab may change at any time. @param {DailyView} view */
  isCurrent({ date, shots }) {
    return date === this.date && shots.map(({ cell }) => cell).join() === this.storedShots.join();
  }

  /** @param {string} cell */
  fire(cell) {
    if (this.isCurrent(this.view) && !this.view.result) saveRecord(this.date, { shots: [...this.storedShots, cell] });
    this.draw();
    return this.update();
  }

  /** The record tells a reload that the player has gone on from an earlier game. */
  playToday() {
    this.date = today();
    if (!recordOf(this.date)) saveRecord(this.date, { shots: [] });
    return this.update();
  }

  /** A game that has begun keeps its date, through midnight or a change of time zone. */
  followCalendar() {
    if (!this.view) return;
    if (this.date === today() || this.storedShots.length > 0) return this.draw();
    this.date = today();
    this.update();
  }

  /** Asks, one request at a time, until it has the view of what is stored. */
  async update() {
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      let view = null;
      while (!view) view = await this.ask();
      this.show(view);
    } finally {
      this.isAsking = false;
    }
  }

  /** Null if it must be asked again. */
  async ask() {
    const { date, storedShots: shots } = this;
    const isOutdated = () => date !== this.date || shots.join() !== this.storedShots.join();
    try {
      /** @type {DailyView} */
      const view = await request("daily", { date, shots, streak: streakWith(date) });
      if (isOutdated()) return null;
      const cells = view.shots.map(({ cell }) => cell);
      const par = view.result ? view.par : undefined;
      // A needless write could cross another tab's next shot.
      if (par !== recordOf(date)?.par || !this.isCurrent(view)) saveRecord(date, { shots: cells, par });
      return view;
    } catch (error) {
      if (isRefusal(error, 429)) return pauseBeforeRetry().then(() => null);
      if (!(error instanceof Refusal && error.field === "shots" && shots.length > 0)) throw error;
      if (isOutdated()) return null;
      toast("Your stored game was damaged. It goes on from its last good shot.");
      saveRecord(date, { shots: shots.slice(0, -1) });
      return null;
    }
  }

  /** @param {DailyView} view */
  show(view) {
    const before = this.view;
    const isNextShot = before?.date === view.date && view.shots.length === before.shots.length + 1;
    this.view = view;
    explainInHelp(view.setup);
    if (isNextShot && view.result) this.showSinking();
    this.draw();
    if (isNextShot && this.stage instanceof DailyBattle) this.stage.playEffects();
  }

  showSinking() {
    this.isSinking = true;
    play("won");
    setTimeout(() => {
      this.isSinking = false;
      this.draw();
    }, LAST_SHOT_MILLISECONDS);
  }

  draw() {
    const { view } = this;
    const result = this.isSinking ? null : view.result;
    if (this.stage?.date === view.date && this.stage instanceof (result ? DailyResult : DailyBattle)) {
      return this.stage.draw();
    }
    this.stage = result ? new DailyResult(this, result) : new DailyBattle(this);
    setTitle("Daily fleet");
    showScreen("daily", this.stage.element);
    document.body.classList.toggle("daily-in-play", !result);
    scrollTo(0, 0);
    this.stage.draw();
    this.stage.focus();
  }
}

/** @type {(server: ServerInfo) => Promise<void>} */
export const showDaily = () => new Daily().run();

/** A few words for the lobby. */
export function dailyStatus() {
  const { shots = [], par } = recordOf(dateToPlay()) ?? {};
  const { current } = streaks();
  const count = pluralised(shots.length, "shot");
  const state = par ? `${count}, par ${par}` : shots.length > 0 ? `${count} so far` : "A new one every day";
  return current > 0 ? `${shots.length > 0 ? state : "Ready"} · ${current}-day streak` : state;
}
