export function ok(value, what) {
  if (!value) {
    throw new Error(`It is not so that ${what}.`);
  }
}

function sortKeys(_, value) {
  const isRecord = value !== null && typeof value === "object" && !Array.isArray(value);
  return isRecord ? Object.fromEntries(Object.entries(value).sort()) : value;
}

export function equal(actual, expected, what = "the value") {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value, sortKeys));
  ok(got === wanted, `${what} is ${wanted}: it is ${got}`);
}

export function near(actual, expected, tolerance, what = "the value") {
  ok(Math.abs(actual - expected) <= tolerance, `${what} is within ${tolerance} of ${expected}: it is ${actual}`);
}

/** Returns what was thrown. */
export async function throws(action, pattern) {
  try {
    await action();
  } catch (error) {
    ok(pattern.test(error.message), `"${error.message}" matches ${pattern}`);
    return error;
  }
  throw new Error(`Nothing was thrown, where ${pattern} should have been.`);
}
