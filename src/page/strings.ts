/** Every word of the interface, as plain text with `{slots}`. `strings` in `game.json` replaces any of them. */
export const STRINGS = {
  noScript:
    'This game can’t run in a preview. Open it in a web browser such as Chrome, Firefox or Safari, with JavaScript on. On an iPhone or iPad, use the organiser’s link to the game. If you see this in a browser, download the file again.',
  howToOpen:
    'Unzip this, then open index.html in a web browser. It needs no connection. Type a code to open a chapter; the browser keeps your progress.',

  codeLabel: 'Enter a code',
  open: 'Break the seal',
  opening: 'Trying the seal…',
  wrongCode: 'The seal holds. {code} opens nothing.',
  shortCode: 'That code is too short.',
  longerCode: 'Nothing opens yet. If your code is longer, keep typing.',
  incomplete: 'This copy may be incomplete, as some chapters are released later.',
  latestAt: 'The latest is at {url}',
  latestFromOrganiser: 'Ask the organiser for the latest.',
  absent: 'That chapter is not in this copy of the game.',
  damaged: 'This copy of the game is damaged. Download it again; your progress is safe.',
  unreachable: 'The game could not be reached. Check your connection and try again.',
  unsupported:
    'This browser could not work the seal. Close other tabs and try again, or use a newer browser.',
  retry: 'Try again',
  chapters: 'Chapters',
  untitled: 'Chapter {number}',
  solved: 'The mystery is solved.',

  back: 'Back',
  enterAnother: 'Enter another code',
  choices: 'Choices',
  answerLabel: 'Your answer',
  answer: 'Answer',
  noReply: 'Nothing happens.',
  hint: 'Show a hint ({number} of {count})',
  picture: 'Illustration',
  pictureMissing: 'A picture or recording could not be loaded.',
  clickPicture: 'A picture to explore',
  clickKeys: 'Move the marker with the arrow keys (Shift for small steps) and press Enter to look.',
  clickPosition: '{x}% across, {y}% down',
  clickList: 'I can’t see the picture',
  clickDetail: 'Detail {number}',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  changed: 'Something you did elsewhere may change what happens here.',
  readOn: 'Read on from here',
  endless: 'The story goes round in circles here. Try another way.',
  otherPath: 'Switch to the path from your other save',
  restart: 'Start this chapter again',
  restartQuestion: 'Forget your answers in this chapter and read it from the top?',
  restartConfirm: 'Start again',
  cancel: 'Cancel',
  penalty: 'A setback',
  penaltyWait: 'You can go on in {time}.',

  progress: 'Your progress',
  exportHelp: 'To carry on in another browser or copy of the game, take your progress with you.',
  exportFile: 'Export as a file',
  exportText: 'Export as text',
  exportLabel: 'Your save: copy all of this text',
  importHelp: 'A save that you bring is added to the progress here. Nothing is lost.',
  importFile: 'Import a file',
  importLabel: 'Paste a save here, or choose its file',
  importText: 'Import text',
  imported: 'The save has been added to your progress.',
  saveDamaged: 'That is not a whole save. Your progress is unchanged.',
  saveForeign: 'That save is from another game. Your progress is unchanged.',
  saveNewer: 'That save is from a newer copy of the game. Your progress is unchanged.',
  saveTooLarge: 'That is too large to be a save. Your progress is unchanged.',
  notKept: 'Your progress isn’t being kept in this browser. Export it before you leave.',
  storedNewer:
    'A newer copy of the game saved here, so this copy isn’t keeping your progress. Export it before you leave.',
  storedDamaged:
    'The progress stored here could not be read, and has been set aside. Import a save if you have one.',
  exportProgress: 'Export progress',
  startOver: 'Start over',
  startOverQuestion: 'Erase all progress in this game and seal every chapter again?',
  startOverConfirm: 'Erase everything',
  close: 'Close',
};

export type StringName = keyof typeof STRINGS;

/** Fills a string's `{slots}`. A slot that has no value stays as written. */
export function fillSlots(text: string, slots: Record<string, string | number> = {}): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(slots, name) ? String(slots[name]) : whole,
  );
}
