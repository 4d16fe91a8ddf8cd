// Every page works without this. With it, a page finds names, follows changes and turns the big screen.
"use strict";
const all = (selector) => [...document.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const sleep = (seconds) => new Promise((wake) => setTimeout(wake, 1000 * seconds));
const address = (path) => new URL(path, location.href).href;
const here = address(location.pathname.replace(/\/$/, "/index.html"));
const { root, names } = document.body.dataset;
const isFile = location.protocol === "file:";

// A browser may refuse storage, and the page must go on.
const kept = (store, key) => ({
  get() { try { return JSON.parse(window[store].getItem(key)); } catch { return null; } },
  set(value) { try { window[store].setItem(key, JSON.stringify(value)); } catch {} },
});

// Finding a name

const me = kept("localStorage", `touchmove ${address(names)}`);
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) || [];
let players = null;

function takeNames(list) {  // the script of names calls this, since a page opened as a file cannot fetch
  players = list.map(([name, detail, page, spelled]) => ({
    name, detail, page: new URL(page, address(names)).href, words: plain(`${name} ${spelled}`),
  }));
  offerNames();
}

function loadNames() {
  const script = Object.assign(document.createElement("script"), { src: `${names}?${Date.now()}` });
  script.onload = script.onerror = () => script.remove();
  document.head.append(script);
}

function offerNames() {
  const typed = plain(byId("find").value);
  const fit = (test) => players.filter((each) => typed.every((part) => each.words.some((word) => test(word, part))));
  const found = !players || !typed.length ? [] : [
    ...new Set([...fit((word, part) => word.startsWith(part)), ...fit((word, part) => word.includes(part))]),
  ];
  byId("found").replaceChildren(...found.slice(0, 12).map(({ name, detail, page }) => {
    const link = Object.assign(document.createElement("a"), { href: page, onclick: () => me.set({ name, page }) });
    link.append(name, Object.assign(document.createElement("small"), { textContent: detail }));
    return link;
  }));
  byId("nobody").hidden = !players || !typed.length || found.length > 0;
}

async function showMe() {
  const mine = me.get();
  byId("me").hidden = !mine;
  all("main a").forEach((link) => link.closest("tr, .match div")?.classList.remove("mine"));
  all("main a").filter((link) => link.href === mine?.page).forEach((link) => link.closest("tr, .match div")?.classList.add("mine"));
  if (mine) Object.assign(byId("me").firstElementChild, { href: mine.page, textContent: mine.name });
  const seats = [];
  if (mine && !isFile && here.endsWith("/index.html")) {
    for (const seat of (await fetched(mine.page).catch(() => null))?.querySelectorAll(".now") ?? []) {
      seat.querySelectorAll("a").forEach((link) => { link.href = new URL(link.getAttribute("href"), mine.page); });
      seats.push(seat);
    }
  }
  byId("my-seat").replaceChildren(...seats);
}

if (byId("finder")) {
  byId("finder").hidden = false;
  byId("find").onfocus = loadNames;
  byId("find").oninput = offerNames;
  byId("finder").onsubmit = () => { byId("found").firstChild?.click(); return false; };
  byId("forget").onclick = () => { me.set(null); showMe(); };
}

// The reader's place

const scrollers = () => [document.scrollingElement, ...all(".scroll, .stages, .boards")];
const place = () => scrollers().map((each) => [each.scrollLeft, each.scrollTop]);
const returnTo = (places) => scrollers().forEach((each, n) => places[n] && each.scrollTo(...places[n]));
const liveStage = () => all(".stage").findIndex((stage) => stage.matches(".live"));
const lastPlace = kept("sessionStorage", `touchmove place ${here}`);

function fitTables() {
  all(".scroll").forEach((box) => box.classList.toggle("fits", box.firstChild.offsetWidth <= box.clientWidth));
}

function turnToTheLiveStage() {
  const [stages, live] = [all(".stages")[0], all(".stage.live")[0]];
  if (live) stages.scrollLeft += live.getBoundingClientRect().left - stages.getBoundingClientRect().left;
}

// Following changes

async function fetched(page) {
  const answer = await fetch(`${page}?${Date.now()}`, { cache: "no-store", signal: AbortSignal.timeout(20000) });
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (!fresh.getElementById("written")) throw new Error("not a page of the site");
  return fresh;
}

async function refresh() {
  const fresh = await fetched(here);
  if (fresh.getElementById("written").dataset.version === byId("written").dataset.version) return;
  if (fresh.body.className !== document.body.className || fresh.querySelector("main script")) return location.reload();
  const [before, stage] = [place(), liveStage()];
  document.title = fresh.title;
  for (const id of ["event", "page"]) byId(id).replaceWith(fresh.getElementById(id));
  fitTables();
  returnTo(before);
  if (liveStage() !== stage) turnToTheLiveStage();
  shown();
}

// A folder's stamp changes with any page. The live server answers only once this page has changed, or after a while.
async function follow() {
  let seen = byId("written").dataset.version;
  const page = encodeURIComponent(decodeURIComponent(here.slice(address(root || ".").length)));
  for (;;) {
    let pause = 3;
    try {
      while (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
      const asked = `${root}written.json?page=${page}&seen=${byId("offline").hidden ? seen : ""}&${Date.now()}`;
      const stamp = await (await fetch(asked, { cache: "no-store", signal: AbortSignal.timeout(35000) })).json();
      if (stamp.version !== seen) await refresh();
      [seen, pause, byId("offline").hidden] = [stamp.version, stamp.live ? 0.5 : 5, true];
    } catch {
      byId("offline").hidden = false;
    }
    await sleep(pause);
  }
}

function reloadInPlace() {
  if (document.activeElement === byId("find")) return;
  lastPlace.set(place());
  location.reload();
}

// The big screen

function screenful() {
  const boards = all(".boards")[0];
  if (!boards) return null;
  const gap = parseFloat(getComputedStyle(boards).columnGap);
  const step = boards.getBoundingClientRect().width + gap;
  return { boards, step, count: Math.ceil((boards.scrollWidth + gap) / step - 0.01), number: Math.ceil(boards.scrollLeft / step - 0.01) };
}

function countScreenfuls() {
  const now = screenful();
  if (now) byId("screenful").textContent = now.count > 1 ? `${now.number + 1} / ${now.count}` : "";
}

function turnTheScreen() {
  const now = screenful();
  const next = now ? (now.number + 1) % now.count : 0;
  now?.boards.scrollTo(next * now.step, 0);
  countScreenfuls();
  if (isFile && !next) reloadInPlace();
}

function shown() {
  if (byId("finder")) showMe();
  countScreenfuls();
}

fitTables();
addEventListener("resize", fitTables);
turnToTheLiveStage();
returnTo(lastPlace.get() ?? []);
lastPlace.set(null);
shown();
addEventListener("pageshow", (event) => event.persisted && !isFile && refresh().catch(() => {}));
if (document.body.matches(".screen")) setInterval(turnTheScreen, 10000);
else if (isFile) setInterval(reloadInPlace, 30000);
if (!isFile) follow();
