/** The extension API, under whichever name this browser gives it. */
export const api = /** @type {{browser?: typeof chrome}} */ (globalThis).browser ?? chrome;
