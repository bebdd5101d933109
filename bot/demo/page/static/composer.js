// The box under a pane, where slash commands are typed.

import { act, state, word } from "./connection.js";
import { el, stepThrough } from "./dom.js";
import { drawForm } from "./form.js";

const FIRST_OPTION = /\s+(?=[^\s:]+:)/;

export class Composer {
  constructor(root, pane) {
    this.pane = pane;
    this.popup = el("div.popup");
    this.input = el("input", {
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      oninput: () => this.list(),
      onclick: () => this.list(),
      onkeydown: (event) => this.key(event),
    });
    this.slash = el("button.slash", { onclick: () => (this.popup.firstChild ? this.close() : this.list()) }, "/");
    root.append(this.popup, el("div.box", {}, this.slash, this.input));
    // A half-filled form survives a click elsewhere; a mere list does not.
    document.addEventListener("click", (event) => {
      if (!event.composedPath().includes(root) && this.popup.querySelector(".commands")) this.close();
    });
  }

  get commands() {
    return state.commands[this.pane.kind];
  }

  label() {
    this.input.placeholder = this.input.ariaLabel = word("type-here");
    this.slash.ariaLabel = word("commands");
  }

  close() {
    this.popup.replaceChildren();
  }

  list() {
    const typed = this.input.value.replace(/^\//, "").split(FIRST_OPTION)[0].trim().toLowerCase();
    const rank = (command) => {
      const names = [command.label, command.name].map((name) => name.toLowerCase());
      const tests = [(name) => name === typed, (name) => name.startsWith(typed), (name) => name.includes(typed)];
      return tests.findIndex((test) => names.some(test));
    };
    this.matches = this.commands.filter((command) => rank(command) >= 0);
    this.matches.sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label));
    const rows = this.matches.map((command) =>
      el("button", { role: "option", onclick: () => this.begin(command) }, el("b", {}, `/${command.label}`), el("small", {}, command.note)),
    );
    this.popup.replaceChildren(el("div.commands", { role: "listbox" }, rows.length ? rows : el("p.muted", {}, word(this.commands.length ? "no-command" : "no-apps"))));
    this.highlight(0);
  }

  highlight(index) {
    this.highlighted = index;
    const rows = this.popup.querySelectorAll(".commands [role=option]");
    rows.forEach((row, number) => row.setAttribute("aria-selected", number === index));
    rows[index]?.scrollIntoView({ block: "nearest" });
  }

  key(event) {
    if (event.key === "Escape") return this.close();
    if (!this.popup.querySelector(".commands")) return event.key === "Enter" && this.list();
    const next = stepThrough(event, this.highlighted, this.matches.length);
    if (next !== null) this.highlight(next);
    else if (event.key === "Enter" && this.matches.length) {
      event.preventDefault();
      this.begin(this.matches[this.highlighted]);
    }
  }

  /** By its English name, as a mention or the guide gives it. With options, it is sent at once. */
  open(name, options = null) {
    const command = this.commands.find((one) => one.name === name || one.label === name);
    if (command) return options ? this.send(command, options) : this.begin(command);
    this.input.value = `/${name}`;
    this.list();
  }

  /** Options typed after the name, as in `/play game: Mascotas`, are filled in, and sent if they are enough. */
  begin(command) {
    const typed = this.typedOptions(command);
    this.input.value = "";
    if (!command.fields.length) return this.send(command, {});
    const about = { channel: this.pane.channelId, name: command.name };
    const form = drawForm({
      title: `/${command.label}`,
      note: command.note,
      fields: command.fields.map((field) => ({ ...field, value: typed[field.label] ?? typed[field.name] })),
      fold: true,
      send: (options) => this.send(command, options),
      cancel: () => this.close(),
      suggest: async (field, typed, options) => (await act("suggest", { ...about, option: field.name, typed, options }))?.choices ?? [],
    });
    this.popup.replaceChildren(form);
    form.querySelector("input, select").focus();
    const understood = [...form.elements].filter((input) => input.name && input.value).length;
    if (understood && understood === Object.keys(typed).length && form.checkValidity()) form.requestSubmit();
  }

  typedOptions(command) {
    const names = command.fields.flatMap((field) => [field.label, field.name]).join("|");
    const [, ...pieces] = names ? this.input.value.split(new RegExp(`\\s(${names}):`)) : [];
    const typed = {};
    for (let at = 0; at < pieces.length; at += 2) typed[pieces[at]] = pieces[at + 1].trim();
    return typed;
  }

  async send(command, options) {
    const form = this.popup.querySelector("form");
    this.close();
    this.pane.toBottom();
    const sent = await act("command", { channel: this.pane.channelId, name: command.name, options });
    if (!sent && form && !this.popup.firstChild) this.popup.append(form); // Nothing typed is lost.
  }
}
