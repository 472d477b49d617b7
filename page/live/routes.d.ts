// What the server's routes give; docs/web.md describes each key. Pairs go by seat.

interface Setup {
  rules: string;
  preset: string | null;
  description: string;
  phrases: string[];
  most_shots: number;
  ships: { length: number; name: string | null }[];
  rows: number;
  columns: number;
  touch: "no" | "corners" | "yes";
  /** Each other key of the rules has its value here too. */
  [key: string]: unknown;
}

interface RuleKey {
  name: string;
  label: string;
  words: { word: string; label: string }[];
  most: number;
  list: boolean;
  needs: string;
}

interface ServerInfo {
  password: boolean;
  hosted: string | null;
  /** True in the static site, where no other device can reach a match. */
  standalone?: boolean;
  presets: Setup[];
  rule_keys: RuleKey[];
  default_rules: string;
  levels: string[];
  level_descriptions: string[];
  default_level: string;
  bots: string[];
  limits: {
    name: number;
    chat: number;
    title: number;
    fewest_players: number;
    most_players: number;
    most_swiss_players: number;
    most_rounds: number;
  };
}

interface Player {
  player: string;
  name: string;
}

interface Shot {
  by: number;
  cell: string;
  answer: string;
  call: number;
  ship?: string | null;
  struck?: string;
}

interface View {
  version: number;
  phase: "waiting" | "placing" | "battle" | "over";
  you: number | null;
  turn: number | null;
  winner: number | null;
  shots_due: number;
  shots: Shot[];
  fleets: (string | null)[];
  setup: Setup;
  seats: {
    name: string | null;
    bot: boolean;
    learns: boolean;
    placed: boolean;
    hints: number;
    wants_rematch: boolean;
    dropped: boolean;
    away: boolean;
  }[];
  boards: {
    water: string[];
    wrecks: string[];
    sunk: string;
    afloat: number;
    shots_due: number;
    ships_sunk: boolean[];
  }[];
  round: number;
  score: number[];
  reason: string | null;
  result: string | null;
  hints: boolean;
  rematch: boolean;
  clock: { seconds: number; left_ms: number | null } | null;
  notice: string | null;
  claim_ms: number | null;
  chat: { by: number; text: string }[];
  evening: string | null;
  rated: boolean;
  refereed: boolean;
  closed: boolean;
  /** The page adds this where two people share the device. `you` is then whoever holds it, and null under the cover. */
  isHotSeat?: boolean;
}

interface Hint {
  cells: string[];
  chances: number[];
  exact: boolean;
}

interface Listing {
  matches: {
    match: string;
    rules_name: string;
    players: string[];
    phase: View["phase"];
    moves: number;
    evening: string | null;
    rated: boolean;
  }[];
  evenings: ListedEvening[];
}

interface RecordAgainst {
  name: string;
  wins: number;
  losses: number;
}

interface CellShares {
  matches: number;
  cells: number[][];
}

interface Statistics {
  matches: number;
  findings: Record<"record" | "accuracy" | "hides" | "fires" | "habit", string>;
  levels: RecordAgainst[];
  opponents: RecordAgainst[];
  history: { started: string; shots: number; hits: number }[];
  /** An SVG of the accuracy over time, from two matches on. */
  chart?: string;
  hides: CellShares;
  fires: CellShares;
  habits: { words: string; shots: number; stderr: number }[];
}

/** One phase of a match, on the screen. `draw` sets all of it, from the view, the outbox and what the person is doing. */
interface Stage {
  element: HTMLElement;
  draw(view: View): void;
  focus(): void;
}
