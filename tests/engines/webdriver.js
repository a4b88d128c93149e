// Just enough of WebDriver for the journey. selenium-webdriver needs a later Node than this project does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const PATIENCE_MS = 30_000;

export const until = (read) => expect.poll(read, { timeout: PATIENCE_MS });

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
  const driver = spawn(program, [...options, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await until(() => send("GET", "/status").then(Boolean, () => false)).toBe(true);
    const session = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const post = (path, body = {}) => send("POST", `/session/${session.sessionId}${path}`, body);
    const evaluate = (read) => post("/execute/sync", { script: `return (${read})()`, args: [] });
    await post("/timeouts", { implicit: PATIENCE_MS });
    return {
      version: session.capabilities.browserVersion,
      go: (url) => post("/url", { url }),
      evaluate,
      /** By script: Firefox's own "refresh" is a hard reload, which goes round the service worker. */
      async reload() {
        const loadedAt = () => evaluate(() => performance.timeOrigin);
        const before = await loadedAt();
        await evaluate(() => location.reload());
        await until(() => loadedAt().catch(() => before)).not.toBe(before);
      },
      /** Sends keys to an element, once it is there. */
      async type(selector, text) {
        const [id] = Object.values(await post("/element", { using: "css selector", value: selector }));
        await post(`/element/${id}/value`, { text });
      },
      screenshot: async () =>
        Buffer.from(await send("GET", `/session/${session.sessionId}/screenshot`), "base64"),
      quit: () => send("DELETE", `/session/${session.sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
