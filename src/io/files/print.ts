import { fstatSync, writeFileSync } from "node:fs";
import { inChunks, type Text } from "../text/chunks.js";
import { cannotWrite } from "./save.js";

// Each write below is told of its own failure, which would otherwise also end the process.
process.stdout.on("error", () => {});

const toStream = (chunk: string): Promise<void> =>
  new Promise((resolve, reject) =>
    process.stdout.write(chunk, (error) => (error ? reject(error) : resolve())),
  );

/** Into a file, Node's own stream does not notice a write that stops short. */
const toFile = (chunk: string): void => writeFileSync(process.stdout.fd, chunk);

/**
 * Prints all of `text` and a line end, or throws. A reader that has seen enough, as `head` does,
 * is no failure.
 */
export async function print(text: Text): Promise<void> {
  const write = fstatSync(process.stdout.fd).isFile() ? toFile : toStream;
  for (const chunk of inChunks(endingLine(text))) {
    try {
      await write(chunk);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
      throw cannotWrite("standard output", error);
    }
  }
}

function* endingLine(text: Text): Generator<string> {
  yield* inChunks(text);
  yield "\n";
}
