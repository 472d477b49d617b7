// The answers of the ladder's routes, as docs/web.md lists them.

interface Contender {
  player: string;
  name: string;
}

interface LadderStanding extends Contender {
  version: string;
  bot: boolean;
  level: boolean;
  rating: number;
  error: number;
  provisional: boolean;
  games: number;
  wins: number;
}

interface LadderEntry extends LadderStanding {
  rank: number | null;
  tag: string;
}

interface RatedGame extends Contender {
  match: string;
  number: number;
  ended: string;
  opponent: Contender;
  won: boolean;
  reason: string;
  loss: string;
  rating: number;
  change: number;
}

interface Ladder {
  players: LadderEntry[];
  count: number;
  you: LadderEntry | null;
  games: RatedGame[];
  setup: Setup;
  turn_seconds: number;
  matches: { match: string; players: string[]; phase: string; moves: number; ships: number; afloat: number[] }[];
  playing: number;
  waiting: string | null;
  your_match: string | null;
}

interface RatingHistory extends LadderStanding {
  versions: LadderStanding[];
  history: RatedGame[];
  mark: string;
  chart: string | null;
}
