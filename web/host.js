// For a page that embeds Backtrack Lab. It fits each frame to its content, passes the page's light or
// dark theme in and a clicker's keys out, and stops playback when a slide is left. One copy serves all frames.
// The Share dialog joins these lines into one, so every comment has a line to itself.
(() => {
  if (document.documentElement.hasAttribute("data-backtrack-lab")) return;
  document.documentElement.setAttribute("data-backtrack-lab", "");
  /** @type {Map<HTMLIFrameElement, boolean>} Each embed, and whether its link leaves the theme open. */
  const embeds = new Map();
  /** @type {(frame: HTMLIFrameElement, subject: string, theme?: string) => void} */
  const send = (frame, subject, theme) =>
    frame.contentWindow?.postMessage({ subject: "backtrack-lab." + subject, theme }, "*");
  // Every site names its toggle differently, but a dark one always has light text.
  const followTheme = () =>
    embeds.forEach((isOpen, frame) => {
      const { color } = getComputedStyle(frame);
      const [first, green] = (color.match(/[\d.]+/g) ?? []).map(Number);
      const isDark = color.startsWith("rgb") ? green > 127 : first > (color.startsWith("l") ? 50 : 0.5);
      if (isOpen) send(frame, "theme", isDark ? "dark" : "light");
    });
  addEventListener("message", ({ source, data }) => {
    const frame = Array.from(document.querySelectorAll("iframe")).find((frame) => frame.contentWindow === source);
    if (frame && data?.subject === "backtrack-lab.ready") {
      embeds.set(frame, data.theme === "auto");
      frame.style.breakInside = "avoid";
      for (const element of [document.documentElement, document.body]) toggles.observe(element, { attributes: true });
      followTheme();
    }
    if (!frame || !embeds.has(frame)) return;
    if (data?.subject === "lti.frameResize") frame.height = data.height;
    if (data?.subject === "backtrack-lab.key")
      frame.dispatchEvent(new KeyboardEvent("keydown", { key: data.key, keyCode: data.keyCode, bubbles: true }));
  });
  const toggles = new MutationObserver(followTheme);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followTheme);
  addEventListener("transitionend", ({ propertyName }) => propertyName === "color" && followTheme());
  addEventListener("slidechanged", () =>
    embeds.forEach((_, frame) => {
      send(frame, "pause");
      frame.blur();
    }),
  );
})();
