export const style = /* css */ `
main > p:first-child { margin-bottom: 0; }
h1 { margin-top: 0.1em; font-size: clamp(1.4rem, 4vw, 1.8rem); }
dl { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr); gap: 0.25rem 1.25rem; }
dt { color: var(--muted); }
dd { margin: 0; }
article {
  margin: 1.25rem 0; padding: 0.1rem 1.25rem; border-radius: 6px;
  border: 1px solid var(--rule); border-left: 4px solid var(--bad);
}
article.expected { border-left-color: var(--warn); }
article:target { outline: 2px solid var(--accent); }
article h2 { margin-top: 1rem; border: 0; font-size: 1.05rem; line-height: 1.4; }
article pre { white-space: pre-wrap; }
article figure { margin: 0; padding: 0.6rem 0.9rem 0.9rem; border-radius: 6px; background: var(--panel); }
article figcaption { color: var(--ink); font-weight: 600; }
.side-by-side { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 0.75rem 1.25rem; }
.matrix { font: 0.875rem/1.5 var(--mono); border-inline: 2px solid var(--muted); }
.matrix caption { color: var(--muted); text-align: left; white-space: nowrap; padding: 0.2rem 0; }
.matrix td { border: 0; padding: 0 0.6rem; text-align: right; white-space: nowrap; }
mark { background: none; color: var(--bad); font-weight: 700; }
.grid { font-size: 0.8rem; }
.grid th, .grid td { border: 2px solid var(--paper); padding: 0.15rem 0; font-weight: 400; white-space: nowrap; }
.grid td { min-width: 2.2rem; text-align: center; }
.grid thead th { vertical-align: bottom; text-align: center; }
.grid thead span { writing-mode: vertical-rl; rotate: 180deg; }
.grid tbody th { position: sticky; left: 0; padding-right: 0.6rem; background: var(--paper); text-align: right; }
.grid a { display: block; color: var(--paper); font-weight: 600; text-decoration: none; }
.grid .holds { color: var(--good); background: color-mix(in srgb, var(--good) 14%, transparent); }
.grid .fails { background: var(--bad); }
.grid .expected { background: var(--warn); }
.grid .unjudged { color: var(--muted); }
`;
