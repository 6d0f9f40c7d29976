// Shows the patches that the computer sends, and sends back touches. It knows no game.
// The other end is hivegames/phones/messages.py.
"use strict";

const MOUSE = -1, FINGERS = 10;
const REFUSED = 4000, OVER = 4001;  // The computer has said why it closed the socket.
const MOVES_EVERY = 50, TURNS_EVERY = 130, RETRY_AFTER = 1000, RESIZE_AFTER = 200;
const SILENCE = 3000;  // The computer speaks every second, so after this it is out of reach.

const element = (id) => document.getElementById(id);
const view = element("screen"), piece = element("piece"), form = element("join");
const kept = storage();

let socket = null, joining = false, retry = 0;
let painting = Promise.resolve();
const fingers = new Map();  // By pointer, each with its number and place.
const moved = new Map();  // Those whose latest place is yet to be sent.
let lead = null;  // The first finger down, which carries the piece.
let offset = [0, 0];  // From that finger to the piece's corner.

function storage() {
  try {
    return localStorage;
  } catch {
    return {};  // Storage is blocked, so a reload means joining again.
  }
}

function size() {
  const within = (least, value, most) => Math.max(least, Math.min(most, value));
  return {
    type: "size",
    width: within(200, view.clientWidth, 4096),
    height: within(200, view.clientHeight, 4096),
    density: within(0.5, devicePixelRatio, 8),
  };
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  hangUp();
  joining = true;
  form.hidden = true;
  view.hidden = false;
  if (document.hidden) return;
  const own = socket = new WebSocket(`ws://${location.host}/socket`);
  connectAfter(2 * SILENCE);
  own.binaryType = "arraybuffer";
  own.onopen = () => send({
    type: "hello",
    size: size(),
    name: element("name").value,
    key: location.hash.slice(1, 65),
    code: element("code").value,
    own_key: kept.ownKey ?? "",
  });
  own.onmessage = ({data}) => {
    connectAfter(SILENCE);
    if (typeof data === "string") {
      if (data) kept.ownKey = data;
    } else {
      painting = painting.then(() => paint(data, own)).catch(() => own.close());
    }
  };
  own.onclose = ({code, reason}) => {
    hangUp();
    if (code === REFUSED || code === OVER) {
      ask(reason, code === OVER);
    } else {
      connectAfter(RETRY_AFTER);
    }
  };
}

function connectAfter(time) {
  clearTimeout(retry);
  retry = setTimeout(connect, time);
}

function hangUp() {
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = lead = null;
  fingers.clear();
  moved.clear();
  piece.hidden = true;
  view.width = 0;  // A race has stopped for this phone, so its tiles must not stay in sight.
  element("waiting").hidden = false;
}

function ask(reason, over = false) {
  joining = false;
  element("fields").hidden = over;
  element("code").value = "";
  view.hidden = element("waiting").hidden = true;
  form.hidden = false;
  element("reason").textContent = reason;
  element("typed").hidden = Boolean(location.hash) && !reason;
  document.title = "Hive Games";
}

async function paint(data, from) {
  let at = 4 + new DataView(data).getUint32(0);
  const frame = JSON.parse(new TextDecoder().decode(data.slice(4, at)));
  const patches = await Promise.all(frame.patches.map(async ([x, y, length]) => {
    const file = new Blob([data.slice(at, at += length)]);
    return {x, y, picture: await createImageBitmap(file)};
  }));
  const pixels = frame.piece && await inflated(data.slice(at));
  if (from !== socket) return;
  const [width, height] = frame.size;
  if (view.width !== width || view.height !== height) Object.assign(view, {width, height});
  if (frame.piece) takeUp(pixels, ...frame.piece);
  for (const {x, y, picture} of patches) {
    view.getContext("2d", {alpha: false}).drawImage(picture, x, y);
    picture.close();
  }
  piece.hidden = !frame.carrying;
  element("waiting").hidden = true;
  document.title = frame.title;
  if (frame.buzz) navigator.vibrate?.(120);
  send({type: "shown"});
}

async function inflated(data) {
  const stream = new Blob([data]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8ClampedArray(await new Response(stream).arrayBuffer());
}

function takeUp(pixels, x, y, width, height) {
  const scale = view.clientWidth / view.width;
  Object.assign(piece, {width, height});
  piece.getContext("2d").putImageData(new ImageData(pixels, width), 0, 0);
  piece.style.width = `${width * scale}px`;
  offset = [x * scale, y * scale];
  carry();
}

function carry() {
  if (lead) piece.style.transform = `translate(${lead.x + offset[0]}px, ${lead.y + offset[1]}px)`;
}

function report(phase, {number, x, y}) {
  const share = (value, whole) => +Math.max(-1, Math.min(2, value / whole)).toFixed(5);
  const place = {x: share(x, view.clientWidth), y: share(y, view.clientHeight)};
  send({type: "touch", phase, finger: number, ...place});
}

let movesDue = 0;
function sendMoves() {
  movesDue = moved.size ? setTimeout(sendMoves, MOVES_EVERY) : 0;
  for (const finger of moved.values()) report("move", finger);
  moved.clear();
}

function freeNumber() {
  const taken = [...fingers.values()].map((finger) => finger.number);
  return [...Array(FINGERS).keys()].find((number) => !taken.includes(number));
}

view.onpointerdown = (event) => {
  const number = event.pointerType === "mouse" ? MOUSE : freeNumber();
  if (event.button === 2) send({type: "turn", sixths: event.shiftKey ? -1 : 1});
  if (event.button !== 0 || number === undefined) return;
  const finger = {number, x: event.clientX, y: event.clientY};
  if (!fingers.size) lead = finger;
  fingers.set(event.pointerId, finger);
  moved.delete(MOUSE);
  if (number === MOUSE) view.setPointerCapture(event.pointerId);  // As a finger is anyway.
  report("down", finger);
};

view.onpointermove = (event) => {
  const finger = fingers.get(event.pointerId) ?? (event.pointerType === "mouse" && {number: MOUSE});
  if (!finger) return;
  // A second button, pressed while the first is held, comes as a move.
  if (event.button === 2 && event.buttons & 2) send({type: "turn", sixths: event.shiftKey ? -1 : 1});
  moved.set(finger.number, Object.assign(finger, {x: event.clientX, y: event.clientY}));
  carry();
  if (!movesDue) sendMoves();
};

view.onpointerup = view.onpointercancel = (event) => {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  fingers.delete(event.pointerId);
  moved.delete(finger.number);
  // A touch that the system takes over ends off the screen, which puts its piece back.
  const place = event.type === "pointerup" ? {x: event.clientX, y: event.clientY} : {x: -99, y: -99};
  report("up", Object.assign(finger, place));
};

let turnedAt = 0;
view.onwheel = (event) => {
  event.preventDefault();
  if (!event.deltaY || event.timeStamp - turnedAt < TURNS_EVERY) return;
  turnedAt = event.timeStamp;
  send({type: "turn", sixths: Math.sign(event.deltaY)});
};

view.oncontextmenu = (event) => event.preventDefault();

let resizing = 0;
onresize = () => {
  clearTimeout(resizing);
  resizing = setTimeout(() => send(size()), RESIZE_AFTER);
};

// The computer learns at once that the phone has gone to sleep, so that a race can wait.
document.onvisibilitychange = () => joining && connect();
onhashchange = () => location.reload();

form.onsubmit = (event) => {
  event.preventDefault();
  document.activeElement.blur();
  connect();
};

if (kept.ownKey) connect(); else ask("");
