/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Builds an element. Strings become text nodes, so a title can never turn into markup.
 * Functions listen for the event that they are named after; the rest are attributes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [props]
 * @param {...Child} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name === "style") element.style.cssText = String(value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fills a container, unless it already shows this data: a needless rebuild would swallow a click.
 * @param {HTMLElement} container
 * @param {unknown} data Everything that `build` depends on.
 * @param {() => Child[]} build
 */
export function render(container, data, build) {
  const signature = JSON.stringify(data);
  if (shown.get(container) === signature) return;
  shown.set(container, signature);
  const refocus = container.contains(document.activeElement) ? rememberFocus() : undefined;
  container.replaceChildren(...present(build()));
  refocus?.();
}

/**
 * Returns a function that gives focus back to the focused control, or to the one with the same
 * `data-key` that has replaced it, or failing that to the part of the page where it was.
 */
export function rememberFocus() {
  const element = /** @type {HTMLElement} */ (document.activeElement);
  const region = /** @type {HTMLElement | null} */ (element.closest("[tabindex='-1']"));
  const key = element.dataset.key;
  return () => {
    const twin = key && document.querySelector(`[data-key="${CSS.escape(key)}"]:enabled`);
    const target = element.isConnected ? element : twin || region;
    /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
  };
}

/**
 * Lets the up and down arrows walk through the controls that match `selector`.
 * @param {HTMLElement} container
 * @param {string} selector
 */
export function walkWithArrows(container, selector) {
  container.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    const all = /** @type {HTMLElement[]} */ ([...container.querySelectorAll(selector)]);
    const stops = all.filter((stop) => stop.checkVisibility());
    const from = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    if (from < 0) return;
    event.preventDefault();
    stops.at((from + step) % stops.length)?.focus();
  });
}
