export const NO_GROUP = -1;

/**
 * @template T, K
 * @param {Iterable<T>} items
 * @param {(item: T) => K} keyOf
 * @returns {Map<K, T[]>}
 */
export function bucket(items, keyOf) {
  const buckets = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (buckets.has(key)) buckets.get(key).push(item);
    else buckets.set(key, [item]);
  }
  return buckets;
}

/**
 * @template {{id: unknown}} T
 * @param {T[]} items
 * @returns {Map<T["id"], T>}
 */
export const byId = (items) => new Map(items.map((item) => [item.id, item]));

/** @param {{id: number}[]} items */
export const idsOf = (items) => items.map(({ id }) => id);

/**
 * Maps a few items at a time, so that thousands of calls do not swamp the browser.
 * @template T, R
 * @param {T[]} items
 * @param {(item: T) => Promise<R>} call
 */
export async function inBatches(items, call) {
  const size = 50;
  const results = [];
  for (let at = 0; at < items.length; at += size) {
    results.push(...(await Promise.all(items.slice(at, at + size).map(call))));
  }
  return results;
}

/**
 * A 24-bit FNV-1a hash: enough to know a text again, too little to tell what it was.
 * @param {string} text
 */
export function mark(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return ((hash >>> 24) ^ hash) & 0xffffff;
}
