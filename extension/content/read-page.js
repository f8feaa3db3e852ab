/**
 * The page as the person sees it, as bare HTML: no form values, drafts or hidden elements, and no
 * attributes but those that tell an article from its surroundings. The page is not changed.
 *
 * The browser copies this function's source into the page, so it can use nothing outside itself.
 * @returns {{url: string, html: string | null}} No HTML if there is a password or card field.
 */
export function readPage() {
  const MOST_CHARACTERS = 60_000;
  const MOST_ELEMENTS = 5000;
  const DEEPEST = 200;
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

  let html = "";
  let elements = 0;
  let secret = hasSecret(document);

  /** @param {Document | ShadowRoot} root */
  function hasSecret(root) {
    const framed = [...root.querySelectorAll("iframe")].map((frame) => frame.contentDocument);
    return [root, ...framed].some((each) => each?.querySelector(SECRET));
  }

  /** @param {string} text */
  function escape(text) {
    return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
  }

  /** @param {Element} element */
  function shown(element) {
    if (element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return true;
    // Such an element has no box of its own, but its children do.
    const { display, visibility } = getComputedStyle(element);
    return display === "contents" && visibility === "visible";
  }

  /** @param {Element} element */
  function childrenOf(element) {
    if (element.shadowRoot) secret ||= hasSecret(element.shadowRoot);
    const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return slotted.length ? slotted : (element.shadowRoot ?? element).childNodes;
  }

  /**
   * @param {Element} element
   * @param {number} depth
   */
  function write(element, depth) {
    const tag = element.localName;
    elements++;
    if (UNREAD.has(tag) || depth > DEEPEST || element.matches(DRAFT) || !shown(element)) return;
    const hint = /^(div|section|ul|aside)$/.test(tag) && element.getAttribute("class");
    html += hint ? `<${tag} class="${escape(hint.slice(0, 60))}">` : `<${tag}>`;
    for (const child of childrenOf(element)) {
      if (html.length >= MOST_CHARACTERS || elements >= MOST_ELEMENTS) break;
      if (child instanceof Element) write(child, depth + 1);
      else if (child instanceof Text) {
        const text = child.substringData(0, MOST_CHARACTERS - html.length);
        html += escape(text.replace(/\s+/g, " "));
      }
    }
    if (tag !== "br") html += `</${tag}>`;
  }

  if (!secret && document.body && document.designMode !== "on") write(document.body, 0);
  return { url: location.href, html: secret ? null : `<html>${html}</html>`.toWellFormed() };
}
