// What replayData() in src/ui/replay gives. Cells are indexes, and pairs go by side.

interface ReplayMove {
  by: number;
  cell: number;
  mark: "miss" | "hit";
  text: string;
  /** The cells that this answer showed to be water, and to be of sunken ships. */
  water: number[];
  sunk: number[];
  /** The ship that a hit named. */
  ship?: string;
  rating?: string;
  grade?: string;
  best?: number;
  /** Three hex digits a cell: its chance in thousandths. */
  heat?: string;
}

interface ReplayData {
  rows: number;
  columns: number;
  names: string[];
  ships: [first: number, last: number, name: string][][];
  moves: ReplayMove[];
  table: [label: string, a: string, b: string][];
  summaries: { costliest: { move: number; text: string }[]; luck_and_skill: string[] }[];
}
