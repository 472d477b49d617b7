// The solver's position, and what POST /api/odds says of it. Cells are names, as "B7".

type Mark = "miss" | "hit" | "sunk";

/** It is never changed: an edit makes another. */
interface Position {
  setup: Setup;
  /** By cell, and "" where nobody has shot. */
  marks: (Mark | "")[];
  /** How many ships have sunk, in a game that does not show their cells. Otherwise null. */
  sunkCount: number | null;
}

interface Odds {
  exact: boolean;
  best: string | null;
  cells: number[][];
  afloat: { length: number; fewest: number; most: number }[];
  summary: string;
  advice: string;
}

interface Mend {
  cell: string;
  mark: Mark | "none";
}

interface Misfit {
  error: string;
  mend?: Mend;
  /** Changes that mend it together, which is likelier to be what the person meant. All give the same mark. */
  series?: Mend[];
}
