// Signs in, and fights a battle of the morale game against the computer. See README.md.
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const [server, name, scenario = "first-battle"] = process.argv.slice(2);
const password = process.env.HALFBOUND_PASSWORD;
const SIDE = "SIDE_ATTACKER";
/** Four inches, in hundredths. */
const STRIDE = 400;

function fail(reason, status = 1) {
  console.error(reason);
  process.exit(status);
}

async function signIn() {
  const body = JSON.stringify({ name, password, bearer: true });
  const answer = await fetch(`${server}/api/sign-in`, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => fail(`No Halfbound server answers at ${server}.`));
  return answer.token ?? fail(answer.reason);
}

/** Each reply is emitted under its requestId, and each pushed update as "update". */
async function connect(token) {
  const headers = { Authorization: `Bearer ${token}` };
  const address = `${server.replace(/^http/, "ws")}/ws`;
  // One message a tick, so that a reply is dealt with before the push that follows it.
  const socket = new WebSocket(address, "halfbound.v1.json", {
    headers,
    allowSynchronousEvents: false,
  });
  const heard = new EventEmitter();
  socket.on("error", (error) => fail(error.message));
  socket.on("close", () => fail("The server closed the connection."));
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.requestId) heard.emit(message.requestId, message);
    else if (message.update) heard.emit("update", message.update);
  });
  await once(socket, "open");

  let requests = 0;
  async function ask(request) {
    const requestId = ++requests;
    socket.send(JSON.stringify({ requestId, ...request }));
    const [reply] = await once(heard, requestId);
    if (!/TOO_FAST|RETRY/.test(reply.refusal?.code)) return reply;
    await sleep(200);
    return ask(request);
  }
  return { ask, heard };
}

/** A stride towards the nearest enemy in sight. JSON leaves out a coordinate that is 0. */
function advance({ company, entry }, { companies }) {
  const spot = ({ x = 0, y = 0 } = {}) => ({ x, y });
  const from = spot(companies.find(({ id }) => id === company).pose ?? entry);
  const range = ({ x, y }) => Math.hypot(x - from.x, y - from.y);
  const enemies = companies.filter(({ side, pose }) => side !== SIDE && pose);
  const [to] = enemies.map(({ pose }) => spot(pose)).sort((a, b) => range(a) - range(b));
  if (!to) return [];
  const along = (axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * STRIDE) / range(to));
  return [{ move: { company, path: [{ x: along("x"), y: along("y") }] } }];
}

/** What a company might do, best first. A choice with no objection is open. */
function plansFor(choices, view) {
  const { company, actions = [] } = choices;
  const open = (wanted) => actions.find(({ action, objection }) => action === wanted && !objection);
  const attacks = (kind, action) =>
    (open(action)?.targets ?? []).map((target) => ({ [kind]: { company, target } }));
  return [
    ...attacks("fire", "ACTION_FIRE"),
    ...attacks("charge", "ACTION_CHARGE"),
    ...(open("ACTION_RALLY") ? [{ rally: { company } }] : []),
    ...(open("ACTION_MOVE") ? advance(choices, view) : []),
  ];
}

/** Answers to try in turn. The last, the prompt's default, is always legal. */
function answersTo({ morale: choices = {}, defaultAnswer }, view) {
  const ideas = (choices.orders?.companies ?? []).flatMap((each) => plansFor(each, view.morale));
  if (choices.freeShot) ideas.push({ freeShot: { fire: true } });
  if (choices.stake) ideas.push({ stake: { chips: Math.ceil((choices.stake.chips ?? 0) / 2) } });
  return [...ideas.map((morale) => ({ morale })), defaultAnswer];
}

if (!name || !password) {
  fail("Usage: HALFBOUND_PASSWORD=… node play.mjs SERVER NAME [SCENARIO]", 2);
}
const { ask, heard } = await connect(await signIn());
const created = await ask({
  createGame: { scenario, sides: [SIDE], computer: "COMPUTER_LEVEL_EASY" },
});
const { id: gameId, standing } = created.gameSummary ?? fail(created.refusal.reason);
console.log(`${standing.title}: ${server}/games/${gameId}`);

// Each step brings the whole view, so there is nothing to work out from its events.
let view;
let prompt;
function follow(update) {
  view = update.steps?.at(-1).view ?? view;
  prompt = update.prompt;
}
const { watching } = await ask({ watch: { gameId } });
heard.on("update", follow);
follow(watching);

async function answer({ id: promptId }, orders) {
  for (const order of orders) {
    const sendOrder = { gameId, seat: watching.seat, orderId: randomUUID(), promptId, order };
    const { refusal } = await ask({ sendOrder });
    if (!refusal) return console.log(JSON.stringify(order));
    if (prompt?.id !== promptId) return;
    if (refusal.code !== "REFUSAL_CODE_ILLEGAL") fail(refusal.reason);
  }
}

while (!view.progress.result) {
  if (prompt) await answer(prompt, answersTo(prompt, view));
  else await once(heard, "update");
}
const winner = standing.armies.find(({ side }) => side === view.progress.result.winner);
console.log(winner ? `The ${winner.name} win.` : "The battle is drawn.");
process.exit(0);
