// Packs the web build. Usage: node ui/pack.js MODULES NOTICES OUT, where MODULES holds what wasm-bindgen wrote.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const [modules, notices, out] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
// With gzip, which browsers unpack by themselves, the page would be a quarter larger.
const squeezed = (input) => execFileSync("xz", ["--check=crc32", "--lzma2=preset=9e,pb=0,lc=4,dict=8MiB"], { input, maxBuffer: 1 << 26 });

/** One minified ES module, which brings its own styles and fonts. */
async function bundle(entry) {
  const options = { write: false, minify: true, lib: { entry, formats: ["es"] }, rolldownOptions: { output: { minify: true } } };
  const [{ output }] = await build({ root: here("."), configFile: false, logLevel: "warn", build: options });
  const css = output.find((part) => part.fileName.endsWith(".css"))?.source;
  const styling = css ? `\n;document.head.append(Object.assign(document.createElement("style"),{textContent:${JSON.stringify(css)}}));` : "";
  return Buffer.from(output[0].code + styling);
}

/**
 * Bytes as characters that each hold nearly 16 bits: all of UTF-16 but its surrogates and the first 256, some of which HTML
 * would alter. It changes the base a little at a time, from the last byte, so that `web.html` can undo it from the first.
 */
function asText(bytes) {
  const [BASE, LEAST] = [0x10000 - 0x800 - 0x100, 1 << 14];
  const digits = [];
  let number = LEAST;
  const shift = () => {
    digits.push(number % BASE);
    number = Math.floor(number / BASE);
  };
  for (const byte of bytes.toReversed()) {
    if (number >= (LEAST / 256) * BASE) shift();
    number = number * 256 + byte;
  }
  while (number > 0) shift();
  return digits.reverse().map((digit) => String.fromCharCode(digit + (digit < 0xd700 ? 0x100 : 0x900))).join("");
}

/** A byte order mark outranks the charset that a server names, and needs no server. */
const inUtf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

const texts = readFileSync(here("../crates/game/locales/en/game.ftl"), "utf8");
const message = (key) => new RegExp(`^${key} = (.+)$`, "m").exec(texts)[1].trim();

const parts = [await bundle(here("src/web/main.tsx")), await bundle(join(modules, "webgpu.js")), readFileSync(join(modules, "webgpu_bg.wasm"))];
const unpacker = gzipSync(readFileSync(here("../node_modules/xz-decompress/dist/package/xz-decompress.min.js")), { level: 9 });
const packed = Buffer.concat([unpacker, squeezed(Buffer.concat(parts))]);
const sizes = [packed.length, unpacker.length, parts[0].length, parts[0].length + parts[1].length];
const filling = { packed: asText(packed), sizes: sizes.join(", ") };
const manifest = {
  name: "Ivyholm",
  description: message("web-description"),
  start_url: ".",
  display: "standalone",
  background_color: "#a3cfe0",
  theme_color: "#a3cfe0",
  icons: [{ src: "icon.png", sizes: "512x512", type: "image/png" }],
};
const files = {
  "index.html": inUtf16(readFileSync(here("web.html"), "utf8").replace(/\{\{([\w-]+)\}\}/g, (_, key) => filling[key] ?? message(key))),
  "webgl.js": await bundle(join(modules, "webgl.js")),
  "webgl.pack": squeezed(readFileSync(join(modules, "webgl_bg.wasm"))),
  "manifest.webmanifest": JSON.stringify(manifest),
  "icon.png": readFileSync(here("../icons/512x512.png")),
  "notices.txt": readFileSync(notices),
};
const version = Object.values(files).reduce((hash, contents) => hash.update(contents), createHash("sha256")).digest("hex").slice(0, 16);
files["worker.js"] = readFileSync(here("worker.js"), "utf8").replace("ivyholm-VERSION", `ivyholm-${version}`);

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
for (const [name, contents] of Object.entries(files)) {
  writeFileSync(join(out, name), contents);
  console.log(`${String(Buffer.byteLength(contents)).padStart(9)} bytes  ${name}`);
}
