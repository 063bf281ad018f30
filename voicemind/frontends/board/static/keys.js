// Which keys are the game's, and which the browser's. The game decides what its own keys mean.

import { isInMenu } from "./menu.js";

const box = document.getElementById("box");
const ANYWHERE = ["F1", "F2", "F3", "F4"];
const WHILE_TYPING = ["ArrowUp", "ArrowDown", "PageUp", "PageDown"];
const MOVES = [...WHILE_TYPING, "ArrowLeft", "ArrowRight", "Home", "End"];
const ON_AN_EMPTY_LINE = [...MOVES, "Enter", "Escape", " "];

// `shown` gives the last state. `press` sends a key, and `report` sends news of the typing.
export function watchKeys(shown, press, report) {
  let before = "";

  function echo(typed, deleted = false) {
    report({ typed: shown()?.hidden ? "" : typed, deleted, pending: box.value !== "" });
  }

  function cutBox(from, to) {
    const gone = box.value.slice(from, to);
    box.setRangeText("", from, to, "start");
    echo(gone, true);
  }

  // These return whether the key was dealt with.
  function editLine({ key, ctrlKey }) {
    const { value, selectionStart: caret } = box;
    if (ctrlKey ? key === "u" : key === "Escape") cutBox(0, value.length);
    else if (ctrlKey && key === "w") cutBox(value.slice(0, caret).search(/\S*\s*$/), caret);
    else {
      const passed = { ArrowLeft: value[caret - 1], ArrowRight: value[caret + 1] }[key];
      if (passed && !ctrlKey) echo(passed);
      return false;
    }
    return true;
  }

  function isForGame({ key, target, shiftKey }, state) {
    const isCharacter = key.length === 1 && key !== " ";
    const actsAtOnce = state.keys.digits.includes(key);
    if (ANYWHERE.includes(key)) return true;
    if (target === box && box.value) return WHILE_TYPING.includes(key);
    // Where the game speaks through the screen reader, the focus stays in the box.
    if (isInMenu(target) || (target === box && state.through_reader && state.parts.menu.length)) {
      return ON_AN_EMPTY_LINE.includes(key) || actsAtOnce || (isCharacter && !/\d/.test(key));
    }
    // With no screen reader to say where Tab has gone, it opens the menu, as in a terminal.
    if (target === box && key === "Tab") return state.audible && !shiftKey;
    if (target === box) return ON_AN_EMPTY_LINE.includes(key) || actsAtOnce;
    if (isBesideBox(target) && (MOVES.includes(key) || actsAtOnce)) return true;
    return key === "Escape" && (state.audible || state.parts.menu.length + state.parts.question.length > 0);
  }

  document.addEventListener("keydown", (event) => {
    const { key, target, repeat } = event;
    const state = shown();
    if (!state || event.defaultPrevented || event.isComposing || event.altKey || event.metaKey) return;
    if (target === box && box.value && editLine(event)) return event.preventDefault();
    if (event.ctrlKey) return;
    if (key === "Tab" && isInMenu(target)) {
      box.focus(); // The browser then moves on from there.
      press(key);
    } else if (isForGame(event, state)) {
      event.preventDefault();
      if (isBesideBox(target) && MOVES.includes(key)) box.focus();
      if (!repeat) press(key);
    } else if ((isInMenu(target) || isBesideBox(target)) && key.length === 1 && key !== " ") {
      box.focus(); // The start of a guess or a command.
    }
  });

  // A screen reader enters an application by giving it the focus.
  document.addEventListener("focusin", ({ target }) => {
    if (target.role === "application") target.querySelector('input, [tabindex="0"]').focus();
  });

  box.addEventListener("beforeinput", () => (before = box.value));
  box.addEventListener("input", ({ data }) => {
    const lost = before.length - box.value.length;
    if (data) echo(data);
    else echo(before.slice(box.selectionStart, box.selectionStart + lost), true);
  });
}

// One who has strayed onto these buttons, and cannot see it, must still be able to play.
function isBesideBox(target) {
  return target.matches(".controls button, #menu-button");
}
