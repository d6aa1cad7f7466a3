/** A chapter as it is sealed and played: links are indexes into `nodes`, and defaults are filled in. */
export interface Chapter {
  kind: 'chapter';
  title?: string;
  start: number;
  nodes: StoryNode[];
  assets: SealedAsset[];
}

/** A picture, sound or film that is sealed apart from the chapters that show it. */
export interface SealedAsset {
  /** Opens the asset's part (base64). */
  secret: string;
  /** The media type. */
  type: string;
  width?: number;
  height?: number;
}

/**
 * Checked HTML. An element that needs assets has the attribute `data-sealed`: a JSON object from attribute name
 * (or `#text`, for a `<style>`) to its value, in which `sealed-asset:N` stands for the address of `assets[N]`.
 */
export type Html = string;

export interface Flag {
  type: 'local' | 'global';
  key: string;
}

export interface Option {
  label: Html;
  goto: number;
  showFlag?: Flag;
  oneUseFlag?: Flag;
}

export type Action = { type: 'goto'; goto: number } | { type: 'message'; message: Html };

/** Strings and patterns are already normalised, as typed answers will be. */
export type Check =
  | { type: 'string'; string: string; isCaseSensitive: boolean }
  | { type: 'regex'; regex: string; regexFlags: string; example?: string };

export interface ClickAction {
  /** `#rrggbb`, in lower case. */
  colour: string;
  /** Plain text, for players who can't see the picture. */
  label?: string;
  action: Action;
}

/** A click map: each row is a list of pairs, a run's length and its index into `actions` (-1 for none). */
export interface Regions {
  width: number;
  rows: number[][];
}

interface NodeBase {
  /** The author's id. Saves refer to it, since indexes shift when a chapter is edited. */
  id: string;
}

export interface HtmlNode extends NodeBase {
  type: 'html';
  content: Html;
  goto?: number;
}

export interface OptionNode extends NodeBase {
  type: 'option-input';
  options: Option[];
  fallthroughGoto?: number;
  hints?: Html[];
}

export interface TextNode extends NodeBase {
  type: 'text-input';
  prompt?: Html;
  responses: { check: Check; action: Action }[];
  fallthroughResponse?: Html;
  hints?: Html[];
}

export interface ClickNode extends NodeBase {
  type: 'click-image-input';
  prompt?: Html;
  /** An index into the chapter's `assets`. */
  image: number;
  regions: Regions;
  actions: ClickAction[];
  fallthroughResponse?: Html;
  hints?: Html[];
}

export interface GotoNode extends NodeBase {
  type: 'goto';
  goto: number;
}

export interface SetFlagNode extends NodeBase {
  type: 'set-flag';
  flag: Flag;
  value: boolean;
  goto: number;
}

export interface CheckFlagNode extends NodeBase {
  type: 'check-flag';
  flag: Flag;
  gotoIfTrue: number;
  gotoIfFalse: number;
}

export interface CompletedNode extends NodeBase {
  type: 'set-completed-flag';
  goto?: number;
}

export const MAX_PENALTY_MS = 24 * 60 * 60 * 1000;

export interface PenaltyNode extends NodeBase {
  type: 'penalty-kick-to-start';
  content: Html;
  /** Milliseconds. */
  delay: number;
}

export type InputNode = OptionNode | TextNode | ClickNode;

export type StoryNode =
  HtmlNode | InputNode | GotoNode | SetFlagNode | CheckFlagNode | CompletedNode | PenaltyNode;
