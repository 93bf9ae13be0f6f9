/** The button under an entry. Each run has a worker of its own, so that it can be stopped. */
import type { RunOptions } from "../../statements/run.js";

export interface Job {
  id: string;
  options: RunOptions;
}

declare const pcacheckRunner: () => void;

let runnerUrl: string | undefined;

/** A page from a file may not start a worker from another file, but it may from a script's text. */
const startRunner = (): Worker =>
  new Worker(
    (runnerUrl ??= URL.createObjectURL(
      new Blob([`(${pcacheckRunner})()`], { type: "text/javascript" }),
    )),
  );

export function connect(form: HTMLFormElement): void {
  const [button, result] = form.querySelectorAll("button, .result");
  const label = button.textContent;
  let worker: Worker | undefined;
  let seed = 0;

  function finish(markup: string): void {
    worker?.terminate();
    worker = undefined;
    button.textContent = label;
    result.innerHTML = markup;
    result.ariaBusy = "false";
  }

  form.onchange = () => {
    finish("");
    const fault = new FormData(form).get("fault");
    // A planted fault computes in its own precision.
    form.digits.disabled = Boolean(fault);
    if (fault) form.digits.value = "";
    for (const summary of form.querySelectorAll<HTMLElement>("[data-fault]")) {
      summary.hidden = summary.dataset.fault !== fault;
    }
  };

  form.onsubmit = (event) => {
    event.preventDefault();
    if (worker) return finish("<p>Stopped.</p>");
    const { id, fault, digits } = Object.fromEntries(new FormData(form)) as Record<string, string>;
    const options = { seed: ++seed, ...(fault && { fault }), ...(digits && { digits: +digits }) };
    button.textContent = "Stop";
    result.ariaBusy = "true";
    worker = startRunner();
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = () => finish("<p>It could not run. The browser's console has the reason.</p>");
    worker.postMessage({ id, options } satisfies Job);
  };
}
