// The line to the game: states come in over a socket, and the player's messages are posted.

const RETRY_MILLISECONDS = 500;
const ENDINGS = { 1000: "closed", 4001: "replaced" }; // By the socket's close code.
const REFUSALS = { 400: "unfit", 413: "unfit" }; // By the reply's status.

// `onBreak` is given the name of an ending, or "lost" while the line may yet come back.
export function listen(onMessage, onBreak) {
  const socket = new WebSocket(new URL("live", location.href).href.replace("http", "ws"));
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = ({ code }) => {
    onBreak(ENDINGS[code] ?? "lost");
    if (!ENDINGS[code]) setTimeout(listen, RETRY_MILLISECONDS, onMessage, onBreak);
  };
}

let earlier = Promise.resolve();

// Each is {words} or {intent}, and they go in the order given.
// Resolves to nothing if it was taken, or else to the name of the notice that says why not.
export function say(message) {
  const request = { method: "POST", body: JSON.stringify(message) };
  earlier = earlier
    .then(() => fetch("say", request))
    .then((reply) => (reply.ok ? "" : (REFUSALS[reply.status] ?? "unsent")), () => "unsent");
  return earlier;
}
