// The Chromium that is already on this computer; Playwright downloads none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = (process.env.PATH ?? "").split(delimiter);
const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));

export const launchOptions = { executablePath: process.env.CHROMIUM ?? candidates.find(existsSync) };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
