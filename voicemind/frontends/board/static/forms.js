// What a button sends, and fields that must not go on showing what the game does not hold.

export function intentOf(button) {
  const intent = JSON.parse(button.dataset.intent);
  for (const field of button.dataset.fields?.split(" ") ?? []) {
    const [slot, name = slot] = field.split("=");
    intent[slot] = String(valueOf(button.form, name));
  }
  return intent;
}

// A number field also takes "04" and "4.0", which the game would not.
function valueOf(form, name) {
  const field = form.elements.namedItem(name);
  return field.type === "number" ? field.valueAsNumber : field.value;
}

// A setting that was refused shows its true value again, and each guess is scored afresh.
export function refreshForms(answered, moved) {
  answered?.closest("form.setting")?.reset();
  if (moved) for (const form of document.querySelectorAll(".task form")) form.reset();
}

// So does a setting that was changed and never sent.
document.addEventListener("focusin", ({ target }) => {
  for (const form of document.querySelectorAll("form.setting")) {
    if (!form.contains(target)) form.reset();
  }
});
