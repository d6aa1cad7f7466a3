/** A `YYYY-MM-DD` date in the game's language. The calendar is drawn in Gregorian months, so it is named in them. */
export const inWords = (date: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'full' }): string =>
  new Date(date).toLocaleDateString(document.documentElement.lang, {
    ...options,
    timeZone: 'UTC',
    calendar: 'gregory',
  });

/** The `YYYY-MM` that is some months after another. */
export function monthAfter(month: string, by: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + by);
  return date.toISOString().slice(0, 7);
}
