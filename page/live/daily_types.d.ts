// What `POST /api/daily` gives; docs/web.md describes each key.

interface DailyView {
  date: string;
  setup: Setup;
  par: number;
  shots: Shot[];
  board: View["boards"][0];
  result: DailyOutcome | null;
}

interface DailyOutcome {
  headline: string;
  summary: string;
  table: [label: string, player: number, expert: number][];
  share: string;
  fleet: string;
  expert: { shots: Shot[] };
}

/** What the browser keeps of one date. It has `par` once the fleet is sunk. */
interface DailyRecord {
  shots: string[];
  par?: number;
}
