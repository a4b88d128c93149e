// Inlined in the page: it runs before the first paint, and even if no other file arrives.

import { applyAppearance } from "./appearance.js";
import { watchForFaults } from "./fault.js";

applyAppearance();
watchForFaults();
