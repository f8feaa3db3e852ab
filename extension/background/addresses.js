// Which addresses may be recorded, and in what form. The host applies the same rules.

/** @typedef {{parameters: {name: string, value: string}[], paths: string[]}} AddressRules */

/** @param {string | undefined} url */
export const isWeb = (url) => /^https?:\/\//i.test(url ?? "");

/** @param {string} url */
export const siteOf = (url) => new URL(url).hostname.replace(/\.$/, "");

/**
 * @param {string} url
 * @param {string[]} sites Host names, each standing for its subdomains too.
 */
export function within(url, sites) {
  return sites.some((site) => `.${siteOf(url)}`.endsWith(`.${site}`));
}

/**
 * Makes the function that takes credentials and sign-in tokens out of an address.
 * @param {AddressRules} rules
 * @returns {(url: string) => string}
 */
export function cleaner(rules) {
  const paths = rules.paths.map((path) => new RegExp(path, "gi"));
  const parameters = rules.parameters.map(({ name, value }) => ({
    name: new RegExp(name, "i"),
    value: new RegExp(value, "i"),
  }));

  /** @param {string} parameter */
  function harmless(parameter) {
    const [name, value] = cut(parameter, "=");
    return !value || !parameters.some((rule) => rule.name.test(name) && rule.value.test(value));
  }

  /** @param {string} query */
  const cleanQuery = (query) => query.split("&").filter(harmless).join("&");

  /** @param {string} part An address without its fragment, or a fragment, which can be a route. */
  function cleanPart(part) {
    const [path, query] = cut(part, "?");
    const cleanPath = paths.reduce((text, rule) => text.replace(rule, "$1"), path);
    return join(cleanPath, "?", cleanQuery(query));
  }

  return (url) => {
    const [address, fragment] = cut(url.replace(/^(\w+:\/\/)[^/?#]*@/, "$1"), "#");
    return join(cleanPart(address), "#", cleanQuery(cleanPart(fragment)));
  };
}

/**
 * @param {string} text
 * @param {string} mark
 * @returns {[string, string]}
 */
function cut(text, mark) {
  const at = text.indexOf(mark);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}

/** @type {(head: string, mark: string, tail: string) => string} */
const join = (head, mark, tail) => (tail ? head + mark + tail : head);
