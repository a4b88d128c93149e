/** Where a release has Daily's frames and cards. */
export const DAILY_FOLDER = "daily/";
