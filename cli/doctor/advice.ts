/** What to install, in the words of the system at hand. */

export interface Advice {
  readonly driver: string;
  readonly browser: string;
}

const DEBIAN_DRIVER = "run `sudo apt-get install mesa-vulkan-drivers libvulkan1`";

/** By `Deno.build.os`, or by an id of os-release. */
const ADVICE = new Map<string, Advice>(Object.entries({
  debian: { driver: DEBIAN_DRIVER, browser: "run `sudo apt-get install chromium`" },
  ubuntu: { driver: DEBIAN_DRIVER, browser: "run `sudo snap install chromium`, or install Google Chrome" },
  fedora: {
    driver: "run `sudo dnf install mesa-vulkan-drivers vulkan-loader`",
    browser: "run `sudo dnf install chromium`",
  },
  arch: {
    driver:
      "run `sudo pacman -S vulkan-icd-loader vulkan-swrast`; for a card, vulkan-radeon, vulkan-intel or nvidia-utils",
    browser: "run `sudo pacman -S chromium`",
  },
  darwin: {
    driver: "Metal is part of macOS, but a virtual machine or a sandbox may hide it; run outside them",
    browser: "run `brew install --cask google-chrome`",
  },
  windows: {
    driver: "install the graphics card's newest driver; WebGPU needs Direct3D 12 or Vulkan",
    browser: "run `winget install Google.Chrome`",
  },
}));

const GENERAL: Advice = {
  driver: "install the Vulkan loader and a Vulkan driver; Mesa's lavapipe needs no graphics card",
  browser: "install Chromium or Google Chrome",
};

/** `osRelease` is the text of a Linux system's os-release file. A derivative gets the advice of its nearest parent. */
export function adviceFor(os: string, osRelease: string): Advice {
  const idsOf = (key: string) => osRelease.match(new RegExp(`^${key}=(.*)`, "m"))?.[1].match(/[\w.-]+/g) ?? [];
  return [...idsOf("ID"), ...idsOf("ID_LIKE"), os].map((id) => ADVICE.get(id)).find(Boolean) ?? GENERAL;
}

export async function adviceHere(): Promise<Advice> {
  return adviceFor(Deno.build.os, await Deno.readTextFile("/etc/os-release").catch(() => ""));
}
