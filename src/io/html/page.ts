import { baseStyle } from "./base-style.js";
import { html, trusted, type Content } from "./html.js";

export interface Page {
  title: string;
  body: Content;
  /** The page's own CSS, which follows the base stylesheet. It is not escaped. */
  style?: string;
  /** Further elements of `<head>`, such as links and scripts. */
  head?: Content;
}

/** A whole HTML document in the project's look. */
export const page = ({ title, body, style = "", head }: Page): string =>
  String(
    html`<!doctype html>
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>${title}</title>
          <link rel="icon" href="data:," />
          ${trusted(`<style>${baseStyle}${style}</style>`)} ${head}
        </head>
        <body>
          ${body}
        </body>
      </html>`,
  );
