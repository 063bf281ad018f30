// Keeps the answer and the focus on the screen together, however large the text.

const text = document.getElementById("answer-text");
const pinned = document.getElementById("pinned");
const board = document.querySelector(".board");

// Scrolls to the answer, from its start. With `keepFocus`, only as far as the focus stays in sight.
export function scrollToAnswer(keepFocus) {
  const showFocus = () => keepFocus && document.activeElement.scrollIntoView({ block: "nearest" });
  showFocus();
  for (const part of [text.parentNode, text]) part.scrollIntoView({ block: "nearest" });
  if (text.getBoundingClientRect().top < 0) text.scrollIntoView({ block: "start" });
  if (!isInSight(document.activeElement)) showFocus();
}

// An answer that is out of sight is shown at the edge of the window, away from the focus.
export function pinIfOutOfSight() {
  const { top, bottom } = document.activeElement.getBoundingClientRect();
  const [above, below] = [top, innerHeight - bottom];
  pinned.textContent = !text.offsetParent || isInSight(text) ? "" : text.textContent;
  pinned.dataset.edge = above > below ? "top" : "bottom";
  pinned.style.setProperty("--room", `${Math.max(above, below, innerHeight / 3)}px`);
}

export function updatePinned() {
  pinned.textContent &&= text.textContent;
}

// Of something very tall, the start will do. The margin is what the box may be covering.
function isInSight(element) {
  const { top, height } = element.getBoundingClientRect();
  const floor = innerHeight - parseFloat(getComputedStyle(element).scrollMarginBottom);
  return top > -1 && top + Math.min(height, floor / 2) < floor + 1;
}

// Whatever the player does next takes it away, except scrolling through it.
for (const type of ["keydown", "click", "wheel", "touchmove"]) {
  const unpin = ({ target }) => (type === "click" || target !== pinned) && pinned.replaceChildren();
  addEventListener(type, unpin, { capture: true, passive: true });
}

// The style sheet keeps the rows in sight beside a long answer, and needs their height for that.
new ResizeObserver(() => board.style.setProperty("--height", `${board.offsetHeight}px`)).observe(board);
