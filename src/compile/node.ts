// From a node as written to a node as played.
import { MAX_ANSWER_LENGTH, normaliseAnswer } from '../story/answers';
import type { Action, Check, ClickAction, ClickNode, Html, StoryNode } from '../story/types';
import type { AssetFile } from './assets';
import type { WrittenNode } from './chapter-schema';
import { fitsPicture, normaliseColour, traceClickMap } from './click-map';
import { compileHtml } from './html';
import type { Path } from './json';
import { normalisePattern } from './patterns';
import { attempt } from './problems';
import type { Report } from './shape';

/** What a node needs from its chapter. Paths start at the node, and each method reports its own problems. */
export interface NodeContext {
  report: Report;
  link(path: Path, id: string): number;
  findAsset(path: Path, name: string): AssetFile | undefined;
  /** Ships a file with the chapter, and returns its index there. */
  ship(file: AssetFile): number;
}

type Written<Type> = Extract<WrittenNode, { type: Type }>;
type WrittenResponse = Written<'text-input'>['responses'][number];

function html(context: NodeContext, path: Path, text: string): Html {
  return compileHtml(text, {
    report: (rule, message, near) => context.report(path, rule, message, { focus: { text: near } }),
    useAsset(name) {
      const file = context.findAsset(path, name);
      return file && context.ship(file);
    },
  });
}

function action(context: NodeContext, path: Path, written: WrittenResponse['action']): Action {
  return written.type === 'goto'
    ? { type: 'goto', goto: context.link([...path, 'goto'], written.goto) }
    : { type: 'message', message: html(context, [...path, 'message'], written.message) };
}

/** Slips that leave a check valid, though the intended answer will never pass it. */
function slipIn(check: WrittenResponse['check']): string | undefined {
  if (check.type === 'string')
    return normaliseAnswer(check.string)
      ? undefined
      : "This answer is blank, and players can't send a blank one.";
  if (check.regex.includes('\b'))
    return 'In JSON, \\b is a backspace, which no answer holds. Write \\\\b for the edge of a word.';
  if (check.example === undefined && /^\/.+\/[gimsu]*$/.test(check.regex))
    return 'Players would have to type these slashes. Leave them out and put any flags in "regexFlags", or give an "example" that has them.';
  return undefined;
}

function check({ report }: NodeContext, path: Path, written: WrittenResponse['check']): Check {
  const slip = slipIn(written);
  if (slip) report([...path, written.type], 'unlikely-check', slip, { severity: 'warning' });
  if (written.type === 'regex') {
    const regex = attempt(
      () => normalisePattern(written.regex, written.regexFlags),
      (rule, message) => report([...path, 'regex'], rule, message),
    );
    return { ...written, regex: regex ?? '' };
  }
  const string = normaliseAnswer(written.string);
  if (string.length > MAX_ANSWER_LENGTH) {
    report(
      [...path, 'string'],
      'limit',
      `Players can type ${MAX_ANSWER_LENGTH} characters, and this answer has ${string.length}.`,
    );
  }
  return { ...written, string };
}

function clickable(
  context: NodeContext,
  node: Written<'click-image-input'>,
): Pick<ClickNode, 'image' | 'regions' | 'actions'> {
  const { report } = context;
  const byKey = { focus: { key: true } } as const;
  const actions: ClickAction[] = [];
  for (const [written, what] of Object.entries(node.clickActions)) {
    const path = ['clickActions', written];
    const colour = normaliseColour(written);
    const compiled = action(context, path, what);
    if (!colour) report(path, 'click-colour', `"${written}" is not a colour. Write it as #rrggbb.`, byKey);
    else if (actions.some((earlier) => earlier.colour === colour)) {
      report(path, 'click-colour', `The colour ${colour} has two actions.`, byKey);
    } else actions.push({ colour, label: what.label, action: compiled });
  }
  const picture = context.findAsset(['image'], node.image);
  if (picture && !picture.sealed.type.startsWith('image/'))
    report(['image'], 'shape', `"${node.image}" is not a picture.`);
  const map = context.findAsset(['clickMap'], node.clickMap);
  const traced = attempt(
    () =>
      map &&
      traceClickMap(
        map,
        actions.map(({ colour }) => colour),
      ),
    (rule, message) => report(['clickMap'], rule, message),
  );
  if (traced && picture && !fitsPicture(traced.regions, picture)) {
    const size = ({ sealed }: AssetFile): string => `${sealed.width} × ${sealed.height}`;
    report(
      ['clickMap'],
      'click-map-shape',
      `The click map is ${size(map!)} and its picture is ${size(picture)}, so the regions would not line up.`,
    );
  }
  actions.forEach(({ colour, action: { type } }, index) => {
    if (!traced || traced.present.has(index)) return;
    // A reply that nobody sees is only unused. A way on that nobody can click may strand the player.
    report(
      ['clickActions', colour],
      'click-colour',
      `No pixel of "${node.clickMap}" is ${colour}, so this can't be clicked.`,
      {
        ...byKey,
        severity: type === 'goto' ? 'error' : 'warning',
      },
    );
  });
  return {
    image: picture ? context.ship(picture) : -1,
    regions: traced?.regions ?? { width: 0, rows: [] },
    actions,
  };
}

export function compileNode(id: string, node: WrittenNode, context: NodeContext): StoryNode {
  const link = (field: string, target: string): number => context.link([field], target);
  const optionalLink = (field: string, target?: string): number | undefined =>
    target === undefined ? undefined : link(field, target);
  const optionalHtml = (field: string, text?: string): Html | undefined =>
    text === undefined ? undefined : html(context, [field], text);
  const hints =
    'hints' in node ? node.hints?.map((hint, at) => html(context, ['hints', at], hint)) : undefined;

  switch (node.type) {
    case 'html':
      return {
        id,
        ...node,
        content: html(context, ['content'], node.content),
        goto: optionalLink('goto', node.goto),
      };
    case 'penalty-kick-to-start':
      return { id, ...node, content: html(context, ['content'], node.content) };
    case 'goto':
    case 'set-flag':
      return { id, ...node, goto: link('goto', node.goto) };
    case 'set-completed-flag':
      return { id, ...node, goto: optionalLink('goto', node.goto) };
    case 'check-flag':
      return {
        id,
        ...node,
        gotoIfTrue: link('gotoIfTrue', node.gotoIfTrue),
        gotoIfFalse: link('gotoIfFalse', node.gotoIfFalse),
      };
    case 'options':
    case 'option-input':
      return {
        id,
        type: 'option-input',
        options: node.options.map((option, at) => ({
          ...option,
          label: html(context, ['options', at, 'label'], option.label),
          goto: context.link(['options', at, 'goto'], option.goto),
        })),
        fallthroughGoto: optionalLink('fallthroughGoto', node.fallthroughGoto),
        hints,
      };
  }
  const asking = {
    prompt: optionalHtml('prompt', node.prompt),
    fallthroughResponse: optionalHtml('fallthroughResponse', node.fallthroughResponse),
    hints,
  };
  if (node.type === 'click-image-input')
    return { id, type: node.type, ...asking, ...clickable(context, node) };
  const responses = node.responses.map((response, at) => ({
    check: check(context, ['responses', at, 'check'], response.check),
    action: action(context, ['responses', at, 'action'], response.action),
  }));
  return { id, type: node.type, ...asking, responses };
}
