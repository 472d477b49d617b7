// A cell is its index in reading order. Its letter is its row, however the board is drawn.

/** @typedef {{rows: number, columns: number}} Size */
/** @typedef {{row: number, column: number, length: number, down: boolean, name?: string | null}} Ship */

/** @param {number} row */
export const letterOf = (row) => String.fromCharCode(65 + row);

/** @param {Size} size @param {number} cell */
export const positionOf = (size, cell) => ({ row: Math.floor(cell / size.columns), column: cell % size.columns });

/** "B7". @param {Size} size @param {number} cell */
export function cellName(size, cell) {
  const { row, column } = positionOf(size, cell);
  return letterOf(row) + (column + 1);
}

/** @param {Size} size @param {string} name */
export const parseCell = (size, name) => (name.charCodeAt(0) - 65) * size.columns + Number(name.slice(1)) - 1;

/** @param {Size} size @param {Ship} ship */
export function cellsOf(size, { row, column, length, down }) {
  return Array.from({ length }, (_, step) => row * size.columns + column + step * (down ? size.columns : 1));
}

/** @param {Size} size @param {number} first @param {number} last @returns {Ship} */
export function shipBetween(size, first, last) {
  const [from, to] = [positionOf(size, first), positionOf(size, last)];
  return { ...from, length: to.row - from.row + to.column - from.column + 1, down: to.row > from.row };
}

/** Reads "A1-A5 C1-F1 J10", longest first. Equal ships keep their order. @param {Size} size @param {string} line */
export function parseFleet(size, line) {
  const ships = line
    .split(" ")
    .filter(Boolean)
    .map((ship) => {
      const [first, last = first] = ship.split("-");
      return shipBetween(size, parseCell(size, first), parseCell(size, last));
    });
  return ships.sort((one, other) => other.length - one.length);
}

/** "A1-A5", or "J10". @param {Size} size @param {Ship} ship */
export function shipText(size, ship) {
  const names = cellsOf(size, ship).map((cell) => cellName(size, cell));
  return ship.length === 1 ? names[0] : `${names[0]}-${names[ship.length - 1]}`;
}

/** Whether this player has the letters along the top. */
export const isTransposed = () => document.documentElement.dataset.letters === "columns";
