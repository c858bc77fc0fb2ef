// The service worker: it keeps the game for playing offline. `pack.js` fills in the version.
const CACHE = "ivyholm-VERSION";
const ALWAYS = ["./", "manifest.webmanifest", "icon.png", "notices.txt", "letters500.woff2", "letters700.woff2"];
const WEBGL = ["webgl.js", "webgl.pack"];

const keep = async (names) => (await caches.open(CACHE)).addAll(names.map((name) => new Request(name, { cache: "no-cache" })));

// A version is kept whole or not at all, so a page never meets another version's module.
addEventListener("install", (event) => {
  const install = async () => {
    await keep((await caches.match("webgl.pack")) ? [...ALWAYS, ...WEBGL] : ALWAYS);
    await self.skipWaiting();
  };
  event.waitUntil(install());
});

addEventListener("activate", (event) => {
  const tidy = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith("ivyholm-") && name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

// Only a browser that has used the WebGL 2 build keeps it.
addEventListener("message", (event) => {
  const keepWebGl = async () => (await caches.match("webgl.pack")) ?? keep(WEBGL);
  if (event.data.some((url) => url.endsWith("/webgl.js"))) event.waitUntil(keepWebGl());
});

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const kept = caches.match(url.origin + url.pathname.replace(/\/index\.html$/, "/"), { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
