import { EventEmitter, once } from 'node:events';
import type { BuildResult } from '../../loaders/options';
import { checkGame } from '../check';
import { type Problem, byPosition, errorAt, isError } from '../compile/problems';
import { startOf } from '../compile/source';
import type { GameFolders } from '../compile/types';
import { LiveSite } from './live-site';
import type { Status } from './protocol';
import { describeChange } from './terminal';

/** The story's checks hold the thread, so they wait until the page has asked for nothing for this long. */
const CHECK_PAUSE_MS = 120;

/** What the dev server knows: the last good build, and what is wrong with the latest. */
export class Session extends EventEmitter<{ status: [Status] }> {
  site?: LiveSite;
  status?: Status;
  /** Resolves when the first build has ended, well or badly. */
  readonly ready: Promise<unknown> = once(this, 'status');
  /** What the story's checks last found. It stands until they have run again. */
  private found: Problem[] = [];
  private printed?: Status;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly folders: GameFolders,
    private readonly log: (text: string) => void,
  ) {
    super();
  }

  async accept(result: BuildResult): Promise<void> {
    const { edition, problems, game } = result;
    const isBehind = !edition || problems.some(isError);
    if (!isBehind) this.site = await LiveSite.of(result, edition, this.site);
    this.publish([...problems, ...(isBehind ? [] : this.found)], isBehind);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.found = checkGame(game);
      this.publish([...problems, ...this.found], isBehind);
      this.print();
    }, CHECK_PAUSE_MS);
  }

  postponeChecks(): void {
    this.timer?.refresh();
  }

  /** Call when another build begins. */
  readonly cancelChecks = (): void => {
    clearTimeout(this.timer);
    this.timer = undefined;
  };

  /** Shows an exception like any other error, since the next save may well cure it. */
  readonly fail = (error: unknown): void => {
    this.cancelChecks();
    const message = `The build stopped: ${error instanceof Error ? error.message : String(error)}`;
    this.publish([errorAt(startOf(this.folders.game), 'stopped', message)], true);
    this.print();
  };

  private publish(problems: Problem[], isBehind: boolean): void {
    this.status = { game: this.site?.game, problems: problems.sort(byPosition), isBehind };
    this.emit('status', this.status);
  }

  private print(): void {
    const text = describeChange(this.printed, this.status!);
    this.printed = this.status;
    if (text) this.log(text);
  }
}
