/** The script of every chapter. */
import { pictures } from "../pictures/index.js";
import { animate } from "./figure.js";
import { connect } from "./run-form.js";

for (const form of document.forms) connect(form);

for (const picture of pictures) {
  const figure = document.getElementById(`picture-${picture.id}`);
  if (figure) animate(figure, picture);
}
