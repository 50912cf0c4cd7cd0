// The address of the page on another device.

import { preference } from "../shell/preferences.js";

/**
 * Reads an address as a leader might type it.
 * @param {string} text
 * @returns {URL | null} null unless it is a web address
 */
export function readAddress(text) {
  const typed = text.trim();
  // A laptop in the room is reached by a number or a port, and has no certificate.
  const scheme = /^[\d.]+(\/|$)|^[^/]*:\d/.test(typed) ? "http" : "https";
  try {
    const url = new URL(typed.includes("://") ? typed : `${scheme}://${typed}`);
    url.hash = "";
    return /^https?:$/.test(url.protocol) && !/\s/.test(typed) ? url : null;
  } catch {
    return null;
  }
}

/** The leader's public address if there is one, and otherwise this page's. */
export function sharedAddress() {
  return readAddress(preference("public-address")) ?? new URL(location.href.split("#")[0]);
}

/** @param {URL} url */
export function worksOnlyHere({ protocol, hostname }) {
  const loopback = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
  return !/^https?:$/.test(protocol) || loopback.test(hostname);
}
