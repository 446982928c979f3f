/** Keeps work out of the frame that answers a tap. */

/** A hidden page draws no frames. */
const LONGEST_WAIT_MS = 100;

/** @type {Promise<void> | undefined} */
let next;

/** Resolves once the browser has drawn what has changed so far. */
export function afterFrame() {
  next ??= new Promise((resolve) => {
    const finish = () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      next = undefined;
      setTimeout(resolve);
    };
    const frame = requestAnimationFrame(finish);
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
  });
  return next;
}
