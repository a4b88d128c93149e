import { appIsUp, checkAxe, expect, test } from "./support/fixtures.js";
import { built } from "./support/releases.js";
import { faults, holdTheApp } from "./support/server.js";
import { NETWORK_ERRORS } from "./support/worker.js";
import { wordsOf } from "./support/words.js";

const WASM = built.pathOf("app.wasm");
const LANGUAGES = built.names
  .filter((name) => name.startsWith("language/"))
  .map((name) => name.split("/")[1]);
const html = (page) => page.locator("html");
const fault = (page) => page.locator(".fault[role=alert]");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const settings = (data) => JSON.stringify({ v: 1, data });

test.describe("before the app arrives", () => {
  test.beforeEach(({ site }) => site.misbehave(faults.hang, WASM));
  const open = (page) => page.goto("./#/me", { waitUntil: "domcontentloaded" });

  test("a placeholder shows", async ({ page }) => {
    await open(page);
    await expect(page.locator("#app .splash")).toContainText("Guess the Price");
    await expect(page.locator(".splash svg")).toBeVisible();
    await expect(fault(page)).toHaveCount(0);
  });

  for (const [name, stored, system, languages, theme, language] of [
    ["the system, with no settings", null, "dark", ["tr-TR"], "dark", "tr"],
    ["the first language that the app speaks", null, "light", ["de", "TR", "en"], "light", "tr"],
    ["a withdrawn code", null, "light", ["iw-IL", "en"], "light", "he"],
    [
      "the browser, when the setting is unknown",
      settings({ language: "xx" }),
      "light",
      ["es-MX"],
      "light",
      "es",
    ],
    ["English, failing that", null, "light", ["trv", "fr"], "light", "en"],
    ["the settings", settings({ theme: "light", language: "en" }), "dark", ["tr"], "light", "en"],
    [
      "the system, when set to",
      settings({ theme: "system", language: "auto" }),
      "dark",
      ["tr"],
      "dark",
      "tr",
    ],
    ["the system, when the settings are rubbish", "{]", "dark", ["tr"], "dark", "tr"],
    ["the system, when the settings are empty", settings(null), "dark", ["tr"], "dark", "tr"],
    ["the system, when storage is blocked", "blocked", "dark", ["tr"], "dark", "tr"],
  ]) {
    test(`theme and language follow ${name}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme: system });
      await page.addInitScript(
        ([stored, languages]) => {
          Object.defineProperty(navigator, "languages", { value: languages });
          const refuse = () => {
            throw new DOMException("Blocked", "SecurityError");
          };
          if (stored === "blocked") Object.defineProperty(window, "localStorage", { get: refuse });
          else if (stored) localStorage.setItem("guessPrice.settings", stored);
        },
        [stored, languages],
      );
      await open(page);
      await expect(html(page)).toHaveAttribute("data-theme", theme);
      await expect(html(page)).toHaveAttribute("lang", language);
    });
  }

  for (const code of LANGUAGES) {
    test(`a browser in ${code} gets its splash, and that language's file alone, once`, async ({
      page,
      site,
    }) => {
      await page.addInitScript(
        (code) => Object.defineProperty(navigator, "languages", { value: [code] }),
        code,
      );
      site.behave();
      const sendWasm = holdTheApp(site);
      await open(page);
      await expect(page).toHaveTitle(wordsOf(code).app_name);
      await expect(page.locator(".splash p")).toHaveText(wordsOf(code).app_name);
      const direction = await page.evaluate((code) => new Intl.Locale(code).getTextInfo().direction, code);
      await expect(html(page)).toHaveAttribute("dir", direction);

      const path = built.pathOf(`language/${code}`);
      const asked = () => site.requests.filter((path) => path.startsWith("language/"));
      await expect.poll(asked).toEqual([path]);
      sendWasm();
      await appIsUp(page);
      expect(asked()).toEqual([path]);
    });

    test(`a browser in ${code} is told in that language that the game did not load`, async ({ page }) => {
      await page.addInitScript(
        (code) => Object.defineProperty(navigator, "languages", { value: [code] }),
        code,
      );
      await open(page);
      await page.evaluate(() => dispatchEvent(new Event("shell:load-failed")));
      await expect(fault(page).getByRole("heading")).toHaveText(wordsOf(code).shell_load_title);
      await expect(button(page, wordsOf(code).shell_retry)).toBeFocused();
    });
  }

  test("a browser that darkens pages leaves the light theme alone", async ({ page }) => {
    // It does so on a phone that is set to dark, where the player has chosen light.
    await page.emulateMedia({ colorScheme: "dark" });
    await page.addInitScript(
      (text) => localStorage.setItem("guessPrice.settings", text),
      settings({ theme: "light" }),
    );
    await open(page);
    await expect(page.locator(".splash svg")).toBeVisible();
    const corner = () => page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } });
    const light = await corner();

    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect(await corner()).toEqual(light);
    // The stand-in does darken a page that lets it.
    await html(page).evaluate(({ style }) => (style.colorScheme = "light"));
    expect(await corner()).not.toEqual(light);
  });

  test("the browser's bars follow the theme", async ({ page }) => {
    await open(page);
    const colour = page.locator("meta[name=theme-color]");
    await expect(colour).toHaveAttribute("content", "#f7efe0");
    await html(page).evaluate(({ dataset }) => (dataset.theme = "dark"));
    await expect(colour).toHaveAttribute("content", "#1c1814");
  });
});

test("the first visit downloads each file once", async ({ page, site }) => {
  await page.goto("./");
  await appIsUp(page);
  for (const name of ["app.wasm", "app.js", "shell.js"]) {
    expect(
      site.requests.filter((path) => path === built.pathOf(name)),
      name,
    ).toHaveLength(1);
  }
});

test("the policy blocks inline scripts and styles", async ({ page, allowErrors }) => {
  allowErrors(/Content Security Policy/);
  await page.goto("./");
  const effects = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    document.body.setAttribute("style", "opacity: 0.5");
    return { ran: "ran" in window, opacity: getComputedStyle(document.body).opacity };
  });
  expect(effects).toEqual({ ran: false, opacity: "1" });
});

test("every picture in the sprite sheets draws under the policy", async ({ page }) => {
  await page.goto("./");
  const sheets = built.names.filter((name) => name.startsWith("pictures/")).map(built.pathOf);
  const addresses = sheets.flatMap((path) =>
    [...String(built.files.get(path)).matchAll(/<symbol id="([^"]+)"/g)].map(([, id]) => `${path}#${id}`),
  );
  expect(addresses.length).toBeGreaterThan(0);
  await page.evaluate((addresses) => {
    const pictures = addresses.map((address) => `<svg width="36" height="36"><use href="${address}"/></svg>`);
    document.body.insertAdjacentHTML("beforeend", `<div id="sprites">${pictures.join("")}</div>`);
    // Painting them all would take a slow machine many seconds, and their outlines do not need it.
    document.getElementById("sprites").style.visibility = "hidden";
  }, addresses);
  const blank = (uses) => uses.filter((use) => use.getBBox().width === 0).map((use) => use.href.baseVal);
  await expect.poll(() => page.locator("#sprites use").evaluateAll(blank)).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so in every language", async ({ page }) => {
    await page.goto("./");
    for (const code of LANGUAGES) {
      const line = fault(page).locator(`[lang=${code}]`);
      await expect(line).toBeVisible();
      expect(await line.textContent()).toBe(wordsOf(code).shell_no_script);
    }
  });
});

for (const [lack, standIn] of [
  ["WebAssembly", () => delete window.WebAssembly],
  [
    "`:has`, or `replaceChildren` to show a message with",
    () => {
      CSS.supports = () => false;
      delete Element.prototype.replaceChildren;
    },
  ],
  [
    "what came with Safari 16.4",
    () => {
      window.RegExp = new Proxy(RegExp, {
        construct(Real, [pattern, flags]) {
          if (pattern === "(?<=a)b") throw new SyntaxError("invalid group specifier name");
          return new Real(pattern, flags);
        },
      });
    },
  ],
  [
    "the means to compile this wasm",
    () => {
      const refuse = () => Promise.reject(new WebAssembly.CompileError("invalid value type"));
      Object.assign(WebAssembly, { compile: refuse, compileStreaming: refuse });
    },
  ],
]) {
  test(`a browser without ${lack} is told that it is too old`, async ({ page, allowErrors }) => {
    allowErrors(/invalid value type/);
    await page.addInitScript(standIn);
    await page.goto("./");
    await expect(fault(page)).toContainText("This browser is too old");
    await expect(fault(page)).toContainText("It needs WebAssembly");
    await expect(button(page, "Retry")).toBeVisible();
  });
}

test("a wasm that is damaged only the first time is not blamed on the browser", async ({
  page,
  site,
  allowErrors,
}) => {
  allowErrors(/WebAssembly/);
  site.misbehave((exchange) => {
    site.behave();
    faults.truncated(exchange);
  }, WASM);
  await page.goto("./");
  await expect(fault(page)).toContainText("The game didn’t load");
});

test("the app can report that its language did not load", async ({ page }) => {
  await page.goto("./");
  await appIsUp(page);
  await page.evaluate(() => dispatchEvent(new Event("shell:load-failed")));
  await expect(fault(page)).toContainText("The game didn’t load");
});

for (const [name, how] of [
  ["app.wasm", "notFound"],
  ["app.wasm", "cutOff"],
  ["app.wasm", "truncated"],
  ["app.wasm", "loginPage"],
  ["app.js", "loginPage"],
  ["shell.js", "notFound"],
]) {
  test(`when ${name} fails (${how}) the shell offers a retry that works`, async ({
    page,
    site,
    allowErrors,
  }) => {
    allowErrors(
      ...NETWORK_ERRORS,
      /WebAssembly|integrity|failed to (fetch|load module)|TypeError: network error/i,
    );
    site.misbehave(faults[how], built.pathOf(name));
    await page.goto("./");
    await expect(fault(page)).toContainText("The game didn’t load");

    site.behave();
    await button(page, "Retry").click();
    await appIsUp(page);
  });
}

test.describe("after a crash", () => {
  const crash = (page) => page.evaluate(() => dispatchEvent(new Event("shell:crash")));

  test("Reload keeps the route, and the way back drops it", async ({ page }) => {
    await page.goto("./");
    await appIsUp(page);
    await page.evaluate(() => history.replaceState(null, "", "#/about"));
    await crash(page);
    await expect(button(page, "Reload")).toBeFocused();
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    await expect(page).toHaveURL(/#\/about$/);
    await expect(page.locator(".splash:visible, .fault")).toHaveCount(0);

    await crash(page);
    await button(page, "Back to the start").click();
    await appIsUp(page);
    await expect(page).toHaveURL(/#\/$/);
  });

  for (const [colorScheme, locale, heading] of [
    ["light", "en-US", "Something broke"],
    ["dark", "tr-TR", "Bir şeyler ters gitti"],
    ["light", "he-IL", "משהו השתבש"],
  ]) {
    test.describe(`${colorScheme}, ${locale}`, () => {
      test.use({ colorScheme, locale });

      test("the message is in one language, and accessible", async ({ page }) => {
        await page.goto("./");
        await appIsUp(page);
        await crash(page);
        await expect(fault(page).getByRole("heading")).toHaveText(heading);
        await checkAxe(page);
      });
    });
  }
});

test("a browser API that throws inside the app is a crash", async ({ page, allowErrors }) => {
  allowErrors(/Out of order|panicked|unreachable/);
  await page.addInitScript(() => {
    // Rendering needs it; the shell does not.
    Document.prototype.createTextNode = () => {
      throw new Error("Out of order");
    };
  });
  await page.goto("./");
  await expect(fault(page)).toContainText("Something broke");
});

test("an error from outside the app is not a crash", async ({ page, allowErrors }) => {
  allowErrors(/An extension's/);
  await page.goto("./");
  await appIsUp(page);
  await page.evaluate(async () => {
    reportError(new Error("An extension's error"));
    const reason = new Error("An extension's rejection");
    dispatchEvent(new PromiseRejectionEvent("unhandledrejection", { promise: Promise.resolve(), reason }));
  });
  await expect(fault(page)).toHaveCount(0);
  await appIsUp(page);
});
