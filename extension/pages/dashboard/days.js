/**
 * Local midnight, some days on. Counted by the calendar, as not every day has 24 hours.
 * @param {Date} date
 * @param {number} days
 */
export const addDays = (date, days) =>
  new Date(date.getFullYear(), date.getMonth(), date.getDate() + days);

/** Monday to Sunday. @param {Date} day */
export const weekOf = (day) =>
  Array.from({ length: 7 }, (_, i) => addDays(day, i - ((day.getDay() + 6) % 7)));

/** @param {Date} date */
export const seconds = (date) => date.getTime() / 1000;

/** The local day, written as the host and date fields write it. @param {Date} date */
export const isoDay = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
