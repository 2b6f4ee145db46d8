import { X_WINS, test } from "./support/game.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

test("a whole game by touch", async ({ game }) => {
  await game.open();
  for (const name of X_WINS.split(" ")) await game.cell(name).tap();
  await game.expectState("x-won");
});
