// Where the built page and the installed browsers are, for the tests and the benchmark.
import { existsSync } from "node:fs";
import path from "node:path";

export const pageUrl = new URL("../dist/index.html", import.meta.url).href;

const BROWSERS = {
  chromium: {
    setting: "CHROMIUM",
    commands: ["chromium", "chromium-browser", "google-chrome"],
    usualPlaces: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "C:/Program Files/Google/Chrome/Application/chrome.exe",
      "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
    ],
    install: {
      linux: "sudo apt-get install chromium fonts-noto-cjk",
      darwin: "brew install --cask google-chrome",
      win32: "winget install Google.Chrome",
    },
  },
  firefox: {
    setting: "FIREFOX",
    commands: ["firefox-esr", "firefox"],
    usualPlaces: ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:/Program Files/Mozilla Firefox/firefox.exe"],
    install: {
      linux: "sudo apt-get install firefox-esr",
      darwin: "brew install --cask firefox",
      win32: "winget install Mozilla.Firefox",
    },
  },
  webkit: {
    setting: "WEBKIT_DRIVER",
    commands: ["WebKitWebDriver"],
    usualPlaces: [],
    install: { linux: "sudo apt-get install webkit2gtk-driver xvfb" },
  },
};

/** The path of "chromium", "firefox" or "webkit" (its driver). Throws, saying how to install it. */
export function browserPath(name) {
  const { setting, commands, usualPlaces, install } = BROWSERS[name];
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  const onPath = commands.flatMap((command) => folders.map((folder) => path.join(folder, command + suffix)));
  const found = process.env[setting] || [...onPath, ...usualPlaces].find((file) => existsSync(file));
  if (found) return found;
  const command = install[process.platform];
  const advice = command ? `Install it with \`${command}\`, or set` : "Set";
  throw new Error(`${name} was not found. ${advice} ${setting} to its path.`);
}
