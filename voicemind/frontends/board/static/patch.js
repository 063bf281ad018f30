// Makes an element's children match a list of nodes from the game. A node is text, or
// [tag, attributes, children]. What is already right is left alone, and so keeps its focus.

const SVG = "http://www.w3.org/2000/svg";

export function patch(parent, nodes) {
  const old = [...parent.childNodes].filter((child) => child.dataset?.guest === undefined);
  let last = null;
  for (const node of nodes) {
    const at = find(old, node);
    for (const gone of old.splice(0, Math.max(at, 0))) gone.remove();
    const child = at < 0 ? create(parent, node) : old.shift();
    update(child, node);
    if (at < 0) parent.insertBefore(child, last ? last.nextSibling : parent.firstChild);
    last = child;
  }
  for (const gone of old) gone.remove();
}

// A node with an id or an intent of its own is sought further on. Any other must be next.
function find(old, node) {
  if (typeof node === "string") return old[0] instanceof Text ? 0 : -1;
  const [tag, attributes] = node;
  const key = attributes.id ?? attributes["data-intent"];
  const fits = (child) =>
    child?.localName === tag &&
    (child.id || child.dataset.intent) === key &&
    child.getAttribute("class") === (attributes.class ?? null);
  if (key) return old.findIndex(fits);
  return fits(old[0]) ? 0 : -1;
}

function create(parent, node) {
  if (typeof node === "string") return new Text();
  const [tag] = node;
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(child, node) {
  if (typeof node === "string") {
    if (child.data !== node) child.data = node;
    return;
  }
  const [, attributes, children] = node;
  for (const name of child.getAttributeNames()) {
    if (!(name in attributes) && name !== "open") child.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (child.getAttribute(name) === value) continue;
    child.setAttribute(name, value);
    // A field that the player has touched no longer follows its attributes.
    if (name === "value") child.value = value;
    if (name === "selected") child.selected = true;
  }
  patch(child, children);
}
