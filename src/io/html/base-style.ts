/**
 * The look that all pages share. Content goes in `<main>`, and a table that may be wider than a
 * phone in `<div class="scroll">`. The colour variables also work in charts: `stroke: "var(--bad)"`.
 */
export const baseStyle = /* css */ `
:root {
  color-scheme: light dark;
  --paper: #ffffff; --panel: #f4f5f8; --rule: #d9dce3; --ink: #1b1f2a; --muted: #596175;
  --accent: #2456c8; --good: #14753f; --bad: #c0272d; --warn: #9a5b00;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #14171e; --panel: #1e222c; --rule: #353b4a; --ink: #e6e8ee; --muted: #a0a8ba;
    --accent: #85acff; --good: #5fd08e; --bad: #ff8a85; --warn: #f0b559;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0; background: var(--paper); color: var(--ink); overflow-wrap: break-word;
  font: 1rem/1.55 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
}
main { max-width: 62rem; margin: 0 auto; padding: 1.5rem clamp(1rem, 4vw, 2rem) 4rem; }
h1, h2, h3 { line-height: 1.2; margin: 1.8em 0 0.6em; }
h1 { font-size: clamp(1.6rem, 5vw, 2.2rem); margin-top: 0.5em; }
a { color: var(--accent); }
code, pre { font-family: var(--mono); font-size: 0.875em; }
pre { background: var(--panel); border-radius: 6px; padding: 0.8rem 1rem; overflow-x: auto; }
pre code { font-size: inherit; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.7rem; text-align: left; border-bottom: 1px solid var(--rule); }
thead th { border-bottom-width: 2px; }
summary { cursor: pointer; }
figure { margin: 1.5rem 0; }
figcaption, .muted { color: var(--muted); }
svg { max-width: 100%; height: auto; }
svg[class^="plot"] { --plot-background: var(--paper); }
.scroll { overflow-x: auto; }
.number { text-align: right; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.warn { color: var(--warn); }
`;
