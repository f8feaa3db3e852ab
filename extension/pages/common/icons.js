/** Strokes on a 16 by 16 grid. */
const PATHS = {
  away: "M2 3h12v3H2zM3 6v7h10V6M6.5 9h3",
  back: "M10 3.5 5.5 8l4.5 4.5",
  close: "M4 4l8 8M12 4l-8 8",
  dashboard: "M2.5 2.5h4v11h-4zM9.5 2.5h4v4h-4zM9.5 9.5h4v4h-4z",
  export: "M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10",
  forward: "M6 3.5 10.5 8 6 12.5",
  kept: "M4 2.5h8v11l-4-3-4 3z",
  more: "M8 3a.4.4 0 1 0 .01 0M8 7.6a.4.4 0 1 0 .01 0M8 12.2a.4.4 0 1 0 .01 0",
  pause: "M5.5 3v10M10.5 3v10",
  play: "M4.5 3v10l8-5z",
  settings: "M2 5h6M12 5h2M2 11h2M8 11h6M10 3a2 2 0 1 0 .01 0M6 9a2 2 0 1 0 .01 0",
  undo: "M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
};

/** @typedef {keyof typeof PATHS} Icon */

const SVG = "http://www.w3.org/2000/svg";

/** @param {Icon} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
