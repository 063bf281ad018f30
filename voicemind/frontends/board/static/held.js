// A held key is one press. Only the browser's own moving and deleting may repeat.

const MAY_REPEAT = /^(Arrow.*|Page.*|Home|End|Tab|Backspace|Delete)$/;

// Without this, a held Enter would press each button that the focus comes to.
addEventListener(
  "keydown",
  (event) => {
    if (!event.repeat || event.ctrlKey || event.metaKey || MAY_REPEAT.test(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);
