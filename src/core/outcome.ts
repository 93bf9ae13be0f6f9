/** How one request ended. `log` is the tail of what the subject printed meanwhile. */
export type Outcome = { log: string } & (
  | {
      kind: "reply";
      /** As parsed; nothing about its shape is known yet. */ reply: Record<string, unknown>;
    }
  | { kind: "hang" | "crash"; /** What happened, in a sentence for its author. */ message: string }
);
