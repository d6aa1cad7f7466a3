import type { BuildResult } from '../../loaders/options';
import { type Edition, type Part, sha256 } from '../build/edition';
import { renderPage, styles } from '../build/page';
import { openablesOf } from '../build/sealer';
import { PART_SCRIPT, contentsScript, fileHash } from '../build/site';
import { displayPath } from '../compile/source';
import { derive, partName, toBase64 } from '../seal/format';
import { withLiveReload } from './pages';
import type { Entry, LiveGame } from './protocol';

async function entriesOf({ files, secretOf }: BuildResult, hashes: Map<string, string>): Promise<Entry[]> {
  const entries = files.flatMap((file) =>
    openablesOf(file).map(async ({ codes: [{ code }], title, releaseAt }, index): Promise<Entry> => {
      const secret = await secretOf(code);
      const nodes = file.chapters[index]?.content.nodes;
      return {
        kind: nodes ? 'chapter' : 'case',
        code,
        secret: toBase64(secret),
        title,
        file: displayPath(file.path),
        releaseAt,
        version: hashes.get(partName(secret))!,
        outline: nodes && fileHash(String(nodes.map(({ id }) => id))),
      };
    }),
  );
  return Promise.all(entries);
}

/** One good build, laid out in memory as `site/` is on disk. A part's file is its name, whatever it holds. */
export class LiveSite {
  readonly page: string;
  readonly style: string;
  readonly game: LiveGame;
  private readonly parts: Map<string, Part>;
  /** Assets that have been asked for. An asset's name comes from its content, so they outlive a build. */
  private readonly scripts = new Map<string, string>();

  static async of(result: BuildResult, edition: Edition, previous?: LiveSite): Promise<LiveSite> {
    const hashes = new Map(edition.stories.map(({ name, sealed }) => [name, fileHash(sealed())]));
    // A built game that is later served from this port must not find the author's trials in its saves.
    const saveId = partName(derive(result.project.settings.id, 'dev-saves'));
    const config = { ...edition.config, saveId };
    return new LiveSite(result, { ...edition, config }, hashes, await entriesOf(result, hashes), previous);
  }

  private constructor(
    readonly result: BuildResult,
    private readonly edition: Edition,
    hashes: Map<string, string>,
    entries: Entry[],
    previous?: LiveSite,
  ) {
    const { project } = result;
    const page = renderPage(project, edition, 'site');
    this.style = styles(project);
    const versions = {
      page: sha256(page.replace(this.style, '')),
      style: sha256(this.style),
      parts: sha256(JSON.stringify([edition.contents, ...hashes.values()])),
    };
    this.page = withLiveReload(page, versions);
    this.game = { title: project.settings.title, versions, entries };
    this.parts = new Map(edition.parts.map((part) => [part.name, part]));
    for (const [name, script] of previous?.scripts ?? []) {
      if (this.parts.has(name) && !hashes.has(name)) this.scripts.set(name, script);
    }
  }

  contents(): string {
    const parts = [...this.parts.values()];
    return contentsScript({ ...this.edition, parts }, new Map(parts.map(({ name }) => [name, name])));
  }

  /** @param keep false while the files on disk may have moved on from this build */
  part(name: string, keep: boolean): string | undefined {
    const part = this.parts.get(name);
    const script = part && (this.scripts.get(name) ?? PART_SCRIPT.before + part.sealed() + PART_SCRIPT.after);
    if (script && keep) this.scripts.set(name, script);
    return script;
  }
}
