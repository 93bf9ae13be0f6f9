import { convergence } from "./als.js";
import { denoising } from "./denoising.js";
import { lostDigits } from "./digits.js";
import { bestLine } from "./line.js";
import type { Picture } from "./picture.js";
import { rings } from "./rings.js";
import { scree } from "./scree.js";

export const pictures: Picture[] = [bestLine, convergence, scree, denoising, lostDigits, rings];
