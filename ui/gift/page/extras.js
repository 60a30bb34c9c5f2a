// The puzzle plays without this script. It adds the move count, the clock, the
// arrow keys, carrying on after a reload, and a line to send back.
(() => {
  "use strict";
  if (!CSS.supports("selector(:has(a))")) return;

  const byId = (id) => document.getElementById(id);
  const form = byId("tiles");
  const tiles = [...form.querySelectorAll(".tile")].map((tile) => [...tile.querySelectorAll("input")]);
  const cols = Number(form.dataset.cols);
  const storageKey = "slidepuzzle:" + form.dataset.id;
  // A move is named for the way that the tile goes, and is so many cells long.
  const strides = { U: -cols, D: cols, L: -1, R: 1 };
  const keys = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

  const tileIn = (cell) => tiles.find((buttons) => buttons[cell] && buttons[cell].checked);
  const findGap = () => tiles[0].findIndex((_, cell) => !tileIn(cell));
  const isSolved = () => !form.querySelector(".home:not(:checked)");
  const isCovered = () => byId("peek").checked || byId("give-up").checked;

  const firstGap = findGap();
  let gap = firstGap;
  let moves = "";
  let elapsed = 0; // milliseconds, up to runningSince
  let runningSince = null;

  // slide makes a move if it is legal.
  function slide(move) {
    const from = gap - strides[move];
    const inLine = "UD".includes(move) || Math.floor(from / cols) === Math.floor(gap / cols);
    if (!inLine || !tileIn(from) || isSolved()) return;
    tileIn(from)[gap].checked = true;
    noteMove();
  }

  // noteMove works out the move just made from where the gap has gone.
  function noteMove() {
    const from = findGap();
    moves += Object.keys(strides).find((move) => from + strides[move] === gap) || "";
    gap = from;
  }

  function tick() {
    const now = performance.now();
    if (runningSince !== null) elapsed += now - runningSince;
    const running = moves && !isSolved() && !document.hidden && !byId("give-up").checked;
    runningSince = running ? now : null;
    const seconds = Math.floor(elapsed / 1000);
    byId("time").textContent = Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
  }

  function reply() {
    const { words, marker } = byId("line").dataset;
    const said = words.replace("{moves}", moves.length).replace("{time}", byId("time").textContent);
    const short = moves.replace(/(.)\1+/g, (run, move) => move + run.length);
    return `${said} ${marker} ${form.dataset.board} ${short} ${(elapsed / 1000).toFixed(1)}s]`;
  }

  const copyLabel = byId("copy").textContent;

  function update() {
    tick();
    byId("moves").textContent = moves.length;
    byId("line").value = isSolved() ? reply() : "";
    byId("copy").textContent = copyLabel;
    try {
      localStorage.setItem(storageKey, JSON.stringify({ moves, elapsed, numbers: Boolean(byId("numbers")?.checked) }));
    } catch {
      // Some viewers give a file no storage. The game goes on, but only until a reload.
    }
  }

  function restore() {
    try {
      const saved = JSON.parse(localStorage.getItem(storageKey));
      [...saved.moves].forEach(slide);
      elapsed = Number(saved.elapsed) || 0;
      if (saved.numbers) byId("numbers").checked = true;
    } catch {
      // There is no game to carry on.
    }
  }

  form.addEventListener("change", noteMove);
  form.addEventListener("reset", () => {
    [gap, moves, elapsed, runningSince] = [firstGap, "", 0, null];
    setTimeout(update); // the tiles go back after this event
  });
  document.addEventListener("change", update);
  document.addEventListener("visibilitychange", update);
  window.addEventListener("pagehide", update);
  document.addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || isSolved() || isCovered()) return;
    event.preventDefault();
    slide(keys[event.key]);
    update();
  });
  byId("copy").addEventListener("click", async () => {
    byId("line").select(); // if copying is refused, the line is ready to be copied by hand
    try {
      await navigator.clipboard.writeText(byId("line").value);
    } catch {
      if (!document.execCommand("copy")) return;
    }
    byId("copy").textContent = byId("copy").dataset.done;
  });

  restore();
  update();
  setInterval(() => runningSince !== null && tick(), 250);
  byId("figures").hidden = byId("reply").hidden = false;
})();
