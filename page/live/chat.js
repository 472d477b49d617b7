import { h } from "./dom.js";
import { nameOf } from "./narration.js";
import { play } from "./sound.js";
import { requestId } from "./store.js";
import { announce, barButton, button, iconButton, refill, toast } from "./widgets.js";

const PHRASES = ["Good luck!", "Nice shot!", "Good game!"];

/** Beside the match on a wide screen, and over it on a narrow one. */
export class Chat {
  /** @param {import("./match.js").Match} match */
  constructor(match) {
    this.match = match;
    this.log = h("ol", { "aria-label": "Messages", tabindex: 0 });
    this.input = h("input", {
      maxlength: match.server.limits.chat,
      placeholder: "Say something",
      "aria-label": "Message",
      enterkeyhint: "send",
    });
    this.toggle = barButton("chat", "Chat", () => this.setOpen(!this.element.classList.contains("open")));
    this.toggle.classList.add("chat-toggle");
    const send = (/** @type {string} */ text) => match.act("chat", { text, id: requestId() });
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const text = this.input.value.trim();
      this.input.value = "";
      if (text && (await send(text)).isRefused) this.input.value ||= text;
    };
    this.element = h(
      "aside",
      { class: "chat card", "aria-label": "Chat" },
      h(
        "header",
        {},
        h("h2", {}, "Chat"),
        iconButton("close", "Close the chat", () => this.setOpen(false)),
      ),
      this.log,
      h("div", { class: "phrases" }, ...PHRASES.map((phrase) => button(null, phrase, () => send(phrase)))),
      h("form", { class: "row", onsubmit }, this.input, h("button", {}, "Send")),
    );
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.setOpen(false));
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.element.classList.toggle("open", isOpen);
    this.toggle.classList.remove("unread");
    this.toggle.setAttribute("aria-expanded", String(isOpen));
    this.log.scrollTop = this.log.scrollHeight;
    (isOpen ? this.log : this.toggle).focus();
  }

  /** @param {View} view */
  draw(view) {
    const hasListener = this.match.reachesOthers && !view.closed && !view.seats.some((seat) => seat.bot);
    this.element.hidden = this.toggle.hidden = view.you === null || !hasListener;
    const said = view.chat.map(({ by, text }) =>
      h(
        "li",
        { class: by === view.you ? "mine" : null },
        h("span", { class: "spoken" }, `${nameOf(view, by)}: `),
        h("bdi", {}, text),
      ),
    );
    // The view with a line can come just before the answer that takes it out of the outbox.
    const [oldest] = this.match.follower.outbox.actions;
    const lastSaid = view.chat.filter(({ by }) => by === view.you).at(-1);
    const hasArrived = oldest?.kind === "chat" && oldest.version < view.version && oldest.body.text === lastSaid?.text;
    const unsent = this.match
      .pending("chat")
      .slice(hasArrived ? 1 : 0)
      .map(({ text }) => h("li", { class: "mine sending" }, h("bdi", {}, text), h("small", {}, "Sending…")));
    if (refill(this.log, ...said, ...unsent)) this.log.scrollTop = this.log.scrollHeight;
  }

  /** Draws attention to a line that has just come. @param {string} line */
  notify(line) {
    const isVisible = this.element.offsetWidth > 0;
    (isVisible ? announce : toast)(line);
    this.toggle.classList.toggle("unread", !isVisible);
    play("chat");
  }
}
