// A column of messages: a channel, a thread or the group chat on one side, the DMs on the other.

import { Composer } from "./composer.js";
import { act, state, toast, word } from "./connection.js";
import { morph } from "./dom.js";
import { openMenu } from "./menu.js";
import { drawMessage } from "./message.js";

const NEAR_BOTTOM = 60;
const WHEN_EMPTY = { channel: "channel-empty", chat: "chat-empty", dm: "dms-empty" };

export class Pane {
  constructor(name) {
    this.name = name;
    this.root = document.getElementById(name);
    this.header = this.root.querySelector("header");
    this.scroller = this.root.querySelector(".scroller");
    this.list = this.root.querySelector(".messages");
    this.composer = new Composer(this.root.querySelector(".composer"), this);
    this.drawn = new Map(); // By id: each message's element, and what it was drawn from.
    this.following = true; // Whether the reader is at the bottom, and so wants to stay there.
    this.list.addEventListener("click", (event) => this.click(event));
    this.scroller.addEventListener("scroll", () => this.noteScroll());
    const resized = new ResizeObserver(() => this.following && this.toBottom());
    [this.list, this.scroller].forEach((node) => resized.observe(node));
  }

  get isVisible() {
    return this.root.offsetParent !== null;
  }

  /** "channel", "chat" or "dm". */
  get kind() {
    return this.channelId === state.chat?.id ? "chat" : this.name;
  }

  noteScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM) this.following = true;
    else if (scrollTop < this.lastScrollTop) this.following = false;
    this.lastScrollTop = scrollTop;
  }

  toBottom() {
    this.following = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.lastScrollTop = this.scroller.scrollTop;
  }

  draw(channelId) {
    const place = `${state.viewer} ${channelId}`;
    if (place !== this.place) {
      this.composer.close();
      this.following = true;
    }
    [this.place, this.channelId] = [place, channelId];
    const messages = state.messages[channelId];
    const ids = new Set(messages.map((message) => message.id));
    for (const [id, { node }] of this.drawn) {
      if (!ids.has(id)) {
        node.remove();
        this.drawn.delete(id);
      }
    }
    const surroundings = [state.viewer, state.language, state.step.point_at, state.channels.length].join();
    let previous = null;
    for (const message of messages) {
      const stamp = `${message.version} ${surroundings}`;
      let { node, stamp: oldStamp } = this.drawn.get(message.id) ?? {};
      if (!node) this.list.insertBefore((node = drawMessage(message)), previous ? previous.nextSibling : this.list.firstChild);
      else if (stamp !== oldStamp) morph(node, drawMessage(message));
      this.drawn.set(message.id, { node, stamp, message });
      previous = node;
    }
    this.list.dataset.empty = word(WHEN_EMPTY[this.kind]);
    this.composer.label();
    if (this.following) this.toBottom();
  }

  reveal(messageId) {
    const node = this.drawn.get(messageId)?.node;
    if (!node) return toast(word("gone"));
    this.following = node === this.list.lastChild;
    node.scrollIntoView({ block: "end" });
    node.animate([{ backgroundColor: "#f4a26140" }, {}], 1200);
  }

  click(event) {
    const target = event.target.closest("[data-control], [data-dismiss], [data-command]");
    if (!target) return;
    event.preventDefault();
    if (target.dataset.command) return this.composer.open(target.dataset.command);
    const { message } = this.drawn.get(target.closest(".message").dataset.message);
    if ("dismiss" in target.dataset) return act("dismiss", { message: message.id });
    const control = message.rows.flat().find((one) => one.id === target.dataset.control);
    const about = { message: message.id, version: message.version, control: control.id };
    if (control.kind === "select") openMenu(target, control, (values) => this.use("choose", { ...about, values }));
    else this.use("click", about);
  }

  /** An answer that only you can see comes at the bottom, which may be far from the button. */
  async use(action, details) {
    const outcome = await act(action, details);
    if (outcome?.replied) this.toBottom();
  }
}
