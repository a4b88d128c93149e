// The site with a huge catalogue, to show that a launch does not grow with it.

import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { releaseWithTables } from "../tests/e2e/support/tables.js";
import { inRepository } from "../xtask/site/files.js";

/** The columns that hold a product's id, by table. */
const ID_COLUMNS = {
  products: ["id"],
  prices: ["product"],
  twins: ["product", "twin"],
  schedule: ["product"],
};

/** Every product, price and scheduled question ten times over, under new ids. */
export function tenTimesTheCatalogue() {
  const edits = {};
  for (const path of readdirSync(inRepository("assets/catalogue"), { recursive: true })) {
    const idColumns = ID_COLUMNS[basename(path, ".tsv")];
    if (idColumns) edits[path] = (table) => tenTimes(table, idColumns);
  }
  return releaseWithTables(edits);
}

function tenTimes(table, idColumns) {
  const [header, ...rows] = table.split("\n").filter(Boolean);
  const columns = header.split("\t");
  const copyOf = (row, copy) =>
    row
      .split("\t")
      .map((cell, index) => (idColumns.includes(columns[index]) ? `${cell}-x${copy}` : cell))
      .join("\t");
  const copies = [..."123456789"].flatMap((copy) => rows.map((row) => copyOf(row, copy)));
  return [header, ...rows, ...copies, ""].join("\n");
}
