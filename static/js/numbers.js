// Numbers of any size, as people read and type them.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LONGEST_IN_FULL = 15;
const LONGEST_WITH_DIGITS = 100; // of a longer estimate, only the length can be trusted

/** @typedef {{value: string, exact: boolean} | null} Figure */

/** @param {bigint | number} number */
export const grouped = (number) => number.toLocaleString("en-US");

/** @param {bigint} number */
export const isLong = (number) => String(number).length > LONGEST_IN_FULL;

/** @type {(number: bigint, places: number) => bigint} */
function rounded(number, places) {
  const unit = 10n ** BigInt(Math.max(String(number).length - places, 0));
  return ((number + unit / 2n) / unit) * unit;
}

/** @param {bigint | number} power */
const tenTo = (power) => `10${[...String(power)].map((digit) => SUPERSCRIPTS[Number(digit)]).join("")}`;

/** @type {(number: bigint, places: number) => string} */
function scientific(number, places) {
  const digits = String(rounded(number, places));
  return `${digits[0]}.${digits.slice(1, places)} × ${tenTo(digits.length - 1)}`;
}

/** In full if it is short, else as a power of ten. @param {bigint} number */
export const readable = (number) => (isLong(number) ? scientific(number, 3) : grouped(number));

/** Shorter still, for a label. @param {bigint} number */
export const brief = (number) => (number < 10n ** 6n ? grouped(number) : scientific(number, 2));

/** An estimate keeps only the digits that it can vouch for. @param {bigint} number */
export function roughly(number) {
  const { length } = String(number);
  return `about ${length > LONGEST_WITH_DIGITS ? tenTo(rounded(BigInt(length - 1), 2)) : brief(rounded(number, 2))}`;
}

/** @type {(number: bigint | number, noun: string, write?: (number: bigint) => string) => string} */
export const plural = (number, noun, write = readable) =>
  `${write(BigInt(number))} ${noun}${BigInt(number) === 1n ? "" : "s"}`;

/** The number typed, with any commas or spaces, or null. @param {string} text */
export function typedNumber(text) {
  const digits = text.replace(/[\s,_']/g, "");
  return /^\d+$/.test(digits) ? BigInt(digits) : null;
}
