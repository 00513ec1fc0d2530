// A browser allows six connections to a server, so only the three tabs that were used last keep a stream.
// The rest poll.

const MOST_STREAMS = 3;
const channel = new BroadcastChannel("thrice-streams");
const me = Math.random();
const others = new Map();
let mine = 0;

export const myTurn = () => [...others.values()].filter((since) => since > mine).length < MOST_STREAMS;

export function takeTurn() {
  mine = Date.now() + me;
  channel.postMessage({ tab: me, since: mine });
}

export function leaveTurn() {
  channel.postMessage({ tab: me, since: 0 });
}

export function whenTurnEnds(yieldIt) {
  channel.onmessage = ({ data: { tab, since } }) => {
    if (since) others.set(tab, since);
    else others.delete(tab);
    if (!myTurn()) yieldIt();
  };
}
