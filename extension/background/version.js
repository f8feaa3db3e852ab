/**
 * The manifest's version when this code was written. After an unpacked extension is upgraded,
 * Chromium reads the new manifest but goes on running the old background until it is reloaded.
 */
export const VERSION = "0.1.0";
