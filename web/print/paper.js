// The size of paper that a browser's region uses.

/** From `paperSize` in the supplemental data of Unicode CLDR 46. Everywhere else uses A4. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/**
 * @param {string} tag such as "es-PR". With no region, the language's likeliest one counts
 * @returns {"letter" | "a4"}
 */
export function usualPaper(tag) {
  try {
    // Some browsers pass on a Unix locale, such as "en-US@posix".
    const { region = "" } = new Intl.Locale(tag.split(/[.@]/)[0].replace("_", "-")).maximize();
    return LETTER_REGIONS.includes(region) ? "letter" : "a4";
  } catch {
    return "a4";
  }
}
