import assert from "node:assert/strict";
import { hostWith } from "../host_testing.ts";
import { findChromium } from "./chromium.ts";

const ENV = {
  win32: {
    PATH: "C:\\Windows;C:\\tools",
    LOCALAPPDATA: "C:\\Users\\me\\AppData\\Local",
    ProgramFiles: "C:\\Program Files",
    "ProgramFiles(x86)": "C:\\Program Files (x86)",
  },
  darwin: { PATH: "/usr/bin", HOME: "/Users/me" },
  linux: { PATH: "/usr/bin:/snap/bin" },
};
const INSTALLED = {
  win32: [
    "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    "C:\\Users\\me\\AppData\\Local\\Google\\Chrome\\Application\\chrome.exe",
    "C:\\Users\\me\\AppData\\Local\\Chromium\\Application\\chrome.exe",
    "C:\\tools\\msedge.exe",
  ],
  darwin: [
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Users/me/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ],
  linux: ["/snap/bin/chromium", "/usr/bin/microsoft-edge-stable"],
};

for (const [platform, paths] of Object.entries(INSTALLED)) {
  Deno.test(`on ${platform}, a browser is found where its installer puts it`, () => {
    const env = ENV[platform];
    for (const path of paths) assert.equal(findChromium(hostWith(platform, env, path)), path);
    assert.equal(findChromium(hostWith(platform, env)), undefined);
    assert.equal(findChromium(hostWith(platform, { ...env, OVERLAY_CHROMIUM: "mine" }, ...paths)), "mine");
  });
}
