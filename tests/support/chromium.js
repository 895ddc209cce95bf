// The Chromium that is already on this computer; Playwright downloads none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = (process.env.PATH ?? "").split(delimiter);
// The shell has no browser window to draw for each test, so it takes little more than half the time.
const candidates = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));

export const launchOptions = { executablePath: process.env.CHROMIUM ?? candidates.find(existsSync) };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
