// A static host on loopback that serves releases from memory, logs requests, and misbehaves on demand.

import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { DAILY_FOLDER } from "../../../shell/daily/folder.js";
import { contentType } from "../../../xtask/site/files.js";
import { built } from "./releases.js";

const LOGIN_PAGE = "<!doctype html><html lang=en><title>Train Wi-Fi</title><h1>Log in to continue</h1>";
const gzipped = new WeakMap();

/** Ways to answer badly. Each is given the `reply` that a good host would send, and `send` to send one. */
export const faults = {
  hang: () => {},
  hangUp: ({ response }) => response.destroy(),
  notFound: ({ send }) => send({ status: 404, type: "text/plain", body: Buffer.from("Not found") }),
  loginPage: ({ send }) => send({ status: 200, type: "text/html", body: Buffer.from(LOGIN_PAGE) }),
  wrongType: ({ reply, send }) => send({ ...reply, type: "application/octet-stream" }),
  /** Half the file, passed off as all of it. */
  truncated: ({ reply, send }) => send({ ...reply, body: reply.body.subarray(0, reply.body.length >> 1) }),
  /** The right length, with one bit changed. */
  wrongBytes: ({ reply, send }) => {
    const body = Buffer.from(reply.body);
    body[body.length >> 1] ^= 1;
    send({ ...reply, body });
  },
  /** The line drops halfway through. */
  cutOff: ({ reply, response }) => {
    response.writeHead(200, { "Content-Type": reply.type, "Content-Length": reply.body.length });
    response.write(reply.body.subarray(0, reply.body.length >> 1), () => response.destroy());
  },
  /** Half the file, then silence. */
  stall: ({ reply, response }) => {
    response.writeHead(200, { "Content-Type": reply.type, "Content-Length": reply.body.length });
    response.write(reply.body.subarray(0, reply.body.length >> 1));
  },
  /** What CDNs do to a page: one script from the host itself and one inline, both ahead of our policy. */
  addsScripts: ({ reply, send }) => {
    const scripts = '<script src="/cdn/beacon.js"></script><script>window.touched = true</script>';
    send({ ...reply, body: Buffer.from(String(reply.body).replace("<head>", `<head>${scripts}`)) });
  },
  /** What a host's minifier may do to a page. */
  rewritesTags: ({ reply, send }) => {
    const page = String(reply.body).replace(
      /<meta name="(\w+)" content="(\w+)">/g,
      "<meta content=$2 name=$1>",
    );
    send({ ...reply, body: Buffer.from(page) });
  },
  /** What some hosts do with `index.html`. */
  redirectToFolder: ({ response }) => response.writeHead(308, { Location: "./" }).end(),
};

/** Keeps the wasm back, or another file that the app needs, until what this returns is called. */
export function holdTheApp(site, name = "app.wasm") {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.misbehave(({ reply, send }) => released.then(() => send(reply)), built.pathOf(name));
  return release;
}

/**
 * Serves dist/ under `base`. By default browsers may keep nothing, so that their HTTP cache cannot
 * make an offline test pass.
 */
export async function startSite({ base = "/", gzip = true, cacheControl = "no-store" } = {}) {
  const folders = new Map([[base, built]]);
  const requests = [];
  const dailyRequests = [];
  let rules = [];

  function lookUp(pathname) {
    for (const [folder, { files }] of folders) {
      const path = pathname.slice(folder.length) || "index.html";
      if (pathname.startsWith(folder) && files.has(path)) {
        return { status: 200, type: contentType(path), body: files.get(path) };
      }
    }
    return { status: 404, type: "text/plain", body: Buffer.from("Not found") };
  }

  const server = createServer((request, response) => {
    const [pathname] = request.url.split("?");
    const path = pathname.startsWith(base) ? pathname.slice(base.length) : pathname;
    (path.startsWith(DAILY_FOLDER) ? dailyRequests : requests).push(path);

    const send = ({ status, type, body }) => {
      const compress = gzip && /gzip/.test(request.headers["accept-encoding"]);
      if (compress && !gzipped.has(body)) gzipped.set(body, gzipSync(body));
      const encoding = compress && { "Content-Encoding": "gzip" };
      response.writeHead(status, { "Content-Type": type, "Cache-Control": cacheControl, ...encoding });
      response.end(compress ? gzipped.get(body) : body);
    };
    const reply = lookUp(pathname);
    const rule = rules.findLast(({ only }) => (only instanceof RegExp ? only.test(path) : only === path));
    if (rule) rule.fault({ reply, send, response });
    else send(reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    url: origin + base,
    /** The path of each request so far, relative to `url` and without its query. */
    requests,
    /** Those for Daily's cards are listed apart, since a worker makes them in its own time. */
    dailyRequests,
    /** Replaces the site with another release, or puts one in another folder. */
    publish(release, folder = base) {
      folders.set(folder, release);
    },
    /** Answers with one of `faults`: every request, or those whose path equals or matches `only`. */
    misbehave(fault, only = /^/) {
      rules.push({ fault, only });
    },
    behave() {
      rules = [];
    },
    /** Ends the requests that hang. */
    dropConnections() {
      server.closeAllConnections();
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
