// Just enough of WebDriver for the journey. selenium-webdriver needs a later Node than this project does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const PATIENCE_MS = 30_000;
const LOG_LINES = 15;
/** A machine with no sound card says this at every sound. */
const NOISE = /^(ALSA lib|AL lib|$)/;

export const until = (read, message) => expect.poll(read, { message, timeout: PATIENCE_MS });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a driver in a process group of its own, so that `quit` also ends the browser and its display. */
export async function openBrowser([program, ...options], capabilities) {
  const port = await freePort();
  const driver = spawn(program, [...options, `--port=${port}`], { detached: true });
  let output = "";
  for (const stream of [driver.stdout, driver.stderr]) stream.on("data", (text) => (output += text));
  driver.on("exit", (code, signal) => (output += `\n${program} ended with ${signal ?? code}`));
  const lastOutput = () =>
    output
      .split("\n")
      .filter((line) => !NOISE.test(line))
      .slice(-LOG_LINES)
      .join("\n");
  await once(driver, "spawn");

  function stop() {
    for (const stream of [driver.stdout, driver.stderr]) stream.destroy();
    try {
      process.kill(-driver.pid);
    } catch (error) {
      // A driver that has crashed is gone already.
      if (error.code !== "ESRCH") throw error;
    }
  }

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) {
      const command = `${path.split("/").at(-1)} ${JSON.stringify(body ?? {})}`;
      throw new Error(`${command}: ${value.error}: ${value.message}`);
    }
    return value;
  }

  try {
    await until(() => send("GET", "/status").then(Boolean, () => false), "the driver answers").toBe(true);
    const session = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const post = (path, body = {}) => send("POST", `/session/${session.sessionId}${path}`, body);
    const evaluate = (read, ...args) =>
      post("/execute/sync", { script: `return (${read})(...arguments)`, args });
    await post("/timeouts", { implicit: PATIENCE_MS });
    return {
      version: session.capabilities.browserVersion,
      go: (url) => post("/url", { url }),
      evaluate,
      lastOutput,
      /** By script: Firefox's own "refresh" is a hard reload, which goes round the service worker. */
      async reload() {
        const loadedAt = () => evaluate(() => performance.timeOrigin);
        const before = await loadedAt();
        // After the script has returned, or the driver may report that its page went away.
        await evaluate(() => void setTimeout(() => location.reload()));
        await until(() => loadedAt().catch(() => before), "the page reloads").not.toBe(before);
      },
      /** Sends keys to an element, once it is there. */
      async type(selector, text) {
        const [id] = Object.values(await post("/element", { using: "css selector", value: selector }));
        await post(`/element/${id}/value`, { text });
      },
      /** Presses keys wherever the focus is. */
      async keys(text) {
        const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
        await post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
      screenshot: async () =>
        Buffer.from(await send("GET", `/session/${session.sessionId}/screenshot`), "base64"),
      quit: () =>
        send("DELETE", `/session/${session.sessionId}`)
          .catch(() => {})
          .finally(stop),
    };
  } catch (error) {
    stop();
    throw new Error(`${program} did not open a browser: ${error.message}\n${lastOutput()}`, { cause: error });
  }
}
