// Settings that a test run takes from the environment.

export function wholeNumberIn(name, usual) {
  const text = process.env[name] ?? String(usual);
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`${name} must be a whole number above 0, not "${text}"`);
  return Number(text);
}
