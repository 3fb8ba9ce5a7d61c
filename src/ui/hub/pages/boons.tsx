import { isOpen, type Lockable, lockables, locksOn } from '../../../records/progress/unlocks.ts';
import { Reading } from '../../kit/reading.tsx';
import { useText } from '../../kit/text.ts';
import type { PageProps } from '../hub.ts';
import { Locks, ProgressPage, SkillTile, Tile } from '../progress/parts.tsx';

function BoonTile({ hub, boon }: PageProps & { boon: Lockable }) {
  const text = useText();
  const { content } = hub;
  const locks = locksOn(content, hub.profile, boon);
  const state = locks.length > 0 ? 'shut' : 'plain';

  if (boon.kind === 'skills') {
    return (
      <SkillTile content={content} id={boon.id} state={state}>
        <Locks hub={hub} locks={locks} />
      </SkillTile>
    );
  }
  const { sprite, family } = content.relics.get(boon.id);
  return (
    <Tile sprite={sprite} name={text.name('relics', boon.id)} state={state}>
      <p class="fine">
        {family && <span class="gold">{text.name('families', family)} · </span>}
        {text.description('relics', boon.id)}
      </p>
      <Locks hub={hub} locks={locks} />
    </Tile>
  );
}

export function BoonsPage({ hub }: PageProps) {
  const text = useText();
  const boons = lockables(hub.content).filter(({ kind }) => kind === 'relics' || kind === 'skills');
  const open = boons.filter((boon) => isOpen(hub.content, hub.profile, boon));
  const shelves = Object.entries({
    locked: boons.filter((boon) => !open.includes(boon)),
    relics: open.filter(({ kind }) => kind === 'relics'),
    skills: open.filter(({ kind }) => kind === 'skills'),
  }).filter(([, shelf]) => shelf.length > 0);

  return (
    <ProgressPage page="boons" summary={text.say('boons-summary', { open: open.length, all: boons.length })}>
      <Reading>
        {shelves.map(([name, shelf]) => (
          <section key={name} class="stack">
            <h3 class="muted">{text.say(`boons-${name}`, { count: shelf.length })}</h3>
            <ul class="tiles">
              {shelf.map((boon) => (
                <BoonTile key={`${boon.kind}/${boon.id}`} hub={hub} boon={boon} />
              ))}
            </ul>
          </section>
        ))}
      </Reading>
    </ProgressPage>
  );
}
