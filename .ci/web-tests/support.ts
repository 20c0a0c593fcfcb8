// Browsers, servers and a page that remembers what its game has said.

import assert from "node:assert/strict";
import { spawn, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Browser, type BrowserContextOptions, type CDPSession, type Page } from "playwright-core";

function setting(name: string): string {
  return process.env[name] ?? assert.fail(`${name} is not set; .ci/web runs these tests`);
}

export const [ROOT, TOOL] = [setting("ROOT"), setting("PLAYFIELD")];
export const BUNDLES = `${setting("CARGO_TARGET_DIR")}/bundle`;
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

const cleanUps: (() => unknown)[] = [];
after(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

/** Bundles the game in a folder of the repository, and returns the address that it is served at. */
export async function serve(folder: string, ...flags: string[]): Promise<string> {
  const tool = spawn(TOOL, ["bundle", "--web", "--debug", "--serve", "--port=0", ...flags], {
    cwd: `${ROOT}/${folder}`,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => tool.kill());
  cleanUps.push(() => tool.kill() && once(tool, "exit"));
  for await (const line of createInterface(tool.stdout)) {
    const address = /^Serving (http:\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  assert.fail(`${folder} was not bundled`);
}

export async function launch(...flags: string[]): Promise<Browser> {
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  });
  cleanUps.push(() => browser.close());
  return browser;
}

export async function until(what: string, holds: () => unknown): Promise<void> {
  for (const end = Date.now() + 60_000; !(await holds()); await sleep(10)) {
    assert.ok(Date.now() < end, `never happened: ${what}`);
  }
}

export interface Line {
  tick: number;
  checksum: string;
  game: {
    player: { x: number; y: number };
    screen?: string;
    counter: number;
    maps: [{ Ok: string[] }, { Err: string }];
  };
}

export class Game {
  readonly trace: Line[] = [];
  /** Any that are left at the end of a test fail it. */
  readonly errors: string[] = [];
  private session?: Promise<CDPSession>;

  private constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
      if (message.text().startsWith('{"tick"')) this.trace.push(JSON.parse(message.text()));
    });
  }

  static async in(test: TestContext, browser: Browser, options: BrowserContextOptions = {}): Promise<Game> {
    const game = new Game(await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options }));
    test.after(async () => {
      await game.page.close();
      assert.deepEqual(game.errors, []);
    });
    return game;
  }

  get now(): Line {
    return this.trace.at(-1) ?? assert.fail("no tick has run");
  }

  async open(site: string, query = ""): Promise<void> {
    await this.page.goto(`${site}?trace&${query}`);
    this.trace.length = 0;
    await until("a tick", () => this.trace.length > 1 || this.errors.length > 0);
    assert.deepEqual(this.errors, []);
  }

  async wait(ticks: number): Promise<void> {
    const end = this.now.tick + ticks;
    await until(`tick ${end}`, () => this.now.tick >= end);
  }

  /** Puts a finger on each of these on-screen controls, after lifting all. */
  async touch(...names: string[]): Promise<void> {
    const middle = async (name: string, id: number) => {
      const box = await this.page.getByRole("button", { name, exact: true }).last().boundingBox();
      assert.ok(box, `no control ${name}`);
      return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    const touchPoints = await Promise.all(names.map(middle));
    const session = await (this.session ??= this.page.context().newCDPSession(this.page));
    await session.send("Input.dispatchTouchEvent", { type: names.length ? "touchStart" : "touchEnd", touchPoints });
  }

  /** Keeps a screenshot for people to look at. */
  async photograph(name: string): Promise<void> {
    mkdirSync(`${BUNDLES}/screenshots`, { recursive: true });
    await this.page.screenshot({ path: `${BUNDLES}/screenshots/${name}.png` });
  }

  /** The greatest difference in any channel between a PNG file and the canvas, at that size. */
  async differenceFrom(png: Buffer): Promise<number> {
    const style = "#notice { display: none !important }";
    const pictures = [png, await this.page.locator("canvas").screenshot({ style })];
    return this.page.evaluate(async (pictures) => {
      const decode = async (text: string) => createImageBitmap(await (await fetch(`data:image/png;base64,${text}`)).blob());
      const images = await Promise.all(pictures.map(decode));
      const { width, height } = images[0];
      const [wanted, shown] = images.map((image) => {
        const context = new OffscreenCanvas(width, height).getContext("2d")!;
        context.imageSmoothingEnabled = false;
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
      });
      return wanted.reduce((most, value, at) => Math.max(most, Math.abs(value - shown[at])), 0);
    }, pictures.map((picture) => picture.toString("base64")));
  }
}
