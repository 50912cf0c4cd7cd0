// Folds the page and the WebAssembly build into one HTML file.
// Run by `cargo xtask page`: node bundle.js BUILD_FOLDER OUTPUT

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { OLDEST } from "./compat/oldest.js";

const [buildFolder, output] = process.argv.slice(2);

/** @param {string} path under web/ */
function bundle(path) {
  const { outputFiles } = buildSync({
    entryPoints: [join("web", path)],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    format: "esm",
    loader: { ".svg": "dataurl", ".woff2": "dataurl" },
    target: Object.entries(OLDEST).map((browser) => browser.join("")),
  });
  return outputFiles[0].text;
}

/** @param {string} name */
function built(name) {
  return readFileSync(join(buildFolder, name));
}

/** @type {{script: string[], style: string[]}} */
const hashes = { script: [], style: [] };

/**
 * An element that holds `text`, which the browser must read back unchanged.
 * @param {"script" | "style"} tag
 * @param {string} attributes
 * @param {string} text
 */
function element(tag, attributes, text) {
  if (/<\/(script|style)|<!--/i.test(text))
    throw new Error(`<${tag}${attributes}> would end early`);
  return `<${tag}${attributes}>${text}</${tag}>`;
}

/**
 * An element that the content security policy lets run.
 * @param {"script" | "style"} tag
 * @param {string} attributes
 * @param {string} text
 */
function trusted(tag, attributes, text) {
  hashes[tag].push(`'sha256-${createHash("sha256").update(text).digest("base64")}'`);
  return element(tag, attributes, text);
}

/** @type {(id: string, text: string) => string} */
const data = (id, text) => element("script", ` type="text/plain" id="${id}"`, text);

/** @type {(html: string, before: string, text: string) => string} */
function insert(html, before, text) {
  const at = html.indexOf(before);
  if (at < 0) throw new Error(`web/index.html has no ${before}`);
  return `${html.slice(0, at)}${text}\n${html.slice(at)}`;
}

/** @param {string} tag a whole `<link>` */
function inlineLink(tag) {
  const path = tag.match(/href="([^"]+)"/)?.[1] ?? "";
  if (path.startsWith("data:")) return tag;
  if (tag.includes('rel="stylesheet"')) return trusted("style", "", bundle(path));
  if (!path.endsWith(".svg")) throw new Error(`cannot inline ${tag}`);
  const icon = readFileSync(join("web", path)).toString("base64");
  return tag.replace(path, `data:image/svg+xml;base64,${icon}`);
}

const bindings = `function engineBindings() {\n${built("engine.js")}\nreturn wasm_bindgen;\n}`;
const tail = [
  data("engine-wasm", gzipSync(built("engine_bg.wasm"), { level: 9 }).toString("base64")),
  data("engine-worker", bundle("transport/worker.js")),
  trusted("script", ' id="engine-bindings"', bindings),
];

let html = readFileSync("web/index.html", "utf8")
  .replace(/<script[^>]* src="([^"]+)"[^>]*><\/script>/g, (tag, path) => {
    // A script that is no module is for old browsers, so the minifier must not modernise it.
    if (tag.includes('type="module"')) tail.push(trusted("script", ' type="module"', bundle(path)));
    else tail.push(trusted("script", "", readFileSync(join("web", path), "utf8")));
    return "";
  })
  .replace(/<link[^>]*>/g, inlineLink);

const policy = [
  "default-src 'none'",
  `script-src 'wasm-unsafe-eval' ${hashes.script.join(" ")}`,
  `style-src ${hashes.style.join(" ")}`,
  "worker-src blob:",
  "img-src data: blob:",
  "font-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

html = insert(html, "<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}">`);
html = insert(html, "</body>", [...tail, data("licences", `${built("notices.txt")}`)].join("\n"));
writeFileSync(output, html);
