/** Whether two values of plain data are equal. A missing field equals an undefined one. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (!isRecord(one) || !isRecord(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/** Makes a function remember its latest result, for as long as its arguments stay the same. */
export function remembering<Given extends unknown[], Result>(
  compute: (...given: Given) => Result,
): (...given: Given) => Result {
  let latest: { given: Given; result: Result } | undefined;
  return (...given) => {
    if (!latest || !isSame(latest.given, given)) latest = { given, result: compute(...given) };
    return latest.result;
  };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
