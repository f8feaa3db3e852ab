// The background's own shapes. Those that the pages see are in shared/types.js.

/** @typedef {import("../shared/types.js").Color} Color */

/**
 * @typedef {object} Tab
 * @property {number} id
 * @property {number} window
 * @property {number} index
 * @property {number} group -1 for none.
 * @property {boolean} active
 * @property {boolean} pinned
 * @property {boolean} fixed Never to be touched: pinned, in a split view, or not in a normal window.
 * @property {boolean} asleep
 * @property {boolean} loaded
 * @property {boolean} paused Read during a pause, and so not to be recorded even if that is over.
 * @property {string} url As the browser has it, and so not fit to record: see `pageOf`.
 * @property {string} title
 * @property {number} [lastAccess]
 * @property {string} [container]
 */

/** @typedef {{title: string, color: Color}} Label */
/** @typedef {Label & {id: number, window: number, collapsed: boolean}} Group */
/** @typedef {{tabs: Tab[], groups: Group[]}} Strip Tabs are in order within each window. */
/** @typedef {{url: string, title: string}} Page */

/**
 * A group that Tabkin made.
 * @typedef {object} Owner
 * @property {string} task
 * @property {boolean} [named] The user set its name by hand.
 * @property {boolean} [colored] The user set its colour by hand.
 * @property {number[]} [labels] Marks of its last few labels.
 * @property {number[]} [pages] Marks of its addresses.
 */

/**
 * The strip as last read, with Tabkin's own changes since. Any other difference is the user's.
 * @typedef {object} Known
 * @property {Record<number, {group: number, window: number, born?: boolean}>} tabs
 * @property {Record<number, Label & {untaught?: boolean}>} groups
 */

/**
 * What the browser does not remember about a tab.
 * @typedef {object} TabNotes
 * @property {string} [url] The page that it last settled on.
 * @property {string} [title] Its title then. Later ones can be a clock or a counter.
 * @property {string} [opener] The page whose link led to that one.
 * @property {boolean} [typed] Its next page was not reached by a link.
 * @property {number} [parent] The tab that opened it in the background; gone once it is seen.
 * @property {boolean} [held] The user put it where it is.
 * @property {boolean} [asked] The user asked for it to be placed.
 * @property {boolean} [forgotten] Its page was forgotten, and has not been looked at since.
 * @property {string} [read] The address and title that it had when last read.
 */

/**
 * @typedef {{kind: "group", tabs: number[], group: number}
 *   | {kind: "create", tabs: number[], window: number, owner: Owner, label: Label}
 *   | {kind: "ungroup", tabs: number[]}
 *   | {kind: "move", tabs: number[], index: number}
 *   | {kind: "update", group: number, task: string, changes: Partial<Label & {collapsed: boolean}>}
 * } Operation
 */

/**
 * How things stood before Tabkin moved some tabs.
 * @typedef {object} Step
 * @property {number} time
 * @property {number[]} order The tabs of the windows concerned.
 * @property {Record<number, {group: number, window: number}>} moved
 * @property {Record<number, {owner: Owner, label: Label}>} groups
 * @property {string} [putAway] The task whose tabs were closed, if that was the step.
 * @property {Origins} [origins] If it was a move or a merge. The steps since `time` carried it out.
 */

/**
 * @typedef {object} Origins
 * @property {{url: string, task: string | null}[]} pages Where they were.
 * @property {StoredTask[]} tasks As they were.
 * @property {string | null} target Where they went.
 * @property {boolean} made Whether that task was made for them.
 * @property {boolean} merged
 */

/** @typedef {Task & {named: boolean, kept: boolean, pages: number}} StoredTask */

/** @typedef {{id: string, name: string, color: Color, grouped: boolean}} Task */

/**
 * @typedef {object} Plan
 * @property {(Task & {kept: boolean, tabs: {tab: number, url: string}[]})[]} tasks
 * @property {number[]} loose
 * @property {boolean} encoder
 */

/** @typedef {{kind: string, time?: number, url?: string, urls?: string[], [field: string]: any}} Event */

export {};
