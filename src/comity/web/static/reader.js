// Moving between a result and its document, by pointer and by keyboard.

import { copy } from "./status.js";

export class Reader {
  /** The link last followed, to which Escape returns. */
  #origin = null;

  constructor(root, complain) {
    this.root = root;
    root.addEventListener("click", (event) => this.#click(event).catch(complain));
    root.addEventListener("keydown", (event) => this.#key(event));
  }

  /** `html` is the server's, which has escaped every word of the document. */
  show(html, { keepPlace }) {
    const places = this.#panes().map((pane) => pane.scrollTop);
    this.root.innerHTML = html;
    this.#origin = null;
    if (keepPlace) this.#panes().forEach((pane, index) => (pane.scrollTop = places[index]));
    for (const item of this.root.querySelectorAll("li[data-quote]")) {
      const button = document.createElement("button");
      button.className = "cite";
      button.textContent = "Copy";
      button.title = button.ariaLabel = "Copy with citation";
      item.append(button);
    }
  }

  focus() {
    const title = this.root.querySelector("h1");
    title.tabIndex = -1;
    title.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  clear() {
    this.root.replaceChildren();
    this.#origin = null;
  }

  #panes() {
    return [...this.root.querySelectorAll(".summary, .source")];
  }

  async #click(event) {
    const control = event.target.closest("a, .cite");
    if (!control) return;
    event.preventDefault();
    if (control.matches(".cite")) {
      await copy(control.closest("li").dataset.quote, "Copied with its citation");
    } else if (control.matches(".back")) {
      this.#return();
    } else {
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
      if (this.#sideBySide()) this.#follow(next, { focus: false });
    }
  }

  #sideBySide() {
    return getComputedStyle(this.root.querySelector(".case")).display === "grid";
  }

  #follow(link, { focus }) {
    const target = this.root.querySelector(link.hash);
    for (const old of this.root.querySelectorAll(".current")) old.classList.remove("current");
    link.closest("li").classList.add("current");
    target.classList.add("current");
    this.#origin = link;
    target.scrollIntoView({ block: "start" });
    if (focus) {
      target.tabIndex = -1;
      target.focus({ preventScroll: true });
    }
  }

  #return() {
    if (!this.#origin) return this.focus();
    this.#origin.focus({ preventScroll: true });
    this.#origin.scrollIntoView({ block: this.#sideBySide() ? "nearest" : "center" });
  }
}
