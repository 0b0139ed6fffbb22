// Drives the pages that test_browser.sh wrote to the working directory, with real input events.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const PHONE = { width: 375, height: 667 };
const PHONE_LANDSCAPE = { width: 667, height: 375 };
const LAPTOP = { width: 1366, height: 650 };

const isChromium = process.env.BROWSER_NAME === "chrome";
const browser = await puppeteer.launch({
  browser: process.env.BROWSER_NAME,
  executablePath: process.env.BROWSER_PATH,
  args: isChromium && process.getuid() === 0 ? ["--no-sandbox"] : [],
});
const page = await browser.newPage();
const pageErrors = [];
page.setDefaultTimeout(15000);
page.on("pageerror", (error) => pageErrors.push(error.message));
afterEach(() => assert.deepEqual(pageErrors.splice(0), []));
after(() => browser.close());

async function openPage(name, { hash = "", viewport = LAPTOP } = {}) {
  await page.goto("about:blank");
  await page.setViewport(viewport);
  await page.goto(pathToFileURL(name).href + hash);
}

async function openViewer(name, options) {
  await openPage(name, options);
  await page.waitForSelector(".current [aria-current]");
}

async function pressKeys(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const countVisible = (selector) =>
  page.$$eval(selector, (nodes) => nodes.filter((node) => node.checkVisibility({ visibilityProperty: true })).length);
const getText = (selector) => page.$eval(selector, (node) => node.textContent);
const getBox = (selector) => page.$eval(selector, (node) => node.getBoundingClientRect().toJSON());
const getFocusedId = () => page.evaluate(() => document.activeElement.id);
const getViewBox = () =>
  page.$eval(".current svg", ({ viewBox: { baseVal } }) => ({ x: baseVal.x, y: baseVal.y, width: baseVal.width }));
const getLabelPixels = () =>
  page.$eval(".current .label", (label) => label.getAttribute("font-size") * label.getScreenCTM().a);

// Waits until the chooser, the picture and the move list all show this game and step.
function waitForPosition(number, step) {
  return page.waitForFunction(
    (expectedNumber, expectedStep) =>
      document.querySelector("#games").value.startsWith(`${expectedNumber}. `) &&
      [...document.querySelectorAll(".game")].indexOf(document.querySelector(".current")) ===
        document.querySelector("#games").selectedIndex &&
      document.querySelector(".current [aria-current]").parentElement.dataset.step === `${expectedStep}`,
    {},
    number,
    step,
  );
}

function assertInside(inner, outer, name) {
  const isInside =
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  assert.ok(isInside && inner.height > 0, `${name} is out of view`);
}

test("keys, buttons, the list and the slider step through a game", async () => {
  await openViewer("games.html");
  assert.equal(await countVisible(".game figure"), 1);
  assert.equal(await countVisible(".move"), 9);
  await pressKeys("Home");
  for (let move = 0; move <= 9; move++) {
    assert.equal(await countVisible(".move"), move);
    assert.equal(await countVisible(".label"), 4 + move);
    assert.equal(await countVisible(".highlight"), Math.min(move, 1));
    assert.equal((await getText("#status")).includes("throws the win away"), move === 3 || move === 4);
    if (move < 2) {
      assert.equal(await page.$eval(".current .diagram", (node) => node.dataset.outcome), ["win", "loss"][move]);
    }
    await pressKeys("ArrowRight");
  }
  await page.click("#previous");
  assert.equal(await countVisible(".move"), 8);
  await page.click(".current li[data-step='2'] button");
  assert.match(await getText("#status"), /beside spot 2/);
  await page.$eval("#slider", (slider) => {
    slider.value = 8;
    slider.dispatchEvent(new Event("input"));
  });
  assert.equal(await countVisible(".move"), 8);
  await page.click("#play");
  await waitForPosition(1, 9);
  assert.equal(await page.$eval("#play", (button) => button.ariaLabel), "Play");
});

test("the title is the page's, and a bad game renumbers no other", async () => {
  await openViewer("games.html", { hash: "#4-1" });
  assert.equal(await page.title(), process.env.HOSTILE_TITLE);
  assert.ok((await getText("#status")).includes(process.env.HOSTILE_TITLE));
  assert.deepEqual(await page.$$eval("option", (options) => options.map((option) => option.text.slice(0, 11))), [
    "1. A win ch",
    "2. Brussels",
    "4. Sprouts ",
  ]);
});

test("the arms that Brussels moves name are lettered", async () => {
  await openViewer("games.html", { hash: "#2-0" });
  const letters = await page.$$eval(".current svg text", (texts) =>
    texts.filter((text) => text.style.display !== "none").map((text) => text.textContent));
  assert.equal(letters.filter((letter) => /^[a-d]$/.test(letter)).length, 8);
});

test("the address holds the position through a reload, Back and Forward", async () => {
  await openViewer("many.html");
  await page.select("#games", await getText("option:nth-child(30)"));
  await page.waitForFunction(() => location.hash.startsWith("#30-"));
  await pressKeys("Home", "ArrowRight", "ArrowRight");
  assert.equal(await page.evaluate(() => location.hash), "#30-2");
  await page.reload();
  await page.waitForSelector(".current [aria-current]");
  await waitForPosition(30, 2);
  await pressKeys("]");
  await page.waitForFunction(() => location.hash.startsWith("#31-"));
  await pressKeys("Home");
  await page.evaluate(() => history.back());
  await waitForPosition(30, 2);
  await page.evaluate(() => history.forward());
  await waitForPosition(31, 0);
});

test("Home and End step after a game is picked, and buttons keep the focus", async () => {
  await openViewer("games.html");
  await page.focus("#games");
  await pressKeys("ArrowDown");
  await waitForPosition(2, 8);
  await pressKeys("Home");
  await waitForPosition(2, 0);
  await page.focus("#games");
  await pressKeys("End", "ArrowLeft");
  await waitForPosition(2, 7);
  await page.focus("#next");
  await pressKeys("Enter", "Enter");
  await waitForPosition(2, 8);
  assert.equal(await getFocusedId(), "next");
  await pressKeys("[");
  await waitForPosition(1, 9);
  assert.equal(await getFocusedId(), "next");
});

test("a search finds games by player, title and header", async () => {
  await openViewer("many.html");
  for (const [query, expectedCount] of [["nobody", 0], ["zoe", 1], ["FINAL spring", 1], ["6+", 50], ["6-", 1]]) {
    await page.$eval("#search", (input) => (input.value = ""));
    await page.type("#search", query);
    assert.equal(await countVisible("#results button"), expectedCount, query);
  }
  await pressKeys("Enter");
  await page.waitForFunction(() => location.hash.startsWith("#77-"));
  assert.equal(await getText(".current h2"), "Spring final");
  await pressKeys("Home", "ArrowRight");
  await waitForPosition(77, 1);
  assert.equal(await countVisible(".move"), 1);
});

test("numbers are legible, and the current move is in view, in any window", async () => {
  for (const viewport of [PHONE, PHONE_LANDSCAPE, LAPTOP]) {
    await openViewer("large.html", { viewport, hash: "#1-24" });
    const windowBox = { left: 0, top: 0, right: viewport.width, bottom: viewport.height };
    for (let move = 25; move < 29; move++) {
      await pressKeys("ArrowRight");
      assert.ok((await getLabelPixels()) >= 10);
      assertInside(await getBox(`.label[data-spot="${20 + move}"]`), await getBox("figure"), "the new spot");
      assertInside(await getBox("[aria-current]"), await getBox(".moves"), "the current move");
    }
    for (const selector of ["figure", ".moves", "#status", "#next"]) {
      assertInside(await getBox(selector), windowBox, selector);
    }
    const [figureBox, zoomBox] = [await getBox("figure"), await getBox("#zoom")];
    assert.ok(figureBox.height > viewport.height / 2);
    assert.ok(zoomBox.bottom <= figureBox.top || zoomBox.left >= figureBox.right, "#zoom overlaps the figure");
  }
});

test("the keyboard, the wheel and the mouse zoom and pan", async () => {
  await openViewer("large.html");
  await pressKeys("0");
  const whole = await getViewBox();
  assert.ok(whole.x <= 0.01 && whole.y <= 0.01);
  await pressKeys("+", "+", "+", "+");
  const zoomed = await getViewBox();
  assert.ok(zoomed.width < whole.width / 3);
  await page.keyboard.down("Shift");
  await pressKeys("ArrowRight");
  await page.keyboard.up("Shift");
  assert.ok((await getViewBox()).x > zoomed.x);
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(400, 350);
  await page.mouse.up();
  assert.ok((await getViewBox()).y < zoomed.y);
  await page.mouse.wheel({ deltaY: -120 });
  await page.waitForFunction(
    (width) => document.querySelector(".current svg").viewBox.baseVal.width < 0.99 * width, {}, zoomed.width);
});

test("two fingers zoom, and one pans", async () => {
  await openViewer("large.html", { viewport: { ...PHONE, hasTouch: true } });
  await page.click("#zoom-fit");
  const whole = await getViewBox();
  const first = await page.touchscreen.touchStart(160, 200);
  const second = await page.touchscreen.touchStart(200, 200);
  await first.move(100, 200);
  await second.move(260, 200);
  await second.end();
  await page.waitForFunction(
    (width) => document.querySelector(".current svg").viewBox.baseVal.width < width / 3, {}, whole.width);
  const zoomed = await getViewBox();
  await first.move(160, 200);
  await first.end();
  await page.waitForFunction((x) => document.querySelector(".current svg").viewBox.baseVal.x < x, {}, zoomed.x);
});

test("nested variations are opened, stepped through and left, with their marks", async () => {
  await openViewer("variations.html", { hash: "#1-1" });
  assert.equal(await countVisible("[data-mark=circle]"), 1);
  await page.click(".branch");
  assert.match(await getText("#status"), /^Variation 1: 2\. 3\(6\)3/);
  assert.deepEqual([await countVisible(".move"), await countVisible(".mark")], [2, 0]);
  await pressKeys("ArrowRight");
  assert.equal(await countVisible("[data-mark=arrow]"), 1);
  await pressKeys("v", "End");
  await page.reload();
  await page.waitForSelector(".current [aria-current]");
  assert.match(await getText("#status"), /^Variation 2: 4\. 1\(8\)2/);
  assert.equal(await countVisible(".move"), 4);
  await pressKeys("Escape");
  assert.match(await getText("#status"), /^Variation 1: 3\. 1\(7\)2/);
  await page.click("#leave");
  assert.match(await getText("#status"), /^2\. 3\(6\)4/);
  assert.equal(await countVisible("#leave"), 0);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "figure");
});

test("a page with {{games}} gets every game as plain elements", async () => {
  await openPage("plain.html");
  assert.equal(await countVisible("article.game > figure > svg"), 100);
  assert.equal(await countVisible("article.game > ol.moves > li[data-step='0'] > button"), 100);
});

test("an animation draws its lines on an opaque background", async () => {
  await openPage("animation.html");
  assert.equal(await page.$eval(".background", (rect) => getComputedStyle(rect).fill), "rgb(255, 255, 255)");
  const listDrawnFractions = (seconds) =>
    page.$eval("svg", async (svg, time) => {
      svg.pauseAnimations();
      svg.setCurrentTime(time);
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return [...svg.querySelectorAll(".move")]
        .filter((line) => getComputedStyle(line).visibility === "visible")
        .map((line) => parseFloat(getComputedStyle(line).strokeDasharray) / line.getTotalLength());
    }, seconds);
  for (let move = 0; move <= 4; move++) {
    const fractions = await listDrawnFractions(move + 0.2);
    assert.deepEqual(fractions.map((fraction) => fraction >= 1), Array(move).fill(true));
    assert.equal(await countVisible(".label"), 2 + move);
  }
  assert.equal(Math.round(10 * (await listDrawnFractions(1.7))[1]), 5);
});
