export type Queue = <Value>(task: () => Value | Promise<Value>) => Promise<Value>;

/** Runs tasks one at a time, in the order given. A task that fails does not hold up the next. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = last.then(task);
    last = done.catch(() => undefined);
    return done;
  };
}
