// A form, for a slash command's options or for a modal.

import { act, listed, toast, word } from "./connection.js";
import { el, stepThrough } from "./dom.js";

const LARGEST_UPLOAD = 10 * 1024 * 1024;
const FOLD_ABOVE = 4; // With more fields than this, the optional ones are folded away.
const TYPING_MS = 120;

/** `send` gets the filled-in values by name. `suggest`, if given, resolves to choices for a field, what is typed and those values. */
export function drawForm({ title, note, fields, send, cancel, suggest, fold = false }) {
  const inputs = new Map(fields.map((field) => [field, drawInput(field)]));
  const row = (field) =>
    el(
      "div.field",
      {},
      el("label", {}, el("b", { "data-required": field.required }, field.label), el("small", {}, field.note), inputs.get(field)),
      field.suggests && drawSuggestions(inputs.get(field), (typed) => suggest(field, typed, filledIn())),
    );
  const folded = fold && fields.length > FOLD_ABOVE && fields[0].required ? fields.filter((field) => !field.required && !field.value) : [];

  /** Without uploads, which have to be read first. */
  function filledIn() {
    const filled = [...inputs].filter(([, input]) => input.value && !input.files);
    return Object.fromEntries(filled.map(([field, input]) => [field.name, input.dataset.value ?? input.value]));
  }

  async function onsubmit(event) {
    event.preventDefault();
    const values = filledIn();
    for (const [field, input] of inputs) {
      if (input.files?.[0]?.size > LARGEST_UPLOAD) return toast(word("too-large"));
      if (input.files?.[0]) values[field.name] = await read(input.files[0]);
    }
    send(values);
  }

  return el(
    "form.form",
    { onsubmit, onkeydown: (event) => event.key === "Escape" && cancel() },
    el("header", {}, el("b", {}, title), el("small", {}, note)),
    el(
      "div.fields",
      {},
      fields.filter((field) => !folded.includes(field)).map(row),
      folded.length > 0 && el("details", {}, el("summary", {}, word("more-options")), folded.map(row)),
    ),
    el(
      "footer",
      {},
      el("button.button.secondary", { type: "button", onclick: cancel }, word("cancel")),
      el("button.button.primary", { type: "submit" }, word("send")),
    ),
  );
}

function choicesOf(field) {
  if (field.kind === "boolean") return [{ label: word("yes"), value: "true" }, { label: word("no"), value: "false" }];
  return field.choices.length ? field.choices : listed(field.kind);
}

function drawInput(field) {
  const { name, kind, required, min, max, minlength, maxlength, value = "" } = field;
  const choices = choicesOf(field);
  if (choices) {
    const plain = (text) => text.replace(/^[@#]/, "").toLowerCase();
    const isTyped = (choice) => [choice.value, choice.label].map(plain).includes(plain(value));
    const options = choices.map((choice) => el("option", { value: choice.value, selected: isTyped(choice) }, choice.label));
    return el("select", { name, required }, el("option", { value: "" }), options);
  }
  if (kind === "file") return el("input", { name, required, type: "file" });
  if (kind === "paragraph") return el("textarea", { name, required, minlength, maxlength, rows: 4 }, value);
  const type = kind === "text" || field.suggests ? "text" : "number";
  const step = kind === "number" ? "any" : null;
  return el("input", { name, required, type, step, min, max, minlength, maxlength, value, autocomplete: "off" });
}

/** The input shows a picked choice's label, and keeps its value until something else is typed. */
function drawSuggestions(input, ask) {
  const list = el("div.suggestions", { role: "listbox" });
  let timer;
  let latest = 0;

  function pick(choice) {
    latest += 1;
    input.value = choice.label;
    input.dataset.value = choice.value;
    list.replaceChildren();
    input.focus();
  }

  async function refresh() {
    const number = ++latest;
    const choices = await ask(input.value);
    if (number !== latest) return;
    list.replaceChildren(...choices.map((choice) => el("button", { type: "button", role: "option", html: choice.label_html, onclick: () => pick(choice) })));
  }

  input.addEventListener("focus", () => "value" in input.dataset || refresh());
  input.addEventListener("input", () => {
    delete input.dataset.value;
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_MS);
  });
  for (const source of [input, list]) {
    source.addEventListener("keydown", (event) => {
      const options = [...list.children];
      options[stepThrough(event, options.indexOf(document.activeElement), options.length)]?.focus();
    });
  }
  return list;
}

function read(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

document.addEventListener("modal", ({ detail: modal }) => {
  const dialog = document.getElementById("modal");

  async function send(values) {
    // A text field that has been emptied must be sent as such, or it would keep what it was opened with.
    const emptied = Object.fromEntries(modal.fields.filter((field) => !field.choices.length).map((field) => [field.name, ""]));
    if (await act("submit", { opened_by: modal.opened_by, fields: { ...emptied, ...values } })) dialog.close();
  }

  dialog.replaceChildren(drawForm({ ...modal, send, cancel: () => dialog.close() }));
  dialog.showModal();
});
