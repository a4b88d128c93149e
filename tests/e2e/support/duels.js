// Duel links made without the app.

import { sealed } from "./data.js";

/** `game` is `<deck>/<season>/<products>`, and a side is `[id, name, guesses in minor units]`. */
export function duelLink(game, ...sides) {
  const packed = sides.map((side) => Buffer.from(JSON.stringify(side)).toString("base64url"));
  return sealed("duel", [game, ...packed].join("/"));
}
