/** Holds back the worker's answers until `release`, so that a test can act while the computer thinks. */
export async function holdAnswers(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (...message) {
      // The worker's own code is no question.
      if (window.held && !message[0]?.engineWasm) window.held.push(() => post.apply(this, message));
      else post.apply(this, message);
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

/** Starts `count` more workers at once, as the page does, and returns the first message of each. */
export function spawnWorkers(page, count) {
  return page.evaluate((length) => {
    const firstMessage = () =>
      new Promise((heard) => {
        const worker = window.noughtsWorkers.spawn();
        worker.onmessage = worker.onerror = ({ data }) => {
          worker.terminate();
          heard(data);
        };
      });
    return Promise.all(Array.from({ length }, firstMessage));
  }, count);
}
