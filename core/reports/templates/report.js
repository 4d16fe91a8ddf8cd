// Reporting a result. The badge's secret comes after the #, which no browser sends or logs, and then leaves the address.
"use strict";
(async () => {
  const badge = kept("localStorage", `touchmove badge ${address(".")}`);
  const box = byId("claims");
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  let [secret, last, asked] = [badge.get(), "", 0];

  function takeBadge() {
    if (!location.hash) return;
    badge.set(secret = location.hash.slice(1));
    history.replaceState(null, "", location.pathname);
  }

  function gameBox({ game, seat: [round, place, opponent, outcome], choices, state }) {
    const buttons = choices.map(([word, label, isChosen]) => {
      const button = make("button", { type: "button", onclick: () => ask({ game, outcome: word }) }, label);
      button.setAttribute("aria-pressed", isChosen);
      return button;
    });
    const line = [opponent, outcome].filter(Boolean).join(" · ");
    return make("div", { className: "now claim" }, round, make("b", {}, place), line, ...buttons, make("p", {}, state));
  }

  async function ask(claim) {
    const [number, problem] = [++asked, byId("problem")];
    try {
      const body = JSON.stringify({ secret, ...claim });
      const answer = await fetch("report", { method: "POST", body, signal: AbortSignal.timeout(15000) });
      const text = await answer.text();
      if (!answer.ok && answer.status !== 409) {
        problem.textContent = text;
        if (answer.status === 403) { box.replaceChildren(); [last, secret] = ["", null]; }
        return;
      }
      const { refusal, ...view } = JSON.parse(text);
      if (claim || !last) problem.textContent = refusal;
      if (number < asked || JSON.stringify(view) === last) return;
      last = JSON.stringify(view);
      box.replaceChildren(make("h2", {}, view.name), ...view.games.map(gameBox));
      if (claim) {  // a second tap must not land on the next round's game
        box.inert = true;
        await sleep(1);
        box.inert = false;
      }
    } catch {
      if (claim) problem.textContent = box.dataset.offline;
    }
  }

  takeBadge();
  addEventListener("hashchange", () => { takeBadge(); ask(); });
  for (;;) {
    if (secret && !document.hidden) await ask();
    await sleep(2);
  }
})();
