// Lets a job stop in the middle while the page draws, by JavaScript Promise Integration. In a browser without
// that, a job runs to its end at once.
const canSuspend = 'Suspending' in WebAssembly;

/** @typedef {(...numbers: number[]) => number} Export */

/** @type {Map<Export, (...numbers: number[]) => Promise<number>>} */
const wrapped = new Map();

/**
 * The export, such that it may suspend.
 * @param {Export} exported
 */
export function awaitable(exported) {
  if (!wrapped.has(exported))
    wrapped.set(
      exported,
      canSuspend ? WebAssembly.promising(exported) : async (...numbers) => exported(...numbers),
    );
  return /** @type {(...numbers: number[]) => Promise<number>} */ (wrapped.get(exported));
}

/**
 * The loop and a fiber hand over to each other in microtasks, so no event comes between.
 * @param {() => Export} enterFiber
 */
export function fiberCalls(enterFiber) {
  if (!canSuspend)
    return {
      pageCanSuspend: () => false,
      pageResumeFiber: (/** @type {number} */ fiber) => enterFiber()(fiber),
      pageSuspendFiber: () => {},
    };

  /** @type {Map<number, (value?: unknown) => void>} */
  const suspended = new Map();
  let loop = Promise.withResolvers();
  return {
    pageCanSuspend: () => true,
    pageResumeFiber: new WebAssembly.Suspending((fiber) => {
      loop = Promise.withResolvers();
      const goOn = suspended.get(fiber);
      suspended.delete(fiber);
      if (goOn) goOn();
      else
        awaitable(enterFiber())(fiber).then(
          () => loop.resolve(0),
          (error) => loop.reject(error),
        );
      return loop.promise;
    }),
    pageSuspendFiber: new WebAssembly.Suspending((fiber) => {
      loop.resolve(0);
      return new Promise((goOn) => suspended.set(fiber, goOn));
    }),
  };
}
