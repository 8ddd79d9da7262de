// One job's tab: a form that takes documents, then a toolbar above the result.
//
// A "view" is a result: the server's `reply`, the `documents` and `options` that it was made from
// and, if it was opened from one, its `digest`. A "place" is what an entry of the history shows: a
// draft, with a view of it or else its form.

import { Activity } from "./activity.js";
import { copyFiles, onFilesChosen } from "./files.js";
import { backIf, visit } from "./history.js";
import { Draft, Intake } from "./intake.js";
import { Options, requestFields } from "./options.js";
import { Reader } from "./reader.js";
import * as server from "./server.js";
import { announce, copy } from "./status.js";

const UNUSABLE_DOCUMENT = 422;

export class Workspace {
  #maxBytes = Infinity;
  #view = null;
  /** The place that Undo returns to. */
  #setAside = null;

  constructor(panel) {
    this.panel = panel;
    this.job = panel.id;
    this.toolbar = panel.querySelector(".toolbar");
    this.activity = new Activity(panel);
    this.intake = new Intake(panel.querySelector(".intake"));
    this.options = new Options(panel, () => this.#update());
    this.reader = new Reader(panel.querySelector(".result"), {
      error: (error) => this.activity.complain(error),
      open: (index) => this.#open(index),
      leave: () => visit({ ...this.place(), within: true }),
      back: () => backIf(({ view, within }) => view === this.#view && !within),
    });
    this.#wireForms();
    wireMenu(panel.querySelector(".menu"));
    this.#wireButtons({
      sample: () => this.#trySample(),
      copy: async () => copy((await this.#upToDate()).reply.text, "Copied, with citations"),
      download: ({ value }) => this.#download(value),
      print: () => this.#upToDate().then(() => print()),
      edit: () => this.#go({ view: null }),
      digest: () => this.#toDigest(),
      clear: () => this.#startAnother(),
      undo: () => this.#go(this.#setAside),
      cancel: () => this.#cancel(),
    });
  }

  /** Offer what this server can do. */
  offer(offered) {
    this.#maxBytes = offered.max_bytes;
    this.options.offer(offered);
    for (const [format, name] of Object.entries(offered.downloads)) {
      const button = document.createElement("button");
      Object.assign(button, { textContent: name, value: format }).dataset.action = "download";
      this.panel.querySelector(".menu > div").append(button);
    }
  }

  /** Whether anything would be lost with the tab. */
  holdsWork() {
    return Boolean(!this.intake.draft.isEmpty || this.#setAside || this.options.read().provisions);
  }

  place() {
    return { workspace: this, draft: this.intake.draft, view: this.#view };
  }

  /** Show a place, with the options that its result was made with. */
  restore({ draft, view }) {
    if (draft === this.intake.draft && view === this.#view) return this.reader.focusOrigin();
    this.activity.stop();
    this.activity.clearProblem();
    if (draft !== this.intake.draft) this.#swapDraft(draft);
    this.#view = view;
    this.intake.form.hidden = Boolean(view);
    this.toolbar.hidden = !view;
    (view ? this.toolbar : this.intake.form).querySelector(".slot").append(this.options.root);
    if (!view) return this.reader.clear();
    this.toolbar.querySelector("[data-action=digest]").hidden = !view.digest;
    this.options.write(view.options);
    this.reader.show(view.reply);
  }

  takeFiles(files) {
    return this.#guard(async () => {
      // Typed facts may be further facts of the file, so their writer says when to go on.
      const { text, name: isInvented, isEmpty } = this.intake.draft;
      const joins = this.job === "assess" && !this.#view && !isInvented && text.trim();
      if (!joins && !isEmpty) this.#startAnother();
      const copies = await this.activity.run("Opening", () => copyFiles(files, this.#maxBytes));
      this.intake.change({ files: copies });
      if (!joins) await this.#submit();
    });
  }

  takeProvisions(files) {
    return this.#guard(async () => {
      if (files.length > 1) throw new Error("Give the provisions in one file.");
      this.options.useProvisions((await copyFiles(files, this.#maxBytes))[0]);
      this.activity.clearProblem();
      this.#update();
    });
  }

  #guard(action) {
    return action().catch((error) => this.activity.complain(error));
  }

  #wireForms() {
    const { file, provisionsFile } = this.intake.form.elements;
    onFilesChosen(file, (files) => this.takeFiles(files));
    if (provisionsFile) onFilesChosen(provisionsFile, (files) => this.takeProvisions(files));
    this.panel.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.target === this.intake.form) this.#guard(() => this.#submit());
    });
  }

  #wireButtons(actions) {
    this.panel.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-action]");
      if (button) this.#guard(async () => actions[button.dataset.action](button));
    });
  }

  /** Move to another place. A result that comes while its tab is hidden gets no entry. */
  #go(changes) {
    const place = { ...this.place(), ...changes };
    if (!this.panel.hidden) visit(place);
    this.restore(place);
    if (this.panel.hidden) return;
    if (place.view) this.reader.focus();
    else this.intake.form.querySelector("textarea, [type=file]").focus();
  }

  #swapDraft(draft) {
    const old = this.intake.draft;
    old.options = this.options.read();
    if (!old.isEmpty) this.#setAside = this.place();
    else if (this.#setAside?.draft === draft) this.#setAside = null;
    this.intake.form.querySelector(".undo").hidden = !this.#setAside;
    this.intake.show(draft);
    if (draft.options) this.options.write(draft.options);
    else if (this.#view) this.options.resetForNext();
  }

  #startAnother() {
    this.#go({ draft: new Draft(), view: null });
  }

  #toDigest() {
    const { digest } = this.#view;
    if (!backIf(({ view }) => view === digest)) this.#go({ view: digest });
  }

  #cancel() {
    this.activity.stop();
    if (this.#view) this.options.write(this.#view.options);
  }

  async #trySample() {
    const { sample, sampleName } = this.panel.dataset;
    const text = await this.activity.run("Opening", () => server.sample(sample));
    if (!this.intake.draft.isEmpty) return;
    this.intake.change({ text, name: sampleName });
    await this.#submit();
  }

  async #submit() {
    const { draft } = this.intake;
    if (draft.isEmpty) {
      this.intake.text.focus();
      throw new Error("Give a file, or paste some text.");
    }
    const { text, files } = draft;
    const documents = this.intake.documents();
    const what = files.length > 1 ? `${files.length} files` : (files[0]?.name ?? "the text");
    try {
      const view = await this.#request(`Reading ${what}`, documents);
      if (draft.text !== text || draft.files !== files) throw new Error(this.panel.dataset.changed);
      this.#go({ view });
    } catch (error) {
      if (error.status === UNUSABLE_DOCUMENT && files.length === 1 && draft.files === files) {
        this.intake.change({ files: [] });
      }
      throw error;
    }
  }

  /** Open one item of the digest that is shown. */
  async #open(index) {
    const digest = this.#view;
    const { file, member } = digest.reply.places[index];
    const all = digest.documents;
    const documents = file === null ? { ...all, file: [] } : { file: [all.file[file]], member };
    const view = await this.#request(`Opening ${documents.file[0]?.name ?? all.id}`, documents);
    this.#go({ view: { ...view, digest } });
  }

  /** The view of `documents`, under the options as they are when it comes. It may replace `shown`. */
  #request(words, documents, shown) {
    return this.activity.run(words, async (watch) => {
      for (;;) {
        const options = this.#checkedOptions();
        const fields = requestFields(options);
        try {
          const reply = await server.view(this.job, documents, fields, watch, shown);
          if (!this.options.differFrom(options)) return { documents, options, reply };
        } catch (error) {
          if (watch.signal.aborted) throw error;
          if (!this.options.differFrom(options)) throw this.#refused(error, options);
        }
      }
    });
  }

  #checkedOptions() {
    const options = this.options.read();
    let problem = null;
    if (this.options.lackProvisions) problem = "Give the other provisions, or choose a treaty.";
    if (this.options.words?.checkValidity() === false) problem = "Give the length as a whole number.";
    if (problem) throw this.#refused(new Error(problem), options);
    return options;
  }

  /** Leave the controls true to what is on the screen, and no refused file among them. */
  #refused(error, { provisionsFile }) {
    if (this.#view) this.options.write(this.#view.options);
    else if (provisionsFile && error.problem?.startsWith(provisionsFile.name)) {
      this.options.write({ provisionsFile: null });
    }
    return error;
  }

  #update() {
    if (!this.#view) return;
    if (this.options.lackProvisions) {
      this.#go({ view: null });
      return this.intake.form.elements.provisions.focus();
    }
    this.#guard(() => this.#upToDate());
  }

  /** The view on the screen, once it is the one that the options ask for. */
  async #upToDate() {
    // A request under way will itself notice that the options have changed.
    while (this.activity.busy) await this.activity.finished();
    const view = this.#view;
    if (!view) throw new DOMException("The result has gone.", "AbortError");
    if (this.options.differFrom(view.options)) {
      const { product } = this.panel.dataset;
      const name = view.reply.places ? "digest" : product;
      Object.assign(view, await this.#request(`Updating the ${name}`, view.documents, view.reply));
      this.reader.show(view.reply, { keepPlace: this.job === "summarize" });
      announce(`The ${name} is updated`);
    }
    return view;
  }

  async #download(format) {
    const { documents, options } = await this.#upToDate();
    const fields = { ...documents, ...requestFields(options), format };
    const task = (watch) =>
      server.download(this.job, fields, watch).catch((error) => {
        throw watch.signal.aborted ? error : this.#refused(error, options);
      });
    await this.activity.run("Making the file", task);
  }
}

function wireMenu(menu) {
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
