// Firefox and WebKit as the system has them, which Playwright cannot drive, and Chromium, behind one small interface.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const VIEWPORT = { width: 1366, height: 768 };

export async function firefox(executablePath) {
  return drive(await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: VIEWPORT }));
}

async function drive(browser) {
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

export async function chromium(executablePath) {
  const browser = await puppeteer.launch({ executablePath, args: ["--no-sandbox"], defaultViewport: VIEWPORT });
  return drive(browser);
}

export async function webkit(driverPath) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x900x24", driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;
  async function call(method, path, body) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 20_000 });
    base += `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
    await call("POST", "/window/rect", { width: 1366, height: 820 });
  } catch (error) {
    stop();
    throw error;
  }
  const element = async (value) =>
    `/element/${Object.values(await call("POST", "/element", { using: "css selector", value }))[0]}`;
  return {
    goto: (url) => call("POST", "/url", { url }),
    run: (script, ...args) => call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: async (selector) => call("POST", `${await element(selector)}/click`, {}),
    type: async (selector, text) => call("POST", `${await element(selector)}/value`, { text }),
    screenshot: async () => Buffer.from(await call("GET", "/screenshot"), "base64"),
    close: () => call("DELETE", "").finally(stop),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
