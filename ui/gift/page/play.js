// The puzzle plays without a script. This one adds swipes, the arrow keys, hints,
// the move count, the clock, carrying on after a reload, and a reply with the moves.

const byId = (id) => document.getElementById(id);
const form = byId("tiles");
const tiles = [...form.querySelectorAll(".tile")];
const cols = Number(form.dataset.cols);
const grid = new Grid(cols, (tiles.length + 1) / cols);

// The board, as the radio buttons have it.

const buttonsOf = (tile) => [...tile.querySelectorAll("input")];
const isSolved = () => !form.querySelector(".home:not(:checked)");
const isCovered = () => byId("peek").checked || byId("give-up").checked;

function readPosition() {
  const cells = Array(tiles.length + 1).fill(GAP);
  for (const tile of tiles) {
    const cell = buttonsOf(tile).findIndex((button) => button.checked);
    cells[cell] = letterOf(tile.dataset.tile - 1);
  }
  return cells.join("");
}

// tileThatMakes returns the tile that a move would slide, or null.
function tileThatMakes(move) {
  const from = grid.source(position.indexOf(GAP), move);
  if (from === null) return null;
  return form.querySelector(`[data-tile="${homeOf(position[from]) + 1}"]`);
}

// The game.

const newGame = () => ({ moves: "", elapsed: 0, hinted: false });

let game = newGame();
let earlierGames = []; // what Start again has put aside, latest last
let position = readPosition();
let route = form.dataset.solution; // from the position to the end
let routeIsShortened = false;
let hintShows = false;
let runningSince = null;

// slide makes a move if it is legal.
function slide(move) {
  const tile = tileThatMakes(move);
  if (tile === null || isSolved()) return;
  buttonsOf(tile)[position.indexOf(GAP)].checked = true;
  noteMove(move);
}

function noteMove(move) {
  position = grid.after(position, move);
  if (move !== route[0]) routeIsShortened = false;
  route = routeAfter(route, move);
  game.moves += move;
  hintShows = false;
}

// noteTap works out the move that a tap on a tile has just made.
function noteTap(event) {
  const now = readPosition();
  noteMove([..."UDLR"].find((move) => grid.after(position, move) === now));

  // The button has just been hidden. The tile's next one keeps a screen reader's place.
  const nextButton = buttonsOf(event.target.parentElement)[position.indexOf(GAP)];
  nextButton.focus({ preventScroll: true });
}

// load puts the tiles back to the deal, and plays a game's moves again.
function load(saved) {
  form.reset();
  byId("covers").reset();
  position = readPosition();
  route = form.dataset.solution;
  routeIsShortened = false;
  hintShows = false;
  runningSince = null;

  game = { moves: "", elapsed: Number(saved.elapsed) || 0, hinted: Boolean(saved.hinted) };
  for (const move of saved.moves) slide(move);
}

function startAgain() {
  if (game.moves !== "") earlierGames.push(game);
  byId("hints-on").checked = false;
  load(newGame());
}

// takeBack goes back to the last game. The present one is not lost either: it joins the far end of the list.
function takeBack() {
  if (game.moves !== "") earlierGames.unshift(game);
  load(earlierGames.pop());
  update();
}

// Keeping the game for a reload.

const storageKey = "slidepuzzle:" + form.dataset.id;

function save() {
  const numbers = Boolean(byId("numbers")?.checked);
  try {
    localStorage.setItem(storageKey, JSON.stringify({ ...game, earlierGames, numbers }));
  } catch {
    // Some viewers give a file no storage. The game goes on, but only until a reload.
  }
}

function restore() {
  try {
    const saved = JSON.parse(localStorage.getItem(storageKey));
    load(saved);
    earlierGames = saved.earlierGames ?? [];
    if (saved.numbers) byId("numbers").checked = true;
  } catch {
    // There is no game to carry on.
  }
}

// What is shown.

function update() {
  showClock();
  showHint();
  byId("moves").textContent = game.moves.length;
  byId("take-back").hidden = earlierGames.length === 0;
  byId("line").value = isSolved() ? reply() : "";
  byId("copied").textContent = "";
  save();
}

function showClock() {
  const now = performance.now();
  if (runningSince !== null) game.elapsed += now - runningSince;
  const running = game.moves !== "" && !isSolved() && !document.hidden && !byId("give-up").checked;
  runningSince = running ? now : null;

  const seconds = Math.floor(game.elapsed / 1000);
  byId("time").textContent = Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
}

function showHint() {
  form.querySelector(".hinted")?.classList.remove("hinted");
  const wanted = (hintShows || byId("hints-on").checked) && !isSolved() && !isCovered();
  if (!wanted) {
    byId("advice").textContent = "";
    return;
  }

  if (!routeIsShortened) route = shorten(grid, position, route);
  routeIsShortened = true;

  const move = route[0];
  const tile = tileThatMakes(move);
  tile.classList.add("hinted");
  byId("advice").textContent = tile.querySelector("." + move).textContent;
  byId("keep-hints").hidden = false;
  game.hinted = true;
}

function askForHint() {
  byId("covers").reset();
  hintShows = true;
  update();
}

// The reply.

function reply() {
  const { words, hintedWords, record } = byId("line").dataset;
  const sentence = (game.hinted ? hintedWords : words)
    .replace("{moves}", game.moves.length)
    .replace("{time}", byId("time").textContent);

  const shortMoves = game.moves.replace(/(.)\1+/g, (run, move) => move + run.length);
  const seconds = (game.elapsed / 1000).toFixed(1);
  return sentence + " " + record.replace("{moves}", shortMoves).replace("{seconds}", seconds);
}

// copyReply selects the line first, so that it is ready to be copied by hand if the browser refuses.
async function copyReply() {
  const line = byId("line");
  line.focus();
  line.setSelectionRange(0, line.value.length);

  let copied = true;
  try {
    await navigator.clipboard.writeText(line.value);
  } catch {
    copied = document.execCommand("copy");
  }

  const status = byId("copied");
  status.textContent = copied ? status.dataset.done : status.dataset.refused;
}

// Swipes and keys.

const SWIPE_PIXELS = 12;
const MOVE_OF_KEY = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

let press = null; // where a finger came down, until it lifts or swipes
let travelled = false; // the finger has gone too far for a tap
let swiped = false; // and has slid a tile

function beginPress(event) {
  press = { tile: event.target.closest(".tile"), x: event.clientX, y: event.clientY };
  travelled = false;
  swiped = false;
}

function followPress(event) {
  if (press === null || !event.isPrimary || event.buttons === 0) return;
  const move = swipeDirection(event.clientX - press.x, event.clientY - press.y);
  if (move === null) return;

  travelled = true;
  if (press.tile === null || press.tile !== tileThatMakes(move)) return;

  press = null;
  swiped = true;
  slide(move);
  update();
}

// swipeDirection returns null for a swipe that is still too short.
function swipeDirection(right, down) {
  if (Math.hypot(right, down) < SWIPE_PIXELS) return null;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "R" : "L";
  return down > 0 ? "D" : "U";
}

// Chrome would take a quick swipe for a fling, and spend the next tap on stopping it.
function preventFling(event) {
  if (travelled && event.touches.length === 1) event.preventDefault();
}

// A browser may take a short swipe for a tap as well, which would slide the tile back.
function ignoreTapAfterSwipe(event) {
  if (swiped) event.preventDefault();
  swiped = false;
}

function pressKey(event) {
  swiped = false;
  const move = MOVE_OF_KEY[event.key];
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  if (!move || isShortcut || isSolved() || isCovered()) return;

  event.preventDefault();
  slide(move);
  update();
}

function start() {
  form.addEventListener("change", noteTap);
  form.addEventListener("pointerdown", beginPress);
  form.addEventListener("touchmove", preventFling, { passive: false });
  form.addEventListener("click", ignoreTapAfterSwipe);
  document.addEventListener("pointermove", followPress);
  document.addEventListener("pointerup", () => (press = null));
  document.addEventListener("keydown", pressKey);

  byId("restarting").setAttribute("role", "button");
  byId("restarting").addEventListener("change", startAgain);
  byId("take-back").addEventListener("click", takeBack);
  byId("hint").addEventListener("click", askForHint);
  byId("copy").addEventListener("click", copyReply);

  document.addEventListener("change", update);
  document.addEventListener("visibilitychange", update);
  window.addEventListener("pagehide", update);
  byId("covers").addEventListener("reset", () => setTimeout(update)); // a form is reset after this event

  restore();
  update();
  setInterval(showClock, 250);

  document.body.classList.add("scripted");
  for (const id of ["figures", "hint", "copy"]) byId(id).hidden = false;
}

// The tiles stay hidden in a browser that is too old, and in a viewer that strips styles.
if (getComputedStyle(form).display !== "none") start();
