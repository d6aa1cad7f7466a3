import { STATUS_MESSAGE, type Status } from '../dev/protocol';

const RETRY_MS = 400;

/** Hears each status from the server, and keeps trying while the server is away. */
export function connect(onStatus: (status: Status) => void, onLost?: () => void): void {
  const socket = new WebSocket(`ws://${location.host}/ws`);
  socket.onmessage = (event) => {
    const { type, data } = JSON.parse(event.data);
    if (type === STATUS_MESSAGE) onStatus(data);
  };
  socket.onclose = () => {
    onLost?.();
    setTimeout(() => connect(onStatus, onLost), RETRY_MS);
  };
}
