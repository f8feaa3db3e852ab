import { attempt } from "../common/feedback.js";
import { movePage } from "../common/page-actions.js";

/**
 * The page being dragged. It is held here, and not in the drag's data, so that nothing dragged in
 * from a web page can pass for one.
 * @type {import("../common/host.js").Page | null}
 */
let dragged = null;

/** The listeners that let a page be dragged. @param {import("../common/host.js").Page} page */
export const dragSource = (page) => ({
  draggable: "true",
  dragstart: (/** @type {DragEvent} */ event) => {
    dragged = page;
    event.dataTransfer?.setData("application/x-tabkin-page", "");
  },
  dragend: () => (dragged = null),
});

/** The listeners that let a task take a dragged page. @param {string} task */
export function dropTarget(task) {
  /** @param {DragEvent} event @param {boolean} over */
  const mark = (event, over) =>
    /** @type {Element} */ (event.currentTarget).classList.toggle("target", over);
  return {
    dragover: (/** @type {DragEvent} */ event) => {
      if (!dragged || dragged.task === task) return;
      event.preventDefault();
      mark(event, true);
    },
    dragleave: (/** @type {DragEvent} */ event) => mark(event, false),
    drop: (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      mark(event, false);
      const page = dragged;
      if (page) attempt(() => movePage(page.url, { task }));
    },
  };
}
