/** For plain data that was built the same way, so that its keys are in the same order. */
export function isSame<Value>(one: Value, other: Value): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
