import { z } from 'zod';
import type { Chapter, StoryNode } from '../story/types';
import type { AssetFile, Assets } from './assets';
import { chapterSchemaWith, nodeSchema } from './chapter-schema';
import { normaliseColour } from './click-map';
import { claimCode } from './codes';
import { firstHeading } from './html';
import { type JsonDocument, type JsonObject, type Locate, type Path, isObject } from './json';
import { LIMITS } from './limits';
import { describeLoop, endlessLoops, linkedFrom } from './links';
import { compileNode } from './node';
import { type Problem, attempt, isError, plural, suggest } from './problems';
import { type Reusable, keep, reuse } from './reuse';
import { type Report, readShape } from './shape';
import type { CompiledFile } from './types';

export interface FileContext {
  document: JsonDocument;
  assets: Assets;
  codeLength: number;
  /** Receives the chapter and its problems. */
  file: CompiledFile;
}

const headSchema = chapterSchemaWith(z.custom(isObject, 'should be an object from id to node'));

/** Looking for the nearest id is linear, so a file with thousands of bad links gets help with the first few. */
const MOST_SUGGESTIONS = 50;

/** Stands in for a node that could not be read, so that links to it stay good. */
const blank = (id: string): StoryNode => ({ id, type: 'html', content: '' });

function locatorFor(document: JsonDocument, key: string, nodes: JsonObject): Locate {
  return (path, focus) => {
    const [, id, field, colour] = path;
    if (field !== 'clickActions' || colour === undefined) return document.locate([key, ...path], focus);
    const colours = Object.keys((nodes[id!] as JsonObject).clickActions ?? {});
    const written = colours.findLast((each) => each === colour || normaliseColour(each) === colour);
    return document.locate([key, ...path.with(3, written ?? colour)], focus);
  };
}

/** An untitled chapter is listed under the heading that it opens with. */
function openingHeading({ nodes, start }: Pick<Chapter, 'nodes' | 'start'>): string | undefined {
  const first = nodes[start];
  return first?.type === 'html' ? firstHeading(first.content) : undefined;
}

export function compileChapter(
  key: string,
  value: unknown,
  { document, assets, codeLength, file }: FileContext,
): void {
  const written = isObject(value) && isObject(value.nodes) ? value.nodes : {};
  const locate = locatorFor(document, key, written);
  const problems: Problem[] = [];
  const reporter =
    (node?: string): Report =>
    (path, rule, message, { focus, severity = 'error' } = {}) => {
      const position = locate(node === undefined ? path : ['nodes', node, ...path], focus);
      problems.push({ severity, rule, ...position, chapter: code, node, message });
    };
  const own = claimCode(key, codeLength, () => locate([], { key: true }), problems);
  const { code } = own;
  const report = reporter();
  const head = readShape(headSchema, value, `The chapter ${code}`, report);
  const aliases = (head?.aliases ?? []).map((alias, at) =>
    claimCode(alias, codeLength, () => locate(['aliases', at]), problems),
  );
  const add = ({ content, assets: files }: Reusable): void => {
    const { title } = content;
    file.chapters.push({
      code,
      codes: [own, ...aliases],
      title,
      releaseAt: head!.releaseAt,
      content,
      assets: files,
      locate,
    });
  };
  const json = JSON.stringify(value);
  const known = !problems.length && reuse(assets, code, json, file);
  if (known) return add(known);

  let ids = Object.keys(written);
  if (ids.length > LIMITS.nodesInChapter) {
    report(
      ['nodes'],
      'limit',
      `${code} has ${plural(ids.length, 'node')}, and the limit is ${plural(LIMITS.nodesInChapter, 'node')}. Split it.`,
    );
    ids = [];
  }
  const indexes = new Map(ids.map((id, index) => [id, index]));
  const link = (to: Report, path: Path, id: string): number => {
    const index = indexes.get(id);
    if (index !== undefined) return index;
    const hint = problems.length < MOST_SUGGESTIONS && !/^\d+$/.test(id) ? suggest(id, ids) : '';
    to(path, 'unknown-node', `"${path.at(-1)}" points to "${id}", which is not a node of ${code}.${hint}`);
    return -1;
  };
  const shipped = new Map<AssetFile, number>();
  const named = new Map<string, AssetFile>();
  const nodes = ids.map((id) => {
    const reportHere = reporter(id);
    const node = readShape(nodeSchema, written[id], `The node "${id}"`, reportHere);
    if (!node) return blank(id);
    return compileNode(id, node, {
      report: reportHere,
      link: (path, target) => link(reportHere, path, target),
      ship: (asset) => shipped.get(asset) ?? shipped.set(asset, shipped.size).size - 1,
      findAsset: (path, name) =>
        attempt(
          () => {
            const found = assets.find(name, file.path);
            file.usedFiles.add(found);
            return named.set(name, assets.describe(found)).get(name);
          },
          (rule, message) => reportHere(path, rule, message, { focus: { text: name } }),
        ),
    });
  });
  const start =
    head && !problems.some(({ rule, node }) => rule === 'limit' && node === undefined)
      ? link(report, ['startNode'], head.startNode)
      : -1;
  for (const loop of endlessLoops(nodes)) {
    const route = describeLoop(loop.map((index) => ids[index]!));
    reporter(ids[loop[0]!])([], 'endless-loop', `These nodes go round for ever with no input: ${route}.`);
  }

  // Offcuts never fail a build. But an error on the way to a node hides its links, so then nothing counts as one.
  const linked = linkedFrom(start, nodes);
  const errors = problems.filter(isError);
  const sound = errors.every(({ node }) => node !== undefined && !linked.has(indexes.get(node)!));
  for (const problem of sound ? errors : []) {
    problem.severity = 'warning';
    problem.message += ' No link from the start leads to this node, so it is left empty.';
    nodes[indexes.get(problem.node!)!] = blank(problem.node!);
  }
  for (const problem of problems) file.problems.push(problem);
  if (!sound || !head) return void file.brokenCodes.push(own, ...aliases);

  const title = head.title?.trim() || openingHeading({ nodes, start });
  const files = [...shipped.keys()];
  const content: Chapter = {
    kind: 'chapter',
    title,
    start,
    nodes,
    assets: files.map(({ sealed }) => sealed),
  };
  const chapter: Reusable = { content, assets: files, json, named };
  if (!problems.length) keep(assets, code, chapter);
  add(chapter);
}
