// How long Review takes, from the press until its verdict is on screen.
import { withGame } from "./session.js";

const GAMES = {
  "3×3, 5 moves": "moves=a1b1a2b2a3",
  // Hard against itself.
  "15×15, 60 moves":
    "board=15x15&moves=h7h6g6i8f7g5i7g7f8e8f9f10h9g8g9e9e7h10d7c7d6c5d8d5e5f5c6i9g11f6g10g12j10f11e10h4i5f4e3e4g4f3f2f12i3i10i4i6i2i1d10d9j3h5i12f13f14h11j9e14",
};

await withGame(async (open) => {
  for (const [name, link] of Object.entries(GAMES)) {
    const page = await open(link);
    const ms = await page.evaluate(async () => {
      const start = performance.now();
      /** @type {HTMLElement} */ (document.querySelector(".next-steps button:nth-child(2)")).click();
      while (!document.querySelector(".strip")) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    console.log(`${name}: ${(ms / 1000).toFixed(2)} s`);
    await page.close();
  }
});
