// Where each student's saved data lies in the browser's storage, which may be blocked or full.

const SLOTS = 8;
/** The number of the student who is using the device. */
const STUDENT = "divisor-nim/student";

/** The student whom storage would not record, for as long as the page is open. */
let unrecorded = 0;

/**
 * @param {string} key
 * @returns {string | null} null too when storage is blocked
 */
export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text null removes the key
 * @returns {"stored" | "full" | "blocked"}
 */
export function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return "stored";
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @param {string} prefix */
export function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** The number of the student who is using the device, from 1. */
export function student() {
  return unrecorded || Number(stored(STUDENT)?.match(/^[1-9]\d{0,5}$/) ?? 1);
}

/**
 * Each student has keys of their own, so changing the student moves and deletes nothing.
 * @param {number} number
 */
export function setStudent(number) {
  unrecorded = store(STUDENT, String(number)) === "stored" ? 0 : number;
}

/**
 * The first student has the keys that earlier releases used.
 * @param {number} number
 */
export function folderOf(number) {
  return number === 1 ? "divisor-nim/" : `${STUDENT}-${number}/`;
}

/** @param {number} number */
export function slotKeys(number) {
  return Array.from({ length: SLOTS }, (_, slot) => `${folderOf(number)}saved/${slot}`);
}

/** The students who have something stored. */
export function storedStudents() {
  const numbers = storedKeys("divisor-nim/").map((key) => {
    const found = key.match(/^divisor-nim\/(?:student-(\d+)\/)?saved\//);
    return found ? Number(found[1] ?? 1) : 0;
  });
  return numbers.filter(Boolean);
}

/**
 * Whether a change to this key, in another tab, changes what this tab should show.
 * @param {string | null} key
 */
export function isWatched(key) {
  return key === STUDENT || slotKeys(student()).some((each) => each === key);
}
