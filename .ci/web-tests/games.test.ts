// The bundled games, as players meet them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BUNDLES, Game, PHONE, TOOL, launch, serve, until } from "./support.js";

const sites = {
  robot: await serve("games/robot"),
  anansi: await serve("games/anansi"),
  platformer: await serve("games/platformer", "--no-default-features"),
};
const browser = await launch();
const webGpu = await launch(
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-webgpu-adapter=swiftshader",
);

/** Runs a game natively in its site's folder, and returns its checksums. */
function natively(name: string, script: string, flags: string): string[] {
  const cwd = `${BUNDLES}/${name}-web`;
  writeFileSync(`${cwd}/run.inputs`, script);
  const words = `play ${name} --headless --inputs run.inputs --trace - ${flags}`.split(" ");
  const trace = execFileSync(TOOL, words, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  return trace.trim().split("\n").map((line) => JSON.parse(line).checksum);
}

for (const [name, level, script] of [
  ["robot", "hangar", "90 right\n40 right up\n60 left\n".repeat(8)],
  ["anansi", "savanna", "70 left fire\n70 right fire missile\n".repeat(20)],
  ["platformer", "trail", "50 right\n25 right jump\n".repeat(20)],
] as const) {
  test(`${name}: a native replay has the same checksum in each tick`, async (t) => {
    const checksums = natively(name, script, `--level ${level} --seed 7 --record run.replay`);
    const game = await Game.in(t, browser);
    await game.page.goto(`${sites[name]}?replay=run.replay&headless&trace`);
    await game.page.getByText(`checksum ${checksums.at(-1)}`).waitFor();
    assert.deepEqual(game.trace.map((line) => line.checksum), checksums);
  });

  test(`${name}: OK on a phone leaves the title, and the cross moves the player`, async (t) => {
    const game = await Game.in(t, browser, PHONE);
    await game.open(sites[name]);
    await game.photograph(`${name}-phone-title`);
    const pause = game.page.getByRole("button", { name: "pause" });
    await until("play", async () => {
      if (await pause.isVisible()) return true;
      await game.page.getByRole("button", { name: "OK" }).tap({ timeout: 500 }).catch(() => {});
      await game.wait(45);
    });
    await game.wait(30);
    const { x } = game.now.game.player;
    await game.touch("right");
    await until("a move to the right", () => game.now.game.player.x > x + 16);
    await game.photograph(`${name}-phone`);
    await game.page.setViewportSize({ width: 780, height: 390 });
    await game.wait(3);
    await game.photograph(`${name}-phone-sideways`);
  });
}

for (const [context, on, renderer] of [
  ["2d", browser, "cpu"],
  ["webgl2", browser, "gpu"],
  ["webgpu", webGpu, "gpu"],
] as const) {
  test(`a ${context} canvas shows the native picture, and takes keys`, async (t) => {
    // The player stands still, so the picture is the same at any point between two ticks.
    natively("robot", "60", "--level hangar --seed 1 --screenshot run.png");
    const game = await Game.in(t, on);
    await game.open(sites.robot, `renderer=${renderer}&level=hangar&seed=1&ticks=60`);
    await game.page.getByText("tick 60,").waitFor();
    const canvas = game.page.locator("canvas");
    assert.ok(await canvas.evaluate((it: HTMLCanvasElement, kind) => it.getContext(kind) !== null, context));
    const difference = await game.differenceFrom(readFileSync(`${BUNDLES}/robot-web/run.png`));
    assert.ok(difference <= 3, `a channel differs by ${difference}`);

    await game.open(sites.robot, `renderer=${renderer}&level=hangar`);
    const { x } = game.now.game.player;
    await game.page.keyboard.down("ArrowRight");
    await until("a walk", () => game.now.game.player.x > x + 30);
    await game.photograph(`robot-${context}`);
  });
}

test("two fingers run and jump at once, and lifting them stops it", async (t) => {
  const game = await Game.in(t, browser, PHONE);
  await game.open(sites.platformer, "level=trail");
  await game.wait(5);
  const { x, y } = game.now.game.player;
  await game.touch("right", "jump");
  await until("a jump", () => game.trace.some(({ game }) => game.player.x > x + 4 && game.player.y < y - 24));
  await game.touch();
  await game.wait(90);
  const rest = game.now.game.player;
  await game.wait(10);
  assert.deepEqual(game.now.game.player, rest);
});

test("a gamepad's stick and buttons play", async (t) => {
  const game = await Game.in(t, browser);
  await game.open(sites.platformer, "level=trail");
  await game.wait(5);
  const { x, y } = game.now.game.player;
  await game.page.evaluate(() => {
    const pad = { connected: true, axes: [1, 0, 0, 0], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => [null, pad as unknown as Gamepad];
  });
  await until("a jump", () => game.trace.some(({ game }) => game.player.x > x + 4 && game.player.y < y - 24));
});

test("the picture follows the window's size, by whole numbers", async (t) => {
  const game = await Game.in(t, browser);
  await game.open(sites.platformer, "fbclid=ignored");
  await game.photograph("platformer-desktop");
  await game.page.setViewportSize({ width: 700, height: 500 });
  await game.wait(10);
  assert.deepEqual(await game.page.locator("canvas").boundingBox(), { x: 30, y: 70, width: 640, height: 360 });
});

test("a hidden page stands still, and comes back paused with no key held", async (t) => {
  const game = await Game.in(t, browser);
  await game.open(sites.platformer, "level=trail");
  const hide = (value: boolean) =>
    game.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      // A page that is left, and may be come back to, is told so twice.
      if (value) dispatchEvent(new Event("pagehide"));
    }, value);
  await game.page.keyboard.down("ArrowRight");
  await game.wait(5);
  await hide(true);
  await sleep(500);
  const hiddenAt = game.trace.length;
  await sleep(500);
  assert.equal(game.trace.length, hiddenAt);
  await hide(false);
  await game.wait(30);
  const paused = game.now;
  await game.wait(10);
  assert.equal(game.now.checksum, paused.checksum);
  await game.photograph("platformer-paused");
  await game.page.keyboard.press("Enter");
  await game.wait(40);
  assert.notEqual(game.now.checksum, paused.checksum);
  assert.ok(game.now.game.player.x < paused.game.player.x + 16);
});

test("a level on the site loads, and a missing tileset is named on the page", async (t) => {
  const maps = `${BUNDLES}/platformer-web/my maps`;
  mkdirSync(maps, { recursive: true });
  writeFileSync(`${maps}/a.txt`, "....P\n#####");
  writeFileSync(
    `${maps}/a.tmx`,
    `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
     <tileset firstgid="1" source="../sets/t.tsx"/></map>`,
  );
  const game = await Game.in(t, browser);
  await game.open(sites.platformer, "level=my maps/a.txt");
  assert.equal(game.now.game.player.x, 66);
  await game.page.goto(`${sites.platformer}?level=my maps/a.tmx`);
  assert.match(await game.page.getByRole("alert").innerText(), /sets\/t\.tsx/);
  await game.page.goto(`${sites.platformer}?seed=many`);
  assert.match(await game.page.getByRole("alert").innerText(), /--seed takes a whole number/);
  game.errors.length = 0;
});
