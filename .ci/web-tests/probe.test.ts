// Sound, saves, panics and the server, seen through the game in `probe`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { test } from "node:test";
import { BUNDLES, Game, PHONE, launch, serve, until } from "./support.js";

const site = await serve(".ci/web-tests/probe");
const browser = await launch("--autoplay-policy=document-user-activation-required");

for (const gesture of ["key", "touch"]) {
  test(`the first ${gesture} starts the music, and none of the sounds from before it`, async (t) => {
    const game = await Game.in(t, browser, gesture === "touch" ? PHONE : {});
    // By way of the console, as asking a page anything counts as a gesture.
    const heard: string[] = [];
    game.page.on("console", (message) => message.type() === "debug" && heard.push(message.text()));
    await game.page.addInitScript(() => {
      const start = Reflect.get(AudioBufferSourceNode.prototype, "start");
      AudioBufferSourceNode.prototype.start = function () {
        start.call(this);
        if (!this.loop) return console.debug("sound");
        const meter = new AnalyserNode(this.context);
        this.connect(meter);
        const samples = new Float32Array(meter.fftSize);
        const timer = setInterval(() => {
          meter.getFloatTimeDomainData(samples);
          if (samples.every((sample) => sample === 0)) return;
          clearInterval(timer);
          console.debug("music");
        }, 20);
      };
    });
    await game.open(site);
    await game.wait(60);
    assert.equal(heard.length, 0);
    await (gesture === "key" ? game.page.keyboard.press("KeyB") : game.page.touchscreen.tap(200, 200));
    await until("music", () => heard.length > 0);
    await game.wait(30);
    assert.deepEqual(heard, ["music"]);

    await game.page.keyboard.press("ArrowUp");
    await until("four of a hundred sounds", () => heard.length >= 5);
    await game.wait(30);
    assert.deepEqual(heard, ["music", "sound", "sound", "sound", "sound"]);
  });
}

test("the last of sixty saves is there after a reload straight after it", async (t) => {
  const game = await Game.in(t, browser);
  await game.open(site);
  for (let count = 1; count <= 60; count++) {
    await game.page.keyboard.press("KeyZ");
    await until(`count ${count}`, () => game.now.game.counter === count);
    if (count < 60) await game.wait(7);
  }
  await game.open(site);
  assert.equal(game.trace[0].game.counter, 60);
});

test("a save that can't be read is set aside", async (t) => {
  const game = await Game.in(t, browser);
  await game.page.addInitScript(() => localStorage.setItem("probe/save.json", "{"));
  await game.open(site);
  assert.equal(await game.page.evaluate(() => localStorage.getItem("probe/save.json.unreadable-1")), "{");
});

test("a map in memory finds its tileset's image, or names what is missing", async (t) => {
  const game = await Game.in(t, browser);
  await game.open(site);
  const [whole, broken] = game.now.game.maps;
  assert.match(whole.Ok.join(), /sets\/img\/t\.png/);
  assert.match(broken.Err, /sets\/t\.tsx/);
});

test("a panic is shown on the page as text, and stops the game", async (t) => {
  const game = await Game.in(t, browser, PHONE);
  await game.open(site);
  await game.page.keyboard.press("KeyX");
  assert.match(await game.page.getByRole("alert").innerText(), /main\.rs:\d+.*<b>fired<\/b>/s);
  await game.page.keyboard.press("KeyZ");
  await game.photograph("panic");
  // The message, and the trap that follows it.
  assert.equal(game.errors.splice(0).length, 2);
});

test("a title stays text", async (t) => {
  const { page } = await Game.in(t, browser, { javaScriptEnabled: false });
  await page.goto(site);
  assert.equal(await page.title(), "</title><script>alert(1)</script> & co");
  assert.equal(await page.locator("script").count(), 1);
});

test("the zip holds the site, with its page at the top", () => {
  const page = execFileSync("unzip", ["-p", `${BUNDLES}/probe-web.zip`, "index.html"]);
  assert.deepEqual(page, readFileSync(`${BUNDLES}/probe-web/index.html`));
  assert.match(String(execFileSync("unzip", ["-Z1", `${BUNDLES}/probe-web.zip`])), /^game_bg\.wasm$/m);
});

test("the server is on loopback, and has only the site's files", async () => {
  const { hostname, port } = new URL(site);
  const status = (path: string) =>
    new Promise((resolve) => get({ hostname, port, path, agent: false }, (it) => resolve(it.resume().statusCode)));
  assert.equal(hostname, "127.0.0.1");
  assert.equal(await status("/game.js?v=1"), 200);
  for (const path of ["/../probe-web.zip", "/%2e%2e/probe-web.zip", `/${BUNDLES}/probe-web.zip`, "/snippets", "/%"]) {
    assert.equal(await status(path), 404, path);
  }
});
