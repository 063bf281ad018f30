// The game's latest answer: shown beside the control that was used, and announced once.

const card = document.getElementById("answer");
const text = document.getElementById("answer-text");
const announcer = document.getElementById("announcer");
const ANNOUNCEMENT_MILLISECONDS = 5000;
const SEEN = `seen ${location.pathname}`;

export const notices = document.getElementById("notices").dataset;
export const question = document.getElementById("question");

let shownUpTo = 0;
let announcedUpTo = Number(sessionStorage.getItem(SEEN));

// Returns whether anything is new.
export function showAnswer(state, secretReadBack) {
  const since = (first) => state.lines.filter(([n]) => n >= first).map(([, words]) => words);
  const last = state.lines.at(-1)?.[0] ?? 0;
  const isNew = last > shownUpTo;
  if (isNew) show(since(state.answer_from).join(" "));
  if (!state.audible) announce(since(announcedUpTo ? announcedUpTo + 1 : state.answer_from).join(" "));
  if (secretReadBack) notify(secretReadBack);
  shownUpTo = announcedUpTo = last;
  sessionStorage.setItem(SEEN, last);
  return isNew || Boolean(secretReadBack);
}

// For what the game's own voice does not say.
export function notify(words) {
  show(words);
  announce(words);
  reveal();
}

// A notice has replaced the answer on the page, so the next state must show the answer again.
export function forgetShown() {
  shownUpTo = 0;
}

export function reveal() {
  text.scrollIntoView({ block: "nearest" });
}

// In the game the answer has a place of its own. Elsewhere it follows the control that was used.
export function placeAnswer(view, control) {
  const item = view.contains(control) && control.closest(".item");
  const command = view.querySelector("#command");
  if (command) {
    if (!view.contains(card)) command.before(card);
    card.hidden = false;
  } else if (item) {
    if (card.parentNode !== item) item.append(card);
  } else if (!view.contains(card)) {
    view.querySelector("h1").after(card);
  }
}

// Away from the game, an old answer is only in the way.
export function dismissAnswer() {
  card.hidden = !question.hasChildNodes();
}

function show(words) {
  text.textContent = words;
  card.hidden = false;
}

// A node of its own for each, so that the same words twice are heard twice.
function announce(words) {
  if (!words || document.hidden) return;
  const line = document.createElement("p");
  line.textContent = words;
  announcer.append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_MILLISECONDS);
}
