/**
 * The page as the person sees it, as bare HTML: no form values, drafts or hidden elements, and no
 * attributes but those that tell an article from its surroundings. The page is not changed.
 *
 * The browser copies this function's source into the page, so it can use nothing outside itself.
 * @returns {{url: string, html: string | null}} No HTML if there is a password or card field.
 */
export function readPage() {
  const MOST_CHARACTERS = 60_000;
  const MOST_ELEMENTS = 3000;
  const DEEPEST = 200;
  const { ELEMENT_NODE, TEXT_NODE } = Node;
  const SECRET = `input[type=password], [autocomplete*=password i], [autocomplete*="cc-" i],
    input:is([name*=cardnum i], [name*=card_num i], [name*=card-num i], [name*=ccnum i],
      [name*=cvv i], [name*=cvc i], [id*=cardnum i], [id*=card-num i], [id*=card_num i]),
    iframe:is([title*="card number" i], [title*="payment" i])`;
  const UNREAD = new Set(
    `script style noscript template svg canvas video audio img picture iframe object embed
    input textarea select datalist output button nav footer`.split(/\s+/),
  );
  const DRAFT = `[contenteditable]:not([contenteditable=false]), [role=textbox], [role=searchbox],
    [role=combobox], .monaco-editor, .CodeMirror, .ace_editor`;
  const SHOWN = { visibilityProperty: true, opacityProperty: true };
  const HINTED = new Set(["div", "section", "ul", "aside"]);
  /** @type {Record<string, string>} */
  const ESCAPES = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

  let html = "";
  let elements = 0;
  let secret = false;
  /** @type {Set<Element>} */
  const drafts = new Set();

  /**
   * One query for a whole tree costs far less than asking each element.
   * @param {Document | ShadowRoot} root
   */
  function survey(root) {
    const framed = [...root.querySelectorAll("iframe")].map((frame) => frame.contentDocument);
    secret ||= [root, ...framed].some((each) => each?.querySelector(SECRET));
    for (const draft of root.querySelectorAll(DRAFT)) drafts.add(draft);
  }

  /** @param {string} text */
  function escape(text) {
    return text.replace(/[&<"]|\s\s+/g, (found) => ESCAPES[found] ?? " ");
  }

  /** @param {Element} element */
  function shown(element) {
    if (element.checkVisibility(SHOWN)) return true;
    // Such an element has no box of its own, but its children do.
    const { display, visibility } = getComputedStyle(element);
    return display === "contents" && visibility === "visible";
  }

  const full = () => html.length >= MOST_CHARACTERS || elements >= MOST_ELEMENTS;

  /**
   * @param {Node} node
   * @param {number} depth
   */
  function write(node, depth) {
    const type = node.nodeType;
    if (type === ELEMENT_NODE) writeElement(/** @type {Element} */ (node), depth);
    if (type === TEXT_NODE && !full()) {
      html += escape(/** @type {Text} */ (node).substringData(0, MOST_CHARACTERS - html.length));
    }
  }

  /**
   * @param {Element} element
   * @param {number} depth
   */
  function writeElement(element, depth) {
    const tag = element.localName;
    elements++;
    if (UNREAD.has(tag) || depth > DEEPEST || drafts.has(element) || !shown(element)) return;
    const hint = HINTED.has(tag) && element.getAttribute("class");
    html += hint ? `<${tag} class="${escape(hint.slice(0, 60))}">` : `<${tag}>`;
    const { shadowRoot } = element;
    if (shadowRoot) survey(shadowRoot);
    const slot = tag === "slot" && /** @type {HTMLSlotElement} */ (element).assignedNodes();
    for (const node of slot || []) write(node, depth + 1);
    for (let node = (shadowRoot ?? element).firstChild; node && !full(); node = node.nextSibling) {
      write(node, depth + 1);
    }
    if (tag !== "br") html += `</${tag}>`;
  }

  survey(document);
  if (!secret && document.body && document.designMode !== "on") write(document.body, 0);
  return { url: location.href, html: secret ? null : `<html>${html}</html>`.toWellFormed() };
}
