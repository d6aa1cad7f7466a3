// What the studio asks of the server.
import { useEffect, useState } from 'preact/hooks';
import type { Status } from '../dev/protocol';
import { connect } from './connection';

type Query = Record<string, string | undefined>;

export function addressOf(name: string, query: Query): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => pair[1] !== undefined);
  return `/studio/${name}?${new URLSearchParams(given)}`;
}

/** @throws an Error that holds the server's own sentence */
export async function ask<T>(address: string): Promise<T> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

interface Answer<T> {
  /** What `value` or `error` came from. */
  address?: string;
  value?: T;
  error?: string;
}

/** Asks again whenever the address changes. The last value stays meanwhile, so that nothing flickers. */
export function useAnswer<T>(address?: string): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => {
    if (!address) return undefined;
    let isWanted = true;
    ask<T>(address).then(
      (value) => isWanted && setAnswer({ address, value }),
      (error: Error) => isWanted && setAnswer({ address, error: error.message }),
    );
    return () => void (isWanted = false);
  }, [address]);
  return answer;
}

/** The game shares this thread, and its new text comes first. */
const GAME_FIRST_MS = 60;

export function useStatus(): { status?: Status; isLost: boolean } {
  const [status, setStatus] = useState<Status>();
  const [isLost, setLost] = useState(false);
  useEffect(() => {
    const onStatus = (latest: Status): void => {
      setLost(false);
      // A server that has restarted on a broken game has none to offer, and the frame still plays the old one.
      setTimeout(() => setStatus((old) => ({ ...latest, game: latest.game ?? old?.game })), GAME_FIRST_MS);
    };
    connect(onStatus, () => setLost(true));
  }, []);
  return { status, isLost };
}
