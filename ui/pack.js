// Packs the web build. Usage: node ui/pack.js MODULES NOTICES OUT, where MODULES holds what wasm-bindgen wrote.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import subsetFont from "subset-font";
import { build } from "vite";

const [modules, notices, out] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
// With gzip, which browsers unpack by themselves, the page would be a quarter larger.
const squeezed = (input) => execFileSync("xz", ["--check=crc32", "--lzma2=preset=9e,nice=273,pb=0,lc=3,dict=8MiB"], { input, maxBuffer: 1 << 26 });

/** Each whole font, by the name of its file beside the page. */
const fonts = {};
const USUAL_LETTERS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}\u00a0·’“”…−`;

/** The page holds the letters that the game's own words use. A font's other half is fetched when a name needs it. */
async function withLighterFonts(css) {
  for (const [face, data] of css.matchAll(/@font-face\{[^}]*url\(data:[^,]*,([^)]*)\)[^}]*\}/g)) {
    const [whole, file] = [Buffer.from(data, "base64"), `letters${/font-weight:(\d+)/.exec(face)[1]}.woff2`];
    const usual = await subsetFont(whole, USUAL_LETTERS, { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "liga", "tnum"] });
    const range = [...USUAL_LETTERS].map((letter) => `U+${letter.codePointAt(0).toString(16)}`).slice(95);
    const inPage = face.replace(data, usual.toString("base64")).replace("}", `;unicode-range:U+20-7e,${range.join()}}`);
    // Of two faces, the later is tried first.
    css = css.replace(face, face.replace(/url\([^)]*\)/, `url(${file});font-display:swap`) + inPage);
    fonts[file] = whole;
  }
  return css;
}

/** One minified ES module, which brings its own styles and fonts. */
async function bundle(entry) {
  const options = { write: false, minify: true, lib: { entry, formats: ["es"] }, rolldownOptions: { output: { minify: true } } };
  const [{ output }] = await build({ root: here("."), configFile: false, logLevel: "warn", build: options });
  const css = output.find((part) => part.fileName.endsWith(".css"))?.source;
  const styling = css ? `\n;document.head.append(Object.assign(document.createElement("style"),{textContent:${JSON.stringify(await withLighterFonts(css))}}));` : "";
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

/** Each character of the page's own text takes two bytes. */
const withoutAsides = (html) => html.replace(/^ *(<!--.*-->\n|\/\/ .*\n)?/gm, "");

const texts = readFileSync(here("../crates/game/locales/en/game.ftl"), "utf8");
const message = (key) => new RegExp(`^${key} = (.+)$`, "m").exec(texts)[1].trim();

const { sorted, restored } = await import(`data:text/javascript;base64,${(await bundle(here("src/web/packing/streams.ts"))).toString("base64")}`);

function inStreams(name) {
  const module = readFileSync(join(modules, name));
  const streams = sorted(module);
  if (!module.equals(restored(streams.buffer))) throw new Error(`${name} does not come back from its streams`);
  return streams;
}

const parts = [await bundle(here("src/web/main.tsx")), await bundle(join(modules, "webgpu.js")), inStreams("webgpu_bg.wasm")];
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
  "index.html": inUtf16(withoutAsides(readFileSync(here("web.html"), "utf8")).replace(/\{\{([\w-]+)\}\}/g, (_, key) => filling[key] ?? message(key))),
  "webgl.js": await bundle(join(modules, "webgl.js")),
  "webgl.pack": squeezed(inStreams("webgl_bg.wasm")),
  ...fonts,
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
