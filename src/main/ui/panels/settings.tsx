import type { ComponentChildren, JSX } from 'preact';
import { type Group, SETTING_NAMES, SETTINGS } from '../../../shared/settings/table';
import type { App } from '../../app/app';
import { Button } from '../button';
import { CustomColorRow, SettingRow } from '../controls/setting-row';
import { DeviceRows } from './device-rows';
import { Gallery } from './gallery';
import { LogoRows } from './logo-rows';

interface SectionProps {
  app: App;
  group: Group;
  before?: ComponentChildren;
  after?: ComponentChildren;
}

/** A group's rows from the table of settings, with the rare ones folded away. */
function Section({ app, group, before, after }: SectionProps): JSX.Element {
  const names = SETTING_NAMES.filter((name) => SETTINGS[name].group === group);
  const common = names.filter((name) => !SETTINGS[name].folded);
  const rare = names.filter((name) => SETTINGS[name].folded);
  const swatches = names.filter((name) => SETTINGS[name].control?.kind === 'swatches');
  return (
    <section>
      <h3>{group}</h3>
      {before}
      {common.map((name) => (
        <SettingRow key={name} app={app} name={name} />
      ))}
      {after}
      {rare.length + swatches.length > 0 && (
        <details class="fold">
          <summary>More {group.toLowerCase()} options</summary>
          {swatches.map((name) => (
            <CustomColorRow key={name} app={app} name={name} />
          ))}
          {rare.map((name) => (
            <SettingRow key={name} app={app} name={name} />
          ))}
        </details>
      )}
    </section>
  );
}

export function Settings({ app }: { app: App }): JSX.Element {
  const { actions, shell } = app;
  const motionButtons = (
    <div class="row buttons">
      <Button icon="shuffle" label="Shuffle" onClick={() => actions.shuffle()} />
    </div>
  );
  const helpButtons = (
    <div class="row buttons">
      <Button label="Keys and buttons" aria-haspopup="dialog" onClick={() => shell.openOnTop('shortcuts')} />
      <Button icon="copy" label="Copy diagnostics" onClick={() => actions.copyDiagnostics()} />
    </div>
  );
  return (
    <>
      <Gallery app={app} />
      <Section app={app} group="Logo" before={<LogoRows app={app} />} />
      <Section app={app} group="Motion" after={motionButtons} />
      <Section app={app} group="Look" />
      <Section app={app} group="Display" after={<DeviceRows app={app} />} />
      <section>
        {helpButtons}
        <p class="hint">Carom {CAROM_VERSION}</p>
      </section>
    </>
  );
}
