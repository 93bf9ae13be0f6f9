/** The worker that runs one property. The build wraps it in the function `pcacheckRunner`. */
import { statements } from "../../../../properties/contents.js";
import { messageOf } from "../../../core/errors.js";
import { html } from "../../../io/html/html.js";
import { run } from "../../statements/run.js";
import { outcome } from "../instance.js";
import type { Job } from "./run-form.js";

onmessage = async ({ data: { id, options } }: MessageEvent<Job>) => {
  const [statement] = statements.filter((candidate) => candidate.id === id);
  const markup = await run(statement, options).then(
    (result) => outcome(statement, options, result),
    (error) => html`<p class="verdict warn">It could not run: ${messageOf(error)}</p>`,
  );
  postMessage(String(markup));
};
