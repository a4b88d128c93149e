// A quiz's address, made without the app. Its prices are made up.

import { deflateSync } from "node:zlib";

const ITEMS = Array.from({ length: 10 }, (_, index) => [`Gift ${index + 1}`, 250 * (index + 1), "", "🦖"]);
const CODE = `q1${deflateSync(JSON.stringify(["Gifts", "GBP", ITEMS])).toString("base64url")}`;

/** `view` is `open`, `play` or `print`. */
export const quizLink = (view) => `#/quiz/${CODE}/${view}`;
