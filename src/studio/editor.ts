import type { Position } from '../compile/problems';

export const placeOf = ({ file, line, column }: Position): string => `${file}:${line}:${column}`;

/** Asks webpack-dev-server to show a place in the editor that the author has running. */
export function openInEditor(position: Position): void {
  const query = new URLSearchParams({ fileName: placeOf(position) });
  fetch(`/webpack-dev-server/open-editor?${query}`).catch(() => {}); // The studio says when the server is away.
}
