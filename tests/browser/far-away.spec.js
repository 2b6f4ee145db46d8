// Two browsers and a real ntfy. What a room makes of each message is tested in Rust.
import jsQR from "jsqr";
import { X_WINS, expect, test } from "./support/game.js";
import { hasNtfy } from "./support/relay.js";
import { renamed } from "./support/site.js";

/** Lists the requests that a device makes of any other origin than the site's. */
function foreignRequests({ page, site }) {
  const requests = [];
  page.context().on("request", (request) => request.url().includes(new URL(site.url).host) || requests.push(request));
  return requests;
}

async function invite(host, name = "") {
  await host.press("Far away");
  await host.dialog.getByLabel("Name").fill(name);
  await host.press("Play live");
  return host.page.locator("[data-invitation]").getAttribute("data-invitation");
}

async function meet(host, guest) {
  await host.open();
  const invitation = await invite(host, "Ann");
  await guest.page.goto(invitation);
  await guest.press("Join");
  await expect(host.dialog).toBeHidden();
  return invitation;
}

/** The two take turns, and each move must reach the other board. */
async function playLive(mover, other, cells) {
  for (const cell of cells.split(" ")) {
    await mover.play(cell);
    await expect(other.cell(cell)).toHaveAttribute("data-mark");
    [mover, other] = [other, mover];
  }
}

test("by link: a game and its rematch, with words in each message and no request to anyone", async ({ game: ann, anotherDevice }) => {
  const bob = await anotherDevice();
  const requests = [ann, bob].map(foreignRequests);
  const correspond = async (mover, other, cells) => {
    for (const cell of cells.split(" ")) {
      await mover.play(cell);
      const { text, url } = await mover.send("Send your move");
      expect([text, url.length < 500]).toEqual([expect.stringMatching(/Your turn in Classic|our game of Classic/), true]);
      await other.page.goto(url);
      await expect(other.cell(cell)).toHaveAttribute("data-mark");
      [mover, other] = [other, mover];
    }
  };
  await ann.open();
  await ann.press("Far away");
  await ann.dialog.getByLabel("Name").fill("<img src=x>");
  await ann.press("Play by link");
  await correspond(ann, bob, X_WINS);
  await expect(bob.status).toContainText("<img src=x> wins!");
  await bob.press("Play again");
  await correspond(bob, ann, X_WINS);
  for (const game of [ann, bob]) await game.expectScore(1, 0, 1);
  expect(requests.flat()).toEqual([]);
  await bob.page.close();
});

test("a link from a newer release fetches that release, and is opened there", async ({ game, page, site }) => {
  await game.open();
  await game.installed();
  site.files = renamed(site.files, 2);
  await page.goto(`${site.url}#moves-in-room=from.the.future.v2`);
  // The new release is the same code, so it has the link and cannot read it either.
  await expect(game.alert).toContainText("newer Noughts");
  await expect(page.locator("script[data-build]")).toHaveAttribute("data-build", "app-2");
});

test("a build with no relay offers only links", async ({ game, site }) => {
  site.relay = "";
  await game.open();
  await game.press("Far away");
  await expect(game.dialog.getByRole("button", { name: /^Play/ })).toHaveText(["Play by link"]);
});

test.describe("live", () => {
  test.skip(!hasNtfy && !process.env.NOUGHTS_SKIP_NOTHING, "ntfy is not installed");

  test("one invitation, then games, a change of game and reactions, with nothing readable at the relay", async ({ game: ann, anotherDevice, relay }) => {
    const bob = await anotherDevice();
    // Over plain HTTP a browser has none of these.
    await bob.page.addInitScript(() => {
      delete Crypto.prototype.subtle;
      ["share", "clipboard", "serviceWorker", "storage", "locks"].forEach((name) => delete Navigator.prototype[name]);
    });
    const [byAnn, byBob] = [ann, bob].map(foreignRequests);
    await ann.open();
    await ann.press("Far away");
    await expect(ann.dialog).toContainText(`For a grown-up: live play goes through ${new URL(relay.url).host}`);
    await ann.press("Close");
    expect(byAnn).toEqual([]);
    const invitation = await invite(ann, "Annabel");
    await bob.page.goto(invitation);
    await expect(bob.dialog).toContainText("Annabel invites you");
    await bob.reload();
    await expect(bob.dialog).toContainText("For a grown-up");
    await bob.dialog.getByLabel("Name").fill("Bob");
    expect(byBob).toEqual([]);
    await bob.press("Join");
    await expect(ann.dialog).toBeHidden();

    await playLive(ann, bob, "a1 b1");
    const posts = () => [...byAnn, ...byBob].filter((request) => request.method() === "POST");
    const before = posts().length;
    await playLive(ann, bob, "a2 b2 a3");
    expect(posts().length).toBe(before + 3);
    await bob.press("Play again");
    await expect(ann.marks).toHaveCount(0);
    await ann.pick("gravity");
    await expect(bob.page.locator("[data-games]")).toContainText("Gravity");
    await ann.press("Settings");
    await playLive(bob, ann, "d1");
    await ann.press("Close", "React", "Well played!");
    await expect(bob.card("second").locator(".reaction")).toBeVisible();
    await expect(ann.button("Hint")).toHaveCount(0);
    await ann.page.getByRole("button", { name: /^Match/ }).click();
    await ann.press("Resign", "Resign");
    for (const game of [ann, bob]) await game.expectScore(1, 0, 1);

    const secret = /moves-in-room=([^.]+)/.exec(invitation)[1];
    for (const request of [...byAnn, ...byBob]) expect(request.url()).toMatch(new RegExp(`^${relay.url}/[\\w-]{22}(/json\\?since=all|\\?firebase=no)$`));
    for (const post of posts()) {
      const seen = post.url() + post.postData() + Buffer.from(post.postData(), "base64url").toString("latin1");
      for (const word of [secret, "Annabel", "gravity"]) expect(seen).not.toContain(word);
    }
    await bob.page.close();
  });

  test("the QR code holds the invitation", async ({ game, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await game.open();
    const invitation = await invite(game, "Zoë 花");
    const picture = await page.getByRole("img", { name: "QR code of the invitation" }).screenshot();
    const { data, width, height } = await page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { data: [...canvas.getImageData(0, 0, image.width, image.height).data], width: image.width, height: image.height };
    }, [...picture]);
    expect(jsQR(Uint8ClampedArray.from(data), width, height)?.data).toBe(invitation);
  });

  test("a third device is told, a second tab takes over, and a reload loses nothing", async ({ game: ann, anotherDevice }) => {
    const [bob, cat] = [await anotherDevice(), await anotherDevice()];
    const invitation = await meet(ann, bob);
    await cat.page.goto(invitation);
    await cat.press("Join");
    await expect(cat.alert).toContainText("already been used");
    await ann.play("a1");
    await Promise.all([ann.reload(), bob.reload()]);
    await expect(bob.cell("a1")).toHaveAttribute("data-mark");
    const second = await ann.anotherTab();
    await expect(ann.status).toContainText("open in another tab");
    await playLive(bob, second, "b1 a2");
    await ann.press("Play here");
    await playLive(bob, ann, "b2 a3");
    await Promise.all([bob, cat].map(({ page }) => page.close()));
  });

  test.describe("when the relay fails", () => {
    test.use({ expectedErrors: /Failed to load resource/ });
    test.afterEach(async ({ relay }) => {
      await relay.stop();
      await relay.start();
    });

    test("a move waits for a relay that restarts, or goes as a link", async ({ game: ann, anotherDevice, relay }) => {
      const bob = await anotherDevice();
      await meet(ann, bob);
      await relay.stop();
      await ann.play("a1");
      await expect(ann.status).toContainText("Your move has not been sent. The relay cannot be reached.");
      await bob.page.goto((await ann.send("Send it as a link")).url);
      await expect(bob.cell("a1")).toHaveAttribute("data-mark");
      await bob.play("b1");
      await relay.start();
      await expect(ann.cell("b1")).toHaveAttribute("data-mark", "o", { timeout: 45_000 });
      await playLive(ann, bob, "a2");
      await expect(ann.status).toContainText("Your move has been sent.");
      await bob.page.close();
    });

    test("a move made in a tunnel goes when the network is back", async ({ game: ann, context, anotherDevice }) => {
      const bob = await anotherDevice();
      await meet(ann, bob);
      await context.setOffline(true);
      await ann.play("a1");
      await expect(ann.status).toContainText("Your move has not been sent.");
      await context.setOffline(false);
      await expect(bob.cell("a1")).toHaveAttribute("data-mark");
      await bob.page.close();
    });

    test("after a 429 the page says so, and leaves the relay alone for a minute", async ({ game, page, relay }) => {
      await relay.stop();
      await relay.start(["--visitor-message-daily-limit", "1"]);
      await page.clock.install();
      const requests = foreignRequests(game);
      await game.open();
      await Promise.all([page.waitForResponse(/firebase/), invite(game)]);
      await game.press("Close");
      await game.play("b2");
      await expect(game.status).toContainText("too many messages");
      const before = requests.length;
      await game.reload();
      await page.clock.runFor(30_000);
      await expect(game.status).toContainText("Your move has not been sent.");
      expect(requests.length).toBe(before);
      await page.clock.runFor(31_000);
      await expect.poll(() => requests.length).toBeGreaterThan(before);
    });
  });
});
