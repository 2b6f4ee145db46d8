/** Holds back the worker's answers until `release`, so that a test can act while the computer thinks. */
export async function holdAnswers(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (message) {
      if (window.held) window.held.push(() => post.call(this, message));
      else post.call(this, message);
    };
  });
  return {
    asked: () => page.waitForFunction(() => window.held.length > 0),
    release: () =>
      page.evaluate(() => {
        const held = window.held;
        window.held = null;
        held.forEach((send) => send());
      }),
  };
}
