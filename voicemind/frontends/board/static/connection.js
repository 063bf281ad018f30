// The line to the game: states come in over a socket, and the player's messages are posted.

const RETRY_MILLISECONDS = 500;
const GAME_CLOSED = 1000;

export function listen({ onMessage, onLost, onClosed }) {
  const socket = new WebSocket(new URL("live", location.href).href.replace("http", "ws"));
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = (event) => {
    if (event.code === GAME_CLOSED) return onClosed();
    onLost();
    setTimeout(listen, RETRY_MILLISECONDS, { onMessage, onLost, onClosed });
  };
}

let earlier = Promise.resolve();

// Each is {words} or {intent}, and they go in the order given. Resolves to whether it was taken.
export function say(message) {
  const request = { method: "POST", body: JSON.stringify(message) };
  earlier = earlier.then(() => fetch("say", request)).then((reply) => reply.ok, () => false);
  return earlier;
}
