// How the service worker hands a calendar file to an installed iPhone app, which cannot download one.

/** `src/browser/shell.rs` goes to this path, with the file's text as the query. */
export const CALENDAR_PATH = "reminder.ics";

const ONE_CALENDAR = /^BEGIN:VCALENDAR\r\n[^]*\r\nEND:VCALENDAR\r\n$/;

/** Anyone can write such an address, so its answer must never be taken for a page or a script. @param {string} address */
export function calendarFrom(address) {
  const text = new URL(address).searchParams.get("text") ?? "";
  if (!ONE_CALENDAR.test(text)) return new Response(null, { status: 204 });
  return new Response(text, {
    headers: {
      "Content-Type": "text/calendar; charset=utf-8",
      "Content-Security-Policy": "default-src 'none'",
      "X-Content-Type-Options": "nosniff",
    },
  });
}
