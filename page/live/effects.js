// Sounds, animations and announcements. Only these depend on the view before the latest, and they leave nothing behind.

import { Battle } from "./battle.js";
import { callsOf, describeCall, headline, isVoid, loudest, nameOf } from "./narration.js";
import { play } from "./sound.js";
import { announce, toast } from "./widgets.js";

/** @param {import("./match.js").Match} match @param {View} before @param {View} view */
export function playEffects(match, before, view) {
  const line = view.chat.at(-1);
  if (line && line.by !== view.you && JSON.stringify(view.chat) !== JSON.stringify(before.chat)) {
    match.chat.notify(`${nameOf(view, line.by)}: ${line.text}`);
  }
  if (before.phase === "waiting" && view.phase !== "waiting") {
    toast(`${nameOf(view, 1)} has joined.`);
    play("turn");
  }
  if (before.round !== view.round || before.phase === "over") return;
  if (view.phase === "over" && (view.you !== null || view.isHotSeat) && !isVoid(view)) {
    play(view.winner === view.you || view.isHotSeat ? "won" : "lost");
  }
  if (match.stage instanceof Battle) playBattleEffects(match.stage, before, view);
}

/** @param {Battle} battle @param {View} before @param {View} view */
function playBattleEffects(battle, before, view) {
  view.seats.forEach(({ hints }, seat) => {
    if (seat !== view.you && hints > before.seats[seat].hints) toast(`${nameOf(view, seat)} took a hint.`);
  });
  const fresh = view.shots.slice(before.shots.length);
  // After a long absence, only the latest turns are worth a show.
  for (const call of callsOf(fresh).slice(-2)) {
    battle.animate(view, call);
    announce(describeCall(view, call));
  }
  if (fresh.length > 0) play(loudest(fresh));
  if (view.turn !== null && view.turn === view.you && (before.turn !== view.turn || fresh.length > 0)) {
    announce(headline(view));
    if (before.turn !== view.turn && !view.seats[1 - view.turn].bot) play("turn");
  }
}
