import type { BuildResult } from '../../loaders/options';
import { type Edition, type Part, sha256 } from '../build/edition';
import { renderPage, styles } from '../build/page';
import { PART_SCRIPT, contentsScript, fileHash } from '../build/site';
import { derive, nameOfSealed, partName } from '../seal/format';
import { entriesOf, globalFlagsOf } from './overview';
import { withLiveReload } from './pages';
import type { CaseQuery, CaseReport, Entry, LiveGame } from './protocol';

/** One good build, laid out in memory as `site/` is on disk. A part's file is its name, whatever it holds. */
export class LiveSite {
  readonly page: string;
  readonly style: string;
  readonly game: LiveGame;
  private readonly parts: Map<string, Part>;
  /** Assets that have been asked for. An asset's name comes from its content, so they outlive a build. */
  private readonly assets = new Map<string, string>();
  /** The seed that the author last tried. The next build tries it again, so that it follows their edits. */
  private trial?: CaseQuery;

  static async of(result: BuildResult, edition: Edition, previous?: LiveSite): Promise<LiveSite> {
    const hashes = new Map(edition.stories.map(({ name, sealed }) => [name, fileHash(sealed())]));
    // A built game that is later served from this port must not find the author's play in its saves.
    const saveId = partName(derive(result.project.settings.id, 'dev-saves'));
    const config = { ...edition.config, saveId };
    const site = new LiveSite(result, { ...edition, config }, hashes, await entriesOf(result, hashes));
    for (const [name, sealed] of previous?.assets ?? [])
      if (site.parts.has(name)) site.assets.set(name, sealed);
    // If it fails, the studio's own request will say why.
    if (previous?.trial) await site.describeCase(previous.trial).catch(() => {});
    return site;
  }

  private constructor(
    readonly result: BuildResult,
    private readonly edition: Edition,
    /** Of the parts that are not assets. */
    private readonly hashes: Map<string, string>,
    entries: Entry[],
  ) {
    const { project, game } = result;
    const page = renderPage(project, edition, 'site');
    this.style = styles(project);
    const versions = {
      page: sha256(page.replace(this.style, '')),
      style: sha256(this.style),
      parts: sha256(JSON.stringify([edition.contents, ...hashes.values()])),
    };
    this.page = withLiveReload(page, versions);
    this.game = { title: project.settings.title, versions, entries, flags: globalFlagsOf(game) };
    this.parts = new Map(edition.parts.map((part) => [part.name, part]));
  }

  contents(): string {
    const parts = [...this.parts.values()];
    return contentsScript({ ...this.edition, parts }, new Map(parts.map(({ name }) => [name, name])));
  }

  /** @param keep false while the files on disk may have moved on from this build */
  part(name: string, keep: boolean): string | undefined {
    const sealed = this.assets.get(name) ?? this.parts.get(name)?.sealed();
    if (sealed && keep && !this.hashes.has(name)) this.assets.set(name, sealed);
    return sealed && PART_SCRIPT.before + sealed + PART_SCRIPT.after;
  }

  /** A case from another seed becomes a part of the site, so that it can be played. */
  async describeCase(query: CaseQuery): Promise<CaseReport> {
    const { findCase } = require('./cases') as typeof import('./cases'); // Many games have no case.
    const { report, sealed } = await findCase(this.result, query);
    if (sealed) {
      const name = nameOfSealed(sealed);
      this.trial = query;
      this.hashes.set(name, fileHash(sealed));
      this.parts.set(name, { name, size: sealed.length, sealed: () => sealed });
    }
    return report;
  }
}
