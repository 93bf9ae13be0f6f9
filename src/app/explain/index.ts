export { findEntry } from "./find.js";
export { listLines, pageLines, runLines } from "./page.js";
