// Building elements, and changing what is on the page without replacing it.

/** Children that are strings stay text. Only `html` is parsed, and only what the server has escaped goes in it. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name === "html") node.innerHTML = value;
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const emoji = (character) => el("img.emoji", { src: `/emoji/${encodeURIComponent(character)}`, alt: "" });

/** Make `parent` hold `children`, keeping the elements it has, and with them the focus and any press under way. */
export function patch(parent, children) {
  const wanted = children.flat().filter(Boolean);
  const present = [...parent.childNodes];
  present.slice(wanted.length).forEach((node) => node.remove());
  wanted.forEach((node, index) => (present[index] ? morph(present[index], node) : parent.append(node)));
}

export function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value; // The content security policy forbids the attribute.
    else old.setAttribute(name, value);
  }
  patch(old, [...fresh.childNodes]);
}

/** Move the focus or a highlight through a list with the arrow keys. Returns the new index, or null for other keys. */
export function stepThrough(event, index, length) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !length) return null;
  event.preventDefault();
  return index < 0 && step < 0 ? length - 1 : (index + step + length) % length;
}
