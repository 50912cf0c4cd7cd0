/** Longer lists end with a count. */
const MOST_NAMED = 8;

/**
 * "4", "4 and 12", "2, 4 and 12", or "2, 4, 6 and 30 more".
 * @param {string[]} values
 * @param {"and" | "or"} [joiner]
 */
export function inWords(values, joiner = "and") {
  const shown =
    values.length > MOST_NAMED
      ? [...values.slice(0, MOST_NAMED - 2), `${values.length - MOST_NAMED + 2} more`]
      : values;
  if (shown.length < 2) return shown.join("");
  return `${shown.slice(0, -1).join(", ")} ${joiner} ${shown.at(-1)}`;
}

/**
 * "1 move", "2 moves".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
