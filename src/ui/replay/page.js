"use strict";

const byId = (id) => document.getElementById(id);
const { rows, columns, ships, moves } = JSON.parse(byId("match").textContent);
const slider = byId("slider");
const STEP_MILLISECONDS = 500;
let timer = null;

function place(board, className, [row, column], [lastRow, lastColumn] = [row, column]) {
  const element = board.appendChild(document.createElement("div"));
  element.className = className;
  element.style.gridArea = `${row + 2} / ${column + 2} / ${lastRow + 3} / ${lastColumn + 3}`;
  return element;
}

const letterOf = (row) => String.fromCharCode(65 + row);
const positionOf = (index) => [Math.floor(index / columns), index % columns];

// Returns the board's cells, in reading order.
function buildBoard(board, owner) {
  for (let row = 0; row < rows; row++) place(board, "label", [row, -1]).textContent = letterOf(row);
  for (let column = 0; column < columns; column++) {
    place(board, "label", [-1, column]).textContent = column + 1;
  }
  for (const [bow, stern] of ships[owner]) place(board, "ship", positionOf(bow), positionOf(stern));
  board.classList.toggle("crowded", Math.max(rows, columns) > 16);
  return Array.from({ length: rows * columns }, (_, index) => place(board, "cell", positionOf(index)));
}

function marksAfter(position, shooter) {
  const marks = new Array(rows * columns).fill("");
  for (const move of moves.slice(0, position).filter((each) => each.by === shooter)) {
    for (const index of move.water) marks[index] = "water";
    if (marks[move.cell] !== "sunk") marks[move.cell] = move.mark;
    for (const index of move.sunk) marks[index] = "sunk";
  }
  return marks;
}

// The side that has just fired shows the odds that it chose from; the other, those of its next shot.
function drawBoard(cells, shooter, position) {
  const last = moves[position - 1]?.by === shooter ? moves[position - 1] : null;
  const rated = last ?? moves.slice(position).find((move) => move.by === shooter);
  const heat = byId("show-heat").checked ? rated?.heat : undefined;
  const marks = marksAfter(position, shooter);
  const chances = marks.map((mark, index) =>
    heat && (!mark || index === last?.cell) ? parseInt(heat.slice(3 * index, 3 * index + 3), 16) / 10 : null);
  const hottest = Math.max(1, ...chances);
  cells.forEach((cell, index) => {
    const [row, column] = positionOf(index);
    const chance = chances[index];
    const percent = Math.round(chance);
    cell.className = `cell ${marks[index]}`;
    cell.classList.toggle("last", index === last?.cell);
    cell.classList.toggle("best", Boolean(heat) && index === last?.best);
    cell.style.setProperty("--chance", 0.9 * (chance / hottest) ** 1.5);
    cell.textContent = marks[index] || !chance ? "" : percent;
    cell.title = `${letterOf(row)}${column + 1} ${marks[index] || (chance === null ? "" : `${percent}%`)}`;
  });
}

function show(wanted) {
  const position = Math.max(0, Math.min(moves.length, wanted));
  const move = moves[position - 1];
  slider.value = position;
  byId("position").textContent = `${position}/${moves.length}`;
  byId("move").textContent = move?.text ?? "Before the first shot";
  byId("rating").textContent = move?.rating ?? "";
  byId("player").classList.toggle("no-ships", !byId("show-ships").checked);
  boards.forEach((cells, owner) => drawBoard(cells, 1 - owner, position));
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function goTo(position) {
  pause();
  show(position);
}

function togglePlaying() {
  if (timer !== null) return pause();
  if (slider.valueAsNumber === moves.length) show(0);
  byId("play").textContent = "Pause";
  timer = setInterval(() => {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === moves.length) pause();
  }, STEP_MILLISECONDS);
}

document.body.style.setProperty("--rows", rows);
document.body.style.setProperty("--columns", columns);
const boards = [...document.querySelectorAll(".board")].map(buildBoard);

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
byId("back").addEventListener("click", () => goTo(slider.valueAsNumber - 1));
byId("forward").addEventListener("click", () => goTo(slider.valueAsNumber + 1));
byId("play").addEventListener("click", togglePlaying);
for (const option of ["show-heat", "show-ships"]) {
  byId(option).addEventListener("change", () => show(slider.valueAsNumber));
}
for (const link of document.querySelectorAll(".moves a")) {
  link.addEventListener("click", () => {
    goTo(Number(link.hash.slice(1)));
    byId("player").scrollIntoView();
  });
}
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && event.target !== slider && !event.altKey) goTo(slider.valueAsNumber + step);
});

// A link to page.html#37 opens at that move.
show(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : moves.length);
