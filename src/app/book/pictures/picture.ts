/** A picture is a pure function from the positions of its sliders to charts and a reading. */
import type { PlotOptions } from "@observablehq/plot";

export interface Slider {
  label: string;
  min: number;
  max: number;
  step: number;
  start: number;
  /** How a position is written beside the slider. */
  show?(position: number): string;
}

export type Positions<Name extends string = string> = Record<Name, number>;

export interface PicturePanel<Name extends string = string> {
  title: string;
  /** The legend: a colour for each label. */
  key?: Record<string, string>;
  plot: PlotOptions;
  /** Where the sliders go when the point (x, y) of the chart is dragged. */
  drag?(x: number, y: number): Partial<Positions<Name>>;
  /** The panel shows a plane: both axes have one unit, and a drag may go in any direction. */
  plane?: boolean;
}

export interface Scene<Name extends string = string> {
  panels: [PicturePanel<Name>, PicturePanel<Name>];
  /** The figures to watch, by label. */
  readings: Record<string, string>;
}

export interface Picture<Name extends string = string> {
  id: string;
  /** The id of the chapter that shows it. */
  chapter: string;
  title: string;
  /** What to try and what to see, in Markdown with `$TeX$`. */
  caption: string;
  sliders: Record<Name, Slider>;
  draw(positions: Positions<Name>): Scene<Name>;
}

export const picture = <Name extends string>(definition: Picture<Name>): Picture<Name> =>
  definition;
