// Draws each state that the game sends, keeps the focus, and sends back what the player does.

import * as answer from "./answer.js";
import { fitCodes } from "./columns.js";
import { listen, say } from "./connection.js";
import { rewind, watchPegs } from "./draft.js";
import { intentOf, refreshForms } from "./forms.js";
import { watchGamepads } from "./gamepad.js";
import "./held.js";
import { watchKeys } from "./keys.js";
import { cursor, revealCursor, watchMenu } from "./menu.js";
import { patch } from "./patch.js";
import { pinIfOutOfSight, scrollToAnswer } from "./sight.js";
import { watchSwitch } from "./switch.js";
import { closeWindow, setAddress } from "./window.js";

const box = document.getElementById("box");
const views = [...document.querySelectorAll("[data-view]")];
const places = [...document.querySelectorAll("[data-part]")];
const game = views[0];
const name = document.title;

let shown = null; // The last state.
let view = game;
let used = null; // The last control used, other than those in the answer.
let awaited = false; // The next answer is to something done in this tab.
let link = "connected";
let typedLast = false; // The box has changed since the pegs did.

function onMessage({ state, private: secretReadBack }) {
  const earlier = shown;
  // The frame's words and its language come with the page, and the new page announces the answer.
  if (earlier && earlier.language !== state.language) return location.reload();
  const focused = document.activeElement;
  const top = focused.getBoundingClientRect().top;
  const moved = earlier && state.turn !== earlier.turn;
  const choice = cursor();
  const oldYes = answer.question.firstElementChild;
  shown = state;
  if (link !== "connected") {
    link = "connected";
    answer.notify(answer.notices.back);
    answer.forgetShown();
  }

  draw(state, earlier);
  const answered = answer.showAnswer(state, secretReadBack);
  if (!earlier) return openView();
  refreshForms(answered && awaited ? used : null, moved);
  const opened = !choice && cursor() && !state.parts.question.length;
  if ((moved || opened) && view !== game) {
    setAddress("#game");
    openView();
  } else if (answered || opened) {
    const isStillThere = !moved && (awaited || focused === used || answer.holds(focused));
    answer.placeAnswer(view, view !== game || isStillThere ? used : null);
  }
  const pointed = cursor() !== choice && cursor();
  // A magnifier is looking at the focus, so whatever grows above it must not push it away.
  if (isUsable(focused) && !pointed) scrollBy(0, focused.getBoundingClientRect().top - top);
  if (moved) rewind();
  // Only a question that this press has raised takes the focus. Enter must not answer an old one.
  const yes = answer.question.firstElementChild;
  keepFocus(focused, pointed, answered && awaited && state.needs_answer && yes !== oldYes && yes);
  if (answered && (moved || (awaited && !used?.closest("header")))) scrollToAnswer(awaited);
  if (pointed && !moved) revealCursor();
  if (answered) pinIfOutOfSight();
  awaited &&= !answered;
}

function draw(state, earlier) {
  document.documentElement.dataset.theme = state.theme;
  document.documentElement.style.setProperty("--size", state.text_size / 100);
  for (const place of places) {
    const nodes = state.parts[place.dataset.part];
    const before = earlier?.parts[place.dataset.part];
    if (JSON.stringify(nodes) === JSON.stringify(before)) continue;
    patch(place, nodes);
    if (place.id === "draft") typedLast = !place.querySelector(".peg:not([data-look=hole])");
  }
  fitCodes(state.length);
  document.getElementById("entry").hidden = !state.parts.draft.length;
  if (earlier?.hidden && !state.hidden) box.value = ""; // Half a secret must not come into view.
  box.type = state.hidden ? "password" : "text";
}

function isUsable(control) {
  return control !== document.body && Boolean(control?.offsetParent);
}

// A screen reader that is the game's voice is given each choice, and must not read it again.
function menuFocus() {
  return shown?.through_reader ? null : cursor();
}

function keepFocus(focused, pointed, newYes) {
  const isTyping = focused === box && box.value;
  if (pointed && menuFocus() && !isTyping) pointed.focus({ preventScroll: true });
  else if (newYes && focused.matches("button")) newYes.focus();
  else if (focused !== document.body && !isUsable(document.activeElement)) {
    [focused, menuFocus(), used, start()].find(isUsable).focus();
  }
}

function start() {
  return view === game ? (menuFocus() ?? box) : view.querySelector("h1");
}

function openView() {
  view = views.find((one) => `#${one.dataset.view}` === location.hash) ?? game;
  for (const one of views) one.hidden = one !== view;
  for (const item of document.querySelectorAll("nav a")) {
    item.ariaCurrent = item.hash === `#${view.dataset.view}` ? "page" : null;
    if (item.ariaCurrent) document.title = `${item.textContent} - ${name}`;
  }
  used = null;
  if (link === "connected") answer.dismissAnswer();
  answer.placeAnswer(view, null);
  fitCodes();
  start().focus();
  if (view === game) scrollToAnswer(true);
}

// Resolves to whether the game took the message. A peg has no answer but its own change.
async function send(message, control = null) {
  if (control && !answer.holds(control)) used = control;
  awaited ||= Boolean(control);
  const trouble = link === "connected" ? await say(message) : link;
  if (!trouble) return true;
  answer.placeAnswer(view, used);
  answer.notify(answer.notices[trouble]);
  return false;
}

// `command` goes before what was typed.
async function sendBox(control, command = "") {
  const typed = box.value;
  box.value = "";
  const message = typed ? { words: command + typed } : { key: "Enter" };
  if (!(await send(message, control))) box.value ||= typed;
}

function press(button) {
  const { copy, box: command } = button.dataset;
  const slot = document.activeElement.closest(".slot");
  if (copy) answer.copy(copy);
  else if (button.closest(".palette")) changePeg(intentOf(button));
  else if (command !== undefined && box.value && typedLast && !slot) sendBox(button, command);
  else send({ intent: intentOf(button) }, slot ?? button);
}

function changePeg(intent) {
  typedLast = false;
  answer.dropSecretReadBack();
  send({ intent });
}

const pressKey = (key) => send({ key }, document.activeElement);
const pressSwitch = () => send({ intent: "switch" }, document.activeElement);

watchPegs(changePeg);
watchMenu((intent) => send({ intent }, cursor()));
watchKeys(() => shown, pressKey, (typing) => link === "connected" && say(typing));
watchSwitch(() => shown, pressSwitch);
watchGamepads((key) => {
  if (shown?.keys.switch && !shown.keys.not_switches.includes(key)) pressSwitch();
  else if (key) pressKey(key);
});

// On the document, since a screen reader calls all that is inside any other listener clickable.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  // A double click acts once, and its second half does not land on a Yes that the first brought.
  // Only pegs and the text size are meant to be clicked in a run.
  const isRepeat = event.detail > 1 && !button?.closest('.palette, [data-part="sizes"]');
  if (button && isRepeat) event.preventDefault();
  else if (button && (!button.form || button.type === "button")) press(button);
  const hash = event.target.closest("nav a")?.hash;
  if (!hash) return;
  event.preventDefault();
  if (hash !== location.hash) setAddress(hash);
  openView();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target === box.form) sendBox(box);
  else press(event.submitter);
});

box.addEventListener("input", () => (typedLast = true));

addEventListener("hashchange", openView);
addEventListener("pagehide", () => sessionStorage.setItem("box", shown?.hidden ? "" : box.value));
box.value = sessionStorage.getItem("box") ?? "";

function onBreak(kind) {
  if (link === kind) return;
  link = kind;
  answer.placeAnswer(view, used);
  answer.notify(answer.notices[kind]);
  if (kind !== "lost") closeWindow(kind === "closed" && !shown?.audible);
}

listen(onMessage, onBreak);
