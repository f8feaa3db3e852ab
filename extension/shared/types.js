// The shapes that the background, the pages and the host share. See docs/protocol.md.

/**
 * @typedef {"grey" | "blue" | "red" | "yellow" | "green" | "pink" | "purple" | "cyan" | "orange"} Color
 */

/**
 * @typedef {object} Settings
 * @property {boolean} automatic
 * @property {number} granularity
 * @property {boolean} collapseOthers
 * @property {string[]} excludedSites
 * @property {Record<string, string>} siteRules
 * @property {number | null} retentionDays
 * @property {boolean} fetch
 */

/**
 * @typedef {object} HostState
 * @property {"connecting" | "ready" | "missing" | "down" | "update_host" | "update_extension" | "error"} status
 * @property {string} message
 */

/** @typedef {{tab: number, window: number, url: string, title: string}} OpenTab */

/**
 * @typedef {object} OpenTask
 * @property {string} id
 * @property {string} name
 * @property {Color} color
 * @property {boolean} grouped False once the user has dissolved its group.
 * @property {boolean} kept
 * @property {OpenTab[]} tabs
 */

/**
 * What the pages show.
 * @typedef {object} State
 * @property {boolean} started
 * @property {boolean} paused
 * @property {HostState} host
 * @property {boolean} encoder
 * @property {string[]} notes
 * @property {Settings} settings
 * @property {boolean} canUndo
 * @property {number} pending How many tabs "Group now" would move, in suggest-only mode.
 * @property {string | null} current
 * @property {number | null} activeTab
 * @property {OpenTask[]} tasks
 * @property {OpenTab[]} loose
 * @property {{done: number, total: number} | null} progress
 */

export {};
