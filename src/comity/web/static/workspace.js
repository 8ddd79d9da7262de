// One job's tab: a form that takes a document, then a toolbar above the result.

import { Reader } from "./reader.js";
import * as server from "./server.js";
import { announce, copy } from "./status.js";

// Each press of an arrow key changes a control, and only the last is worth a request.
const SETTLE_MS = 250;

export class Workspace {
  #maxBytes = Infinity;
  /** The file last given, until text takes its place. */
  #file = null;
  /** What is on the screen: the `fields` that made it, and its `text`. */
  #shown = null;
  #request = null;
  #timer = null;

  constructor(panel) {
    this.panel = panel;
    this.job = panel.id;
    this.intake = panel.querySelector(".intake");
    this.toolbar = panel.querySelector(".toolbar");
    this.options = panel.querySelector(".options");
    this.problem = panel.querySelector(".problem");
    this.reader = new Reader(panel.querySelector(".result"), (error) => this.complain(error));
    this.#wireIntake();
    this.#wireMenu(panel.querySelector(".menu"));
    if (this.options) this.#wireOptions();
    this.#wireButtons({
      sample: () => this.#trySample(),
      copy: () => copy(this.#shown.text, "Copied, each quotation with its citation"),
      download: ({ value }) => server.download(this.job, this.#shown.fields, value),
      print: () => print(),
      edit: () => this.#edit(),
      clear: () => this.#clear(),
    });
  }

  /** Offer what this server can do. */
  offer({ methods, downloads, max_bytes }) {
    this.#maxBytes = max_bytes;
    const choices = Object.entries(methods).map(([method, name]) => new Option(name, method));
    this.options?.elements.method.replaceChildren(...choices);
    for (const [format, name] of Object.entries(downloads)) {
      const button = document.createElement("button");
      Object.assign(button, { textContent: name, value: format }).dataset.action = "download";
      this.panel.querySelector(".menu > div").append(button);
    }
  }

  complain(error) {
    this.problem.textContent = error.message;
    this.problem.scrollIntoView({ block: "nearest" });
  }

  async takeFiles([file, ...others]) {
    try {
      if (others.length) throw new Error("Drop one file at a time. The command line takes folders.");
      if (file.size > this.#maxBytes) {
        throw new Error(
          `${file.name}: it is over ${this.#maxBytes / 1e6} MB, this server's limit. ` +
            "Start the server with a higher --max-size, or use the command line.",
        );
      }
      // A copy, since a browser will not send a file again once it has been saved or moved.
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Error(`${file.name}: it cannot be opened. Give a file, not a folder.`);
      });
      this.#setFile(new File([bytes], file.name));
      await this.#submit();
    } catch (error) {
      this.complain(error);
    }
  }

  #wireIntake() {
    const { file, text } = this.intake.elements;
    file.addEventListener("change", () => {
      this.takeFiles([...file.files]);
      file.value = "";
    });
    text.addEventListener("input", () => this.#setFile(null));
    this.intake.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.intake.requestSubmit();
    });
    this.intake.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  #wireOptions() {
    const slider = this.options.querySelector("[type=range]");
    const { words } = this.options.elements;
    slider.addEventListener("input", () => (words.value = slider.value));
    words.addEventListener("input", () => (slider.value = words.value));
    this.options.addEventListener("submit", (event) => event.preventDefault());
    this.options.addEventListener("change", () => {
      clearTimeout(this.#timer);
      if (!this.options.reportValidity()) return;
      const again = () => this.#run({ ...this.#shown.fields, ...this.#chosen() }, { fresh: false });
      this.#timer = setTimeout(again, SETTLE_MS);
    });
  }

  #wireMenu(menu) {
    const close = () => {
      menu.open = false;
      menu.firstElementChild.focus();
    };
    menu.lastElementChild.addEventListener("click", close);
    menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    for (const type of ["click", "focusin"]) {
      document.addEventListener(type, ({ target }) => (menu.open &&= menu.contains(target)));
    }
  }

  #wireButtons(actions) {
    this.panel.addEventListener("click", async ({ target }) => {
      const button = target.closest("[data-action]");
      try {
        if (button) await actions[button.dataset.action](button);
      } catch (error) {
        this.complain(error);
      }
    });
  }

  #setFile(file) {
    this.#file = file;
    this.intake.querySelector(".drop").dataset.file = file?.name ?? "";
  }

  #chosen() {
    const valid = this.options?.checkValidity();
    return valid ? Object.fromEntries(new FormData(this.options)) : {};
  }

  async #trySample() {
    const { sample } = this.panel.dataset;
    const { text } = this.intake.elements;
    text.value = await server.sample(sample);
    this.#setFile(null);
    await this.#submit(this.panel.dataset.sampleName);
  }

  async #submit(id = this.panel.dataset.name) {
    const { text, provisions } = this.intake.elements;
    if (!this.#file && !text.value.trim()) {
      this.complain(new Error("Give a file, or paste some text."));
      return text.focus();
    }
    const fields = this.#file ? { file: this.#file } : { id, text: text.value };
    if (provisions?.value.trim()) fields.provisions = provisions.value;
    await this.#run({ ...fields, ...this.#chosen() }, { fresh: true });
  }

  /** Show the result for `fields`. A later run cancels an earlier one. */
  async #run(fields, { fresh }) {
    this.#cancel();
    const request = (this.#request = new AbortController());
    this.problem.textContent = "";
    this.panel.ariaBusy = "true";
    try {
      const { html, text } = await server.view(this.job, fields, request.signal);
      this.#shown = { fields, text };
      this.#turnTo({ result: true });
      this.reader.show(html, { keepPlace: !fresh });
      if (fresh) this.reader.focus();
      else announce("The brief is updated");
    } catch (error) {
      if (request.signal.aborted) return;
      // The last document's result must not pass for that of the one that was refused.
      if (fresh) this.#edit();
      this.#restoreOptions(fresh);
      this.complain(error);
    }
    this.panel.ariaBusy = "false";
  }

  /** Set the controls to what is on the screen, and not to what was refused. */
  #restoreOptions(fresh) {
    if (!this.options) return;
    this.options.reset();
    if (fresh) return;
    for (const control of this.options.querySelectorAll("[name]")) {
      control.value = this.#shown.fields[control.name] ?? control.value;
      control.dispatchEvent(new Event("input"));
    }
  }

  #cancel() {
    clearTimeout(this.#timer);
    this.#request?.abort();
    this.panel.ariaBusy = "false";
  }

  #turnTo({ result }) {
    this.intake.hidden = result;
    this.toolbar.hidden = !result;
  }

  #edit() {
    this.#cancel();
    this.#shown = null;
    this.reader.clear();
    this.problem.textContent = "";
    this.#turnTo({ result: false });
    // Provisions outlast the facts, and must not apply unseen to the next ones.
    const { provisions } = this.intake.elements;
    if (provisions?.value) provisions.closest("details").open = true;
    this.intake.elements[0].focus();
  }

  #clear() {
    this.intake.elements.text.value = "";
    this.#setFile(null);
    this.#edit();
  }
}
