// A route is a string of the moves U, D, L and R, each the way that a tile slides.
// A position is a string too, with one letter for each cell, so that a Map can hold it.

const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };
const GAP = "-";
const FIRST_LETTER = "A".charCodeAt(0);

// The letter of a tile stands for its home cell.
const letterOf = (home) => String.fromCharCode(FIRST_LETTER + home);
const homeOf = (letter) => letter.charCodeAt(0) - FIRST_LETTER;

// Grid is the geometry of a board, whose cells are counted row by row.
class Grid {
  constructor(cols, rows) {
    this.cols = cols;
    this.rows = rows;
  }

  col(cell) {
    return cell % this.cols;
  }

  row(cell) {
    return Math.floor(cell / this.cols);
  }

  // source returns the cell whose tile a move slides into the gap, or null.
  source(gap, move) {
    if (move === "U" && this.row(gap) < this.rows - 1) return gap + this.cols;
    if (move === "D" && this.row(gap) > 0) return gap - this.cols;
    if (move === "L" && this.col(gap) < this.cols - 1) return gap + 1;
    if (move === "R" && this.col(gap) > 0) return gap - 1;
    return null;
  }

  // after returns the position after a move, or null if no tile can make it.
  after(position, move) {
    const from = this.source(position.indexOf(GAP), move);
    if (from === null) return null;

    const filled = position.replace(GAP, position[from]);
    return filled.slice(0, from) + GAP + filled.slice(from + 1);
  }

  // distance adds up the steps from each tile to its home.
  distance(position) {
    let steps = 0;
    for (let cell = 0; cell < position.length; cell++) {
      if (position[cell] === GAP) continue;
      const home = homeOf(position[cell]);
      steps += Math.abs(this.col(cell) - this.col(home)) + Math.abs(this.row(cell) - this.row(home));
    }
    return steps;
  }
}

// routeAfter keeps a route to the end valid after any move: a move off it is simply taken back first.
function routeAfter(route, move) {
  if (route[0] === move) return route.slice(1);
  return OPPOSITE[move] + route;
}

// shorten returns a route to the same end that is no longer than the one given, so
// whoever follows the hints always arrives. It is a weighted A* search for the end,
// which notes each shortcut to a later part of the route in case it has to give up.
function shorten(grid, start, route) {
  const MOST_POSITIONS = 40000;
  const WEIGHT = 3;

  const restFrom = new Map([[start, route]]);
  let onRoute = start;
  for (let i = 0; i < route.length; i++) {
    onRoute = grid.after(onRoute, route[i]);
    restFrom.set(onRoute, route.slice(i + 1));
  }

  let best = route;
  const routeTo = new Map([[start, ""]]);
  const queue = new BucketQueue();
  queue.add(0, start);

  while (queue.size > 0 && routeTo.size < MOST_POSITIONS) {
    const position = queue.takeLowest();
    const soFar = routeTo.get(position);
    const rest = restFrom.get(position);
    if (rest !== undefined && soFar.length + rest.length < best.length) best = soFar + rest;
    if (rest === "") break;

    for (const move of "UDLR") {
      const next = grid.after(position, move);
      if (next === null || routeTo.has(next)) continue;
      routeTo.set(next, soFar + move);
      queue.add(soFar.length + WEIGHT * grid.distance(next), next);
    }
  }
  return best;
}

// BucketQueue is a priority queue for small whole numbers.
class BucketQueue {
  constructor() {
    this.buckets = [];
    this.lowest = 0;
    this.size = 0;
  }

  add(priority, item) {
    this.buckets[priority] ??= [];
    this.buckets[priority].push(item);
    this.lowest = Math.min(this.lowest, priority);
    this.size++;
  }

  takeLowest() {
    while (!this.buckets[this.lowest]?.length) this.lowest++;
    this.size--;
    return this.buckets[this.lowest].pop();
  }
}
