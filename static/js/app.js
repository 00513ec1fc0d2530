import "./morphing.js";
import "./controls.js";
import "./editors.js";
import "./enter.js";
import "./kept-forms.js";
import "./requests.js";
import "./plain-forms.js";
import "./period-form.js"; // Before edges.js, since it may stop a tap on a period.
import "./edges.js";
import "./theme.js";
import "./unread.js";
import "./words.js";
import { refreshParts } from "./following.js";
import { follow, reportIn } from "./live.js";
import { place } from "./log.js";
import { watchControls } from "./steady.js";
import { tell } from "./toast.js";
import { waiting } from "./waiting.js";

const live = document.getElementById("live");

function apply(update) {
  if (String(update.gm) !== live.dataset.gm) {
    const typing = [...document.querySelectorAll("input, textarea")].some(
      (field) => field.value !== field.defaultValue,
    );
    if (typing) tell("Your place at this table has changed. Reload the page to see it.", { stays: true });
    else location.reload();
  }
  const restWhatMoved = watchControls();
  place(update);
  restWhatMoved();
  if (update.reload || update.cards.some((card) => card.kind === "pause")) htmx.trigger(document.body, "paused");
  const touchesInbox = (card) => card.waits || document.getElementById(`inbox-entry-${card.id}`);
  const isTeamTalk = (card) => document.getElementById(`entry-${card.id}`)?.matches(".secret");
  const more = [];
  if (update.cards.some(touchesInbox)) more.push("inbox");
  if (update.cards.some(isTeamTalk)) more.push("team");
  refreshParts(update, more);
  if (update.reload || update.changed.length || update.cards.some((card) => card.waits || waiting()))
    htmx.trigger(document.body, "banner-changed");
}

if (live) follow(live.dataset, apply, reportIn(live));
