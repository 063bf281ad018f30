// Clicks and keys on the pegs of the guess. The game holds the draft, and is asked for each change.

import { notices, notify } from "./answer.js";

const row = document.getElementById("draft");
const SHOWN_WITHIN_MILLISECONDS = 2000;

// Keys can come faster than the game's replies, so what was just asked for counts as done.
const asked = new Map();

function noteChange(at, isEmpty) {
  asked.set(at, { isEmpty, until: performance.now() + SHOWN_WITHIN_MILLISECONDS });
}

function isEmpty(at) {
  const change = asked.get(at);
  if (change?.until > performance.now()) return change.isEmpty;
  return Boolean(row.children[at].querySelector("[data-look=hole]"));
}

function move(at) {
  row.children[at]?.focus();
}

function positionOf(target) {
  return [...row.children].indexOf(target.closest(".slot"));
}

// `send` takes an intent.
export function watchPegs(send) {
  function put(at, digit) {
    noteChange(at, !digit);
    send({ type: "set_peg", position: at + 1, digit });
  }

  function turn(at, step) {
    noteChange(at, false);
    send({ type: "turn_peg", position: at + 1, step });
  }

  document.addEventListener("click", ({ target }) => {
    if (positionOf(target) >= 0) turn(positionOf(target), 1);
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
      End: () => move(row.children.length - 1),
      Delete: () => put(at, ""),
      Backspace: () => {
        const back = isEmpty(at) ? Math.max(at - 1, 0) : at;
        put(back, "");
        move(back);
      },
      Enter: () => document.getElementById("send").click(),
    };
    if (key in actions) {
      if (!event.repeat) actions[key]();
    } else if (!/^\d$/.test(key)) {
      if (key.length === 1) document.getElementById("box").focus(); // The start of a command.
      return;
    } else if (document.querySelector(`.palette [value="${key}"]`)) {
      put(at, key);
      move(at + 1);
    } else {
      notify(notices.stray);
    }
    event.preventDefault();
  });
}

// After a guess, the next digit that is typed belongs in the first peg.
export function rewind() {
  asked.clear();
  if (row.contains(document.activeElement)) move(0);
}
