// The line to the game: states come in over a socket, and the player's words are posted.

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

// Words go in the order given. Resolves to whether the game took them.
export function say(words) {
  const request = { method: "POST", body: JSON.stringify({ words }) };
  earlier = earlier.then(() => fetch("say", request)).then((reply) => reply.ok, () => false);
  return earlier;
}
