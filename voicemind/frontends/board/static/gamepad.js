// A gamepad's buttons, as the game's keys. A browser has no events for them, so they are polled.

const POLL_MILLISECONDS = 20;
const PUSHED = 0.6;
const RELEASED = 0.3; // Lower, so that a stick at the edge does not flutter.
// By their numbers in the standard layout.
const BUTTONS = {
  0: "Enter",
  1: "Escape",
  2: "F2",
  3: "F3",
  4: "PageUp",
  5: "PageDown",
  7: " ",
  8: "F1",
  9: "Tab",
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};

const HAT_AXIS = 9;
const HAT_STEP = 2 / 7;

// With no standard layout, the direction pad is among the axes. This gives its x and y.
function directionPad({ mapping, axes }) {
  if (mapping === "standard" || axes.length < 4) return [0, 0];
  if (axes.length !== HAT_AXIS + 1) return axes.slice(-2); // As on Linux.
  // Elsewhere it is one axis, from -1 for up, clockwise to 1. At rest it is higher, or at first 0.
  const hat = axes[HAT_AXIS];
  if (!hat || hat > 1 + HAT_STEP / 2) return [0, 0];
  const angle = (Math.round((hat + 1) / HAT_STEP) * Math.PI) / 4;
  // Squared, so that a diagonal neither pushes nor releases.
  return [Math.sin(angle), -Math.cos(angle)].map((part) => part * Math.abs(part));
}

// How far each arrow is pushed, and whether the push is mostly another way.
function arrows([x = 0, y = 0]) {
  const strongest = Math.max(Math.abs(x), Math.abs(y));
  const amounts = Object.entries({ ArrowLeft: -x, ArrowRight: x, ArrowUp: -y, ArrowDown: y });
  return amounts.map(([key, amount]) => [key, amount, amount < strongest]);
}

// `press` is given a key's name, or nothing for a button that has no key.
export function watchGamepads(press) {
  const held = new Map();
  let timer = null;

  function poll() {
    for (const pad of navigator.getGamepads().filter(Boolean)) {
      const buttons = pad.buttons.map(({ pressed }, number) => [BUTTONS[number], Number(pressed)]);
      const directions = arrows(directionPad(pad));
      [...directions, ...arrows(pad.axes), ...buttons].forEach(([key, amount, isSlant], at) => {
        const input = `${pad.index} ${at}`;
        if (amount < RELEASED) held.set(input, false);
        // An axis that has never been at rest may be a trigger, and not the direction pad.
        if (amount < PUSHED || (held.get(input) ?? at < directions.length)) return;
        held.set(input, true);
        if (document.hasFocus() && !isSlant) press(key);
      });
    }
  }

  addEventListener("gamepadconnected", () => {
    timer ??= setInterval(poll, POLL_MILLISECONDS);
    poll();
  });
}
