// What the routes of evenings give; docs/web.md describes each key.

interface Pairing {
  players: (number | null)[];
  state: "pending" | "playing" | "played" | "bye" | "walkover" | "cancelled";
  match: string | null;
  winner: number | null;
  corrected: boolean;
}

interface Standing {
  player: number;
  rank: number;
  wins: number;
  losses: number;
  points: number;
  opponents_points: number;
  out: boolean;
  tie: string | null;
}

/** The caller's own part in an evening. */
interface OwnPart {
  version: number;
  phase: "gathering" | "playing" | "over";
  organiser: boolean;
  you: number | null;
  next: string | null;
  more_to_play: boolean;
  again: string | null;
  your_matches: string[];
}

interface Evening extends OwnPart {
  title: string;
  format: "round-robin" | "knockout" | "swiss";
  setup: Setup;
  most_players: number;
  planned_rounds: number | null;
  players: { name: string; bot: boolean; dropped: boolean; left: boolean }[];
  rounds: Pairing[][];
  standings: Standing[];
  ranking: string;
  winners: number[];
  ended_early: boolean;
  changes: string[];
}

interface ListedEvening {
  evening: string;
  title: string;
  rules: string;
  format: Evening["format"];
  players: string[];
  phase: Evening["phase"];
  started: string | null;
  winners: string[];
  past: boolean;
}

interface MatchInPlay {
  match: string;
  round: number;
  phase: "placing" | "battle";
  moves: number;
  waited: number;
  seats: { player: number; afloat: number; due: boolean; away: boolean }[];
}
