// Stands in for the browser where a real one cannot be made to drag, split, sleep or grow old.
// Import it before any module of the background.

import { readFile } from "node:fs/promises";

const stored = {};
/** What was last written to each of the extension's files. */
export const files = {};
const area = { get: async () => stored, set: async (items) => void Object.assign(stored, items) };

/** Tests fill in what they need. */
export const chrome = {
  runtime: { getURL: (path) => new URL(`../../extension/${path}`, import.meta.url).href },
  storage: { session: area, local: area },
  action: { setBadgeText() {} },
};

globalThis.chrome = chrome;
globalThis.fetch = async (url) => new Response(await readFile(new URL(url)));

const getFileHandle = async (name) => ({
  createWritable: async () => ({ write: async (text) => (files[name] = text), close() {} }),
});
Object.defineProperty(globalThis, "navigator", {
  value: { storage: { getDirectory: async () => ({ getFileHandle }) } },
});
