// One message, drawn.

import { listed, state, word } from "./connection.js";
import { el, emoji } from "./dom.js";
import { writeTimes } from "./times.js";

export const botAvatar = () => el("span.avatar.bot", {}, emoji("🐶"));

export function drawMessage(message) {
  const thread = state.channels.find((channel) => channel.id === message.id);
  const inChannel = !state.messages[state.dm].includes(message);
  const item = el(
    "li.message",
    {
      "data-message": message.id,
      "data-version": message.version,
      "data-ephemeral": message.ephemeral,
      "data-pinged": message.pinged.includes(state.viewer),
    },
    botAvatar(),
    el("div.byline", {}, el("b", {}, "Pawlor"), el("span.app", {}, word("app")), el("time", { "data-at": message.at, "data-style": "t" })),
    el("div.text", { html: message.html }, message.thinking && el("i.muted", {}, word("thinking"))),
    el("div.attached", {}, message.files.map(drawFile), message.embeds.map(drawEmbed)),
    el("div.rows", {}, message.rows.map((row) => el("div.row", {}, row.map((control) => drawControl(control, inChannel))))),
    thread && el("button.thread", { "data-go": thread.id }, el("b", {}, thread.name), el("span", {}, `${word("thread")} ›`)),
    message.ephemeral && el("div.private", {}, `${word("only-you")} · `, el("button.link", { "data-dismiss": true }, word("dismiss"))),
  );
  writeTimes(item);
  writeCommands(item);
  return item;
}

/** A mention holds the command's own name, and is shown in the reader's language. */
function writeCommands(root) {
  for (const mention of root.querySelectorAll("[data-command]")) {
    const name = mention.dataset.command;
    mention.textContent = `/${state.command_labels[name] ?? name}`;
  }
}

function drawEmbed(embed) {
  const box = el(
    "div.embed",
    {},
    embed.title_html && el("div.title", { html: embed.title_html }),
    embed.html && el("div.description", { html: embed.html }),
    embed.picture && drawFile(embed.picture),
    embed.footer_html && el("div.footer", { html: embed.footer_html }),
  );
  box.style.borderLeftColor = embed.colour;
  return box;
}

function drawFile({ url, name, bytes, alt, width, height }) {
  if (width) return el("img.picture", { src: url, alt, title: alt, width, height });
  const size = new Intl.NumberFormat(state.language, { style: "unit", unit: "kilobyte", maximumFractionDigits: 1 });
  return el(
    "a.file",
    { href: url, download: name },
    emoji("📄"),
    el("span", {}, el("b", {}, name), el("small", {}, `${size.format(bytes / 1000)} · ${word("download")}`)),
  );
}

function drawControl(control, inChannel) {
  // A DM may repeat the lobby's button, and only one should beckon.
  const pointedAt = Boolean(inChannel && state.step.point_at && control.id?.startsWith(state.step.point_at));
  const common = { "data-control": control.id, "data-pointed-at": pointedAt, disabled: control.disabled };
  if (control.kind === "select") {
    const chosen = optionsOf(control).filter((option) => control.chosen.includes(option.value));
    const shown = chosen.length ? chosen.map(drawOption) : el("span.muted", { html: control.placeholder_html || null }, !control.placeholder_html && word("choose"));
    return el("button.select", { ...common, "aria-haspopup": "listbox" }, el("span.chosen", {}, shown));
  }
  const face = [control.emoji_html && el("span", { html: control.emoji_html, "aria-hidden": "true" }), el("span", { html: control.label_html })];
  if (control.link) return el("a.button.secondary.outward", control.disabled ? {} : control.link, face);
  return el(`button.button.${control.style}`, common, face);
}

export const optionsOf = (select) => listed(select.source) ?? select.options;

export function drawOption(option) {
  return el(
    "span.option",
    {},
    option.emoji_html && el("span", { html: option.emoji_html, "aria-hidden": "true" }),
    el("span", {}, el("span", { html: option.label_html }, option.label), option.note_html && el("small", { html: option.note_html })),
  );
}
