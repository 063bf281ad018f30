// The game's latest answer: shown beside the control that was used, and announced once.

import { announce, dropSecrets } from "./announcer.js";
import { pinIfOutOfSight, scrollToAnswer, updatePinned } from "./sight.js";

const card = document.getElementById("answer");
const text = document.getElementById("answer-text");
const SEEN = `seen ${location.pathname}`;

export const notices = document.getElementById("notices").dataset;
export const question = document.getElementById("question");

let shownUpTo = 0;
let announcedUpTo = Number(sessionStorage.getItem(SEEN));
let showsSecret = false;
let latest = ""; // The game's answer, which a notice may be covering.

// Returns whether anything is new.
export function showAnswer(state, secretReadBack) {
  const last = state.lines.at(-1)?.[0] ?? 0;
  const isNew = last > shownUpTo || Boolean(secretReadBack);
  if (isNew || (showsSecret && !state.hidden)) {
    dropSecrets();
    showsSecret = Boolean(secretReadBack);
    show(`${secretReadBack} ${state.answer}`.trim());
  } else if (text.textContent === latest && latest !== state.answer) {
    write(state.answer); // Brought up to date, with nothing new to announce.
  }
  latest = state.answer;
  const unheard = state.lines.filter(([number]) => number > announcedUpTo).map(([, words]) => words);
  announce(secretReadBack, { secret: true });
  if (!state.audible) announce(announcedUpTo ? unheard.join(" ") : state.answer);
  shownUpTo = announcedUpTo = last;
  sessionStorage.setItem(SEEN, last);
  return isNew;
}

// A secret's pegs are masked, so no state would show that its read-back has become untrue.
export function dropSecretReadBack() {
  if (!showsSecret) return;
  showsSecret = false;
  dropSecrets();
  write(latest);
}

export async function copy(words) {
  const copied = await navigator.clipboard.writeText(words).then(() => true, () => false);
  const outcome = copied ? notices.copied : notices.notCopied;
  show(`${latest} ${outcome}`);
  announce(outcome);
}

// For what the game's own voice does not say.
export function notify(words) {
  show(words);
  announce(words);
  scrollToAnswer(true);
  pinIfOutOfSight();
}

// A notice has replaced the answer on the page, so the next state must show the answer again.
export function forgetShown() {
  shownUpTo = 0;
}

export function holds(control) {
  return card.contains(control);
}

// In the game the answer has a place of its own, unless that is far from the control that was used.
export function placeAnswer(view, control) {
  const command = view.querySelector("#command");
  const used = view.contains(control) ? control : null;
  if (command) {
    const beside = used && farFromHome(used);
    if (beside) putAfter(beside);
    else if (card.nextElementSibling !== command) command.before(card);
    card.hidden = false;
  } else if (used?.closest(".item")) {
    const item = used.closest(".item");
    if (isTall(item) && used.closest(".buttons")) putAfter(rowOf(used));
    else if (card.parentNode !== item) item.append(card);
  } else if (!view.contains(card)) {
    view.querySelector("h1").after(card);
  }
}

// Away from the game, an old answer is only in the way.
export function dismissAnswer() {
  card.hidden = !card.querySelector("button:not([data-copy])");
}

// What the answer should follow instead, if anything.
function farFromHome(control) {
  const actions = control.closest('[data-part="actions"]');
  const isFar = control.closest(".extras") || (actions && isTall(actions));
  return isFar && control.closest(".buttons") && rowOf(control);
}

// The button's whole group, unless that would leave no room for the answer beside the button.
function rowOf(button) {
  const group = button.closest(".buttons");
  return isTall(group) ? button : group;
}

function isTall(element) {
  const own = element.offsetHeight - (element.contains(card) ? card.offsetHeight : 0);
  return own > innerHeight / 3;
}

function putAfter(element) {
  if (element.nextElementSibling !== card) element.after(card);
}

function write(words) {
  text.textContent = words;
  updatePinned();
}

function show(words) {
  write(words);
  card.hidden = false;
}
