// Calls to the server that served this page. It need keep nothing: the page has the documents.

const POLL_MS = 700;
const RETRY_MS = 2000;

/** The server's refusal. `status` is the response's, and `problem` the server's own words. */
class Refusal extends Error {
  constructor(status, { id, error: problem = `the server answered ${status}.` }) {
    // A message may open with a file's name, which keeps its case.
    const sentence = problem.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
    super(id ? `${id}: ${problem}` : sentence);
    Object.assign(this, { status, problem });
  }
}

export class NoAnswer extends Error {
  message = "Comity does not answer. Your work is still here: try once more when it is running.";
}

async function call(path, options) {
  let response;
  try {
    response = await fetch(path, options);
  } catch (error) {
    throw options?.signal?.aborted ? error : new NoAnswer();
  }
  if (response.ok) return response;
  throw new Refusal(response.status, await response.json().catch(() => ({})));
}

/** A field that is a list is sent once for each item. `onStep` hears how far slow work has come. */
async function post(job, fields, { signal, onStep }) {
  const body = fields.shown ? new URLSearchParams() : new FormData(); // The first parses sooner.
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values ?? []].flat()) body.append(name, value);
  }
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  let waiting = true;
  const tell = async () => {
    const step = await (await call(`progress/${ticket}`)).json();
    if (step && waiting) onStep(step);
  };
  const poll = setInterval(() => tell().catch(() => {}), POLL_MS);
  try {
    const headers = { "Comity-Ticket": ticket };
    return await call(`view/${job}`, { method: "POST", body, signal, headers });
  } finally {
    waiting = false;
    clearInterval(poll);
  }
}

/** What the server offers, as soon as it answers. */
export async function about() {
  for (;;) {
    try {
      return await (await call("api")).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export const sample = async (path) => (await call(path)).text();

/**
 * The result as `html` and as `text` to copy, with any `notes` and, of a digest, its `places`.
 * A document that is `shown` is sent again only if the server has not kept it. Otherwise the
 * reply gains `replacements`, the parts of `html` that have changed.
 */
export async function view(job, documents, options, watch, shown) {
  const ask = async (fields) => (await post(job, { ...fields, ...options }, watch)).json();
  const changes = shown?.key && (await ask({ shown: shown.key }).catch(() => null));
  return changes ? { ...shown, ...changes } : ask(documents);
}

export async function download(job, fields, watch) {
  const response = await post(job, fields, watch);
  const name = response.headers.get("Content-Disposition").split("UTF-8''")[1];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
