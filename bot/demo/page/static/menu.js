// An open select menu. It lives outside its message, so no update can close or move it.

import { word } from "./connection.js";
import { el, stepThrough } from "./dom.js";
import { drawOption, optionsOf } from "./message.js";

const MARGIN = 8;
const dialog = document.getElementById("menu");
let whenDismissed = () => {};

/** `choose` gets the values. A menu of one answers every pick, even of what was chosen already. */
export function openMenu(anchor, select, choose) {
  const many = select.most > 1 || select.least === 0;
  const chosen = new Set(select.chosen);
  const fits = () => select.least <= chosen.size && chosen.size <= select.most;
  const finish = (values) => {
    dialog.close();
    choose(values);
  };
  const done = el("button.button.primary", { onclick: () => finish([...chosen]), disabled: !fits() }, word("done"));
  let touched = false;

  function pick(value, button) {
    if (!many) return finish([value]);
    if (!chosen.delete(value)) chosen.add(value);
    button.setAttribute("aria-selected", chosen.has(value));
    done.disabled = !fits();
    touched = true;
  }

  const options = optionsOf(select).map((option) => {
    const attributes = { role: "option", "aria-selected": String(chosen.has(option.value)), "data-value": option.value };
    return el("button", { ...attributes, onclick: (event) => pick(option.value, event.currentTarget) }, drawOption(option));
  });
  // As on Discord, clicking away from a menu of many sends what is ticked.
  whenDismissed = () => touched && fits() && choose([...chosen]);
  dialog.replaceChildren(
    el("header", { html: select.placeholder_html }),
    el("div.options", { role: "listbox", "aria-multiselectable": String(many) }, options),
    many ? el("footer", {}, done) : "",
  );
  dialog.showModal();
  place(anchor.getBoundingClientRect());
}

/** Below its control if there is room, else above, and always on screen. At phone width, the style sheet overrides this. */
function place(anchor) {
  dialog.style.setProperty("--width", `${anchor.width}px`);
  const height = dialog.offsetHeight;
  const wanted = anchor.bottom + height + MARGIN <= innerHeight ? anchor.bottom + 4 : anchor.top - height - 4;
  dialog.style.setProperty("--left", `${anchor.left}px`);
  dialog.style.setProperty("--top", `${Math.max(MARGIN, Math.min(wanted, innerHeight - height - MARGIN))}px`);
}

dialog.addEventListener("click", (event) => {
  // The second half of a double click on the control lands here, and must not shut what the first half opened.
  if (event.target !== dialog || event.detail > 1) return;
  dialog.close();
  whenDismissed();
});

dialog.addEventListener("keydown", (event) => {
  const options = [...dialog.querySelectorAll("[role=option]")];
  options[stepThrough(event, options.indexOf(document.activeElement), options.length)]?.focus();
});
