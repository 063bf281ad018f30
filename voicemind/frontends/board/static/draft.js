// The pegs that the player is putting together. They stay in this tab until they are sent.

import { notices, notify } from "./answer.js";
import { patch } from "./patch.js";

const frame = document.getElementById("entry");
const row = document.getElementById("draft");

let entry = null;
let hidden = false;
// `given` is the game's own draft, as last seen: a reused row, a hint or spoken digits.
let draft = JSON.parse(sessionStorage.getItem("draft")) ?? {};

export function showDraft(state) {
  ({ entry, hidden } = state);
  frame.hidden = !entry;
  const given = entry?.draft ?? "";
  if (state.turn !== draft.turn || (given !== draft.given && (given || !isReworked()))) fill(given);
  Object.assign(draft, { turn: state.turn, given });
  draw();
}

// The digits, or null while a peg is empty.
export function wholeCode() {
  return draft.pegs.includes("") ? null : draft.pegs.join(" ");
}

// Whether the player has changed a draft that the game gave, and still holds unchanged.
export function isReworked() {
  return draft.given !== "" && draft.pegs.join("") !== draft.given;
}

// Returns whether the game has a draft of its own, which it must be told to drop too.
export function clearDraft() {
  fill("");
  draw();
  return draft.given !== "";
}

function fill(code) {
  draft.pegs = entry?.positions.map((_, at) => code[at] ?? "") ?? [];
}

function draw() {
  sessionStorage.setItem("draft", JSON.stringify(hidden ? {} : draft));
  patch(row, draft.pegs.map(slot));
}

function slot(digit, at) {
  const { peg, name } = entry.faces[digit];
  const attributes = {
    class: "slot",
    role: "spinbutton",
    tabindex: "0",
    "aria-label": entry.positions[at],
    "aria-valuetext": name,
    ...(digit && !hidden && { "aria-valuenow": digit }),
  };
  return ["div", attributes, [peg]];
}

function put(at, digit) {
  draft.pegs[at] = digit;
  draw();
}

function turn(at, step) {
  if (hidden) return; // Nobody could tell where a masked peg had got to.
  const { digits } = entry;
  const now = draft.pegs[at] ? digits.indexOf(draft.pegs[at]) : Math.min(-step, 0);
  put(at, digits.at((now + step) % digits.length));
}

function move(at) {
  row.children[at]?.focus();
}

function nextHole() {
  return draft.pegs.includes("") ? draft.pegs.indexOf("") : draft.pegs.length - 1;
}

function positionOf(target) {
  return [...row.children].indexOf(target.closest(".slot"));
}

document.addEventListener("click", ({ target }) => {
  const chosen = target.closest(".palette button");
  if (chosen) put(nextHole(), chosen.value);
  else if (positionOf(target) >= 0) turn(positionOf(target), 1);
});

row.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const at = positionOf(event.target);
  const { key } = event;
  const actions = {
    ArrowUp: () => turn(at, 1),
    " ": () => turn(at, 1),
    ArrowDown: () => turn(at, -1),
    ArrowLeft: () => move(at - 1),
    ArrowRight: () => move(at + 1),
    Home: () => move(0),
    End: () => move(draft.pegs.length - 1),
    Delete: () => put(at, ""),
    Backspace: () => {
      const back = draft.pegs[at] ? at : Math.max(at - 1, 0);
      put(back, "");
      move(back);
    },
    Enter: () => event.repeat || document.getElementById("send").click(),
  };
  if (key in actions) {
    actions[key]();
  } else if (key in entry.faces) {
    put(at, key);
    move(at + 1);
  } else if (/^\d$/.test(key)) {
    notify(notices.stray);
  } else {
    if (key.length === 1) document.getElementById("box").focus(); // The start of a command.
    return;
  }
  event.preventDefault();
});

// After a guess, the next digit that is typed belongs in the first peg.
export function rewind() {
  if (row.contains(document.activeElement)) move(0);
}
