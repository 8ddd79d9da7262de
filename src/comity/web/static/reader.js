// Moving between a result and its document, by pointer and by keyboard.

import { copy } from "./status.js";

export class Reader {
  /** The link last followed, to which Escape returns. */
  #origin = null;
  /** A highlight made for that link alone. */
  #extraMark = null;
  /** What is shown, before any replacements. */
  #html = null;

  /**
   * `on` has `error`; `open(index)`, for an item of a digest; `leave()`, called before the result
   * is scrolled out of sight; and `back()`, which says whether it has undone that.
   */
  constructor(root, on) {
    this.root = root;
    this.on = on;
    root.addEventListener("click", (event) => this.#click(event).catch(on.error));
    root.addEventListener("keydown", (event) => this.#key(event));
  }

  /** `html` is the server's, which has escaped every word of the document. */
  show({ html, replacements, notes = [], places = [] }, { keepPlace = false } = {}) {
    const scrolled = this.scrollers().map((pane) => (keepPlace ? pane.scrollTop : 0));
    this.#origin = this.#extraMark = null;
    if (!replacements || html !== this.#html) this.root.innerHTML = this.#html = html;
    if (replacements) this.#replace(replacements);
    const lines = notes.map((note) => element("p", "note", note));
    this.root.querySelector(".summary > header, .digest > h1").after(...lines);
    for (const item of this.root.querySelectorAll("li[data-quote]")) {
      const button = element("button", "cite", "Copy");
      button.title = button.ariaLabel = "Copy with citation";
      item.append(button);
    }
    this.root.querySelectorAll(".digest section h3").forEach((heading, index) => {
      if (!places[index]) return;
      const button = element("button", "open", "Open");
      Object.assign(button, { value: index, ariaLabel: `Open ${heading.textContent}` });
      heading.before(button);
    });
    // Another site opens beside this tab, whose work would otherwise be lost.
    for (const link of this.root.querySelectorAll("a:not([href^='#'])")) {
      Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
    }
    this.scrollers().forEach((pane, index) => (pane.scrollTop = scrolled[index] ?? 0));
  }

  focus() {
    focusOn(this.root.querySelector("h1"));
    scrollTo(0, 0);
  }

  /** Put the keyboard back on the link last followed. */
  focusOrigin() {
    this.#origin?.focus({ preventScroll: true });
  }

  clear() {
    this.root.replaceChildren();
    this.#origin = this.#extraMark = this.#html = null;
  }

  scrollers() {
    return [this.root, ...this.root.querySelectorAll(".summary, .source")];
  }

  /** Put in another result and its highlights. The rest of the document is not laid out again. */
  #replace(html) {
    for (const mark of this.root.querySelectorAll("mark")) mark.replaceWith(...mark.childNodes);
    for (const old of this.root.querySelectorAll(".cited, .current")) {
      old.classList.remove("cited", "current");
    }
    const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
    for (const part of [...content.children]) this.root.querySelector(`#${part.id}`).replaceWith(part);
  }

  async #click(event) {
    const control = event.target.closest("a[href^='#'], button, .digest h3");
    if (!control) return;
    event.preventDefault();
    if (control.matches(".cite")) {
      await copy(control.closest("li").dataset.quote, "Copied with its citation");
    } else if (control.matches(".digest section *")) {
      const button = control.closest("section").querySelector(".open");
      if (button) await this.on.open(Number(button.value));
    } else if (control.matches(".back")) {
      this.#return();
    } else {
      if (!this.#sideBySide()) this.on.leave();
      this.#follow(control, { focus: true });
    }
  }

  #key(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") {
      this.#return();
    } else if (step && event.target.matches(".summary a")) {
      const links = [...this.root.querySelectorAll(".summary a")].filter(
        (link) => !link.closest("details:not([open])"),
      );
      const next = links[links.indexOf(event.target) + step];
      if (!next) return;
      event.preventDefault();
      next.focus();
      if (this.#sideBySide() && !next.target) this.#follow(next, { focus: false });
    }
  }

  #sideBySide() {
    return getComputedStyle(this.root.firstElementChild).display === "grid";
  }

  #follow(link, { focus }) {
    this.#extraMark?.replaceWith(...this.#extraMark.childNodes);
    for (const old of this.root.querySelectorAll(".current")) old.classList.remove("current");
    const anchor = this.root.querySelector(link.hash);
    const quoted = link.matches("[data-quote] a") && link.querySelector(".words");
    this.#extraMark = quoted ? markWords(anchor, quoted.textContent) : null;
    const target = this.#extraMark ?? anchor;
    link.closest("li")?.classList.add("current");
    target.classList.add("current");
    this.#origin = link;
    target.scrollIntoView({ block: "start" });
    if (focus) focusOn(target);
  }

  #return() {
    if (!this.#origin) return this.focus();
    if (this.on.back()) return;
    this.focusOrigin();
    this.#origin.scrollIntoView({ block: this.#sideBySide() ? "nearest" : "center" });
  }
}

function element(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
}

function focusOn(target) {
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Highlight `words` within a paragraph or a longer highlight, unless they have their own. */
function markWords(anchor, words) {
  if (anchor.matches("mark") && anchor.textContent === words) return null;
  anchor.normalize();
  const texts = document.createTreeWalker(anchor, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const start = texts.currentNode.data.indexOf(words);
    if (start < 0) continue;
    const range = new Range();
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + words.length);
    const mark = document.createElement("mark");
    range.surroundContents(mark);
    return mark;
  }
  return null;
}
