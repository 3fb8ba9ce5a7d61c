import { pictureOf } from '../../content/editing/library.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { ChoiceOfEntry, useChoice } from '../form/entry-choice.tsx';
import { SpritePreview } from '../pictures/sprite-preview.tsx';
import { Setting, Slider } from '../shell/controls.tsx';
import { useKept, useWorkshop } from '../workshop.ts';

const MOST_FOES = 6;
const ENDLESS_FLOORS = 50;

export function PlayTab() {
  const workshop = useWorkshop();
  const text = useText();
  const hero = useChoice('heroes', 'play');
  const monster = useChoice('monsters', 'play');
  const setting = useChoice('dungeons', 'arena');
  const dungeon = useChoice('dungeons', 'play');
  const [count, setCount] = useKept('foes', 1);
  const [wantedFloor, setFloor] = useKept('floor', 1);

  const floors = dungeon.card?.fields.endless ? ENDLESS_FLOORS : Number(dungeon.card?.fields.floors) || 1;
  const floor = Math.min(wantedFloor, floors);
  const heroSetting = (
    <Setting label={text.say('workshop-hero')}>
      <ChoiceOfEntry choice={hero} label={text.say('workshop-hero')} />
    </Setting>
  );

  return (
    <div class="sheets">
      <section class="panel sheet">
        <h2>{text.say('workshop-arena')}</h2>
        <p class="muted">{text.say('workshop-arena-about')}</p>
        <SpritePreview name={(monster.card && pictureOf(monster.card)) ?? ''} />
        <Setting label={text.say('workshop-monster')}>
          <ChoiceOfEntry choice={monster} label={text.say('workshop-monster')} />
        </Setting>
        <Slider
          label={text.say('workshop-arena-count')}
          least={1}
          most={MOST_FOES}
          value={count}
          onChange={setCount}
        />
        <Setting label={text.say('workshop-arena-setting')}>
          <ChoiceOfEntry choice={setting} label={text.say('workshop-arena-setting')} />
        </Setting>
        {heroSetting}
        <Button
          tone="primary"
          icon="icon_strike"
          onClick={() => workshop.play({ monster: monster.id, count, setting: setting.id, hero: hero.id })}
        >
          {text.say('workshop-fight')}
        </Button>
      </section>

      <section class="panel sheet">
        <h2>{text.say('workshop-dungeon')}</h2>
        <p class="muted">{text.say('workshop-descent-about')}</p>
        <SpritePreview name={(hero.card && pictureOf(hero.card)) ?? ''} />
        <Setting label={text.say('workshop-dungeon')}>
          <ChoiceOfEntry choice={dungeon} label={text.say('workshop-dungeon')} />
        </Setting>
        <Slider
          label={text.say('workshop-descent-floor')}
          least={1}
          most={floors}
          value={floor}
          onChange={setFloor}
        />
        {heroSetting}
        <Button
          tone="primary"
          icon="icon_stairs"
          onClick={() => workshop.play({ dungeon: dungeon.id, floor, hero: hero.id })}
        >
          {text.say('workshop-enter')}
        </Button>
      </section>
    </div>
  );
}
