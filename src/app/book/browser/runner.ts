/** The worker that runs one property. The build wraps it in the function `pcacheckRunner`. */
import { entries } from "../../../../properties/contents.js";
import { messageOf } from "../../../core/errors.js";
import { html } from "../../../io/html/html.js";
import { outcome } from "../instance.js";
import type { Job } from "./run-form.js";

onmessage = async ({ data: { id, options } }: MessageEvent<Job>) => {
  const [entry] = entries.filter((candidate) => candidate.id === id);
  const markup = await entry.run(options).then(
    (run) => outcome(entry, options, run),
    (error) => html`<p class="verdict warn">It could not run: ${messageOf(error)}</p>`,
  );
  postMessage(String(markup));
};
