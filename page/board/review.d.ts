// What reviewJson() in src/analysis gives. Cells are names, as "B7", and pairs go by side.

/** What a shooter knew before a turn. */
interface KnownPosition {
  /** A letter a cell, in reading order: "M", "H", "S", or "." if it was not shot. */
  marks: string;
  /** How many ships had sunk, if it was open on which cells. */
  sunk_count?: number;
  /** Whether the answers may have told more than marks can hold. */
  partial: boolean;
}

interface ReviewedShot {
  /** Its number in the match, from 1. */
  move: number;
  by: string;
  side: number;
  cell: string;
  answer: string;
  mark: "miss" | "hit";
  text: string;
  /** The cells that this answer showed to be water, and to be of sunken ships. */
  water: string[];
  sunk: string[];
  /** All the cells that were called together with it, in order. The match's last ones may have no answer. */
  salvo?: string[];
  /** The ship that a hit named. */
  ship?: string;
  chance?: number;
  best?: string;
  best_chance?: number;
  grade?: string;
  rating?: string;
  /** Three hex digits a cell: its chance in thousandths. Of a salvo, only the first shot has it. */
  heat?: string;
  /** Of a salvo, only the first shot has it. */
  position?: KnownPosition;
}

interface ReviewedPlayer {
  name: string;
  expected_hits: number;
  luck: number;
  aim: number | null;
  ships: { at: string; name: string }[];
  costliest: { move: number; text: string }[];
  luck_and_skill: string[];
}

interface ReplayData {
  exact: boolean;
  rules: string;
  rows: number;
  columns: number;
  players: ReviewedPlayer[];
  table: [label: string, a: string, b: string][];
  worst_misses: number[];
  shots: ReviewedShot[];
  /** For the live page, an SVG of both sides' hits. */
  chart?: string;
}
