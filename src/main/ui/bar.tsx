import type { JSX } from 'preact';
import type { App } from '../app/app';
import { Button } from './button';
import { Counts } from './counts';
import { BAR_ICONS } from './icon';

export function PauseButton({
  app: { actions, store },
  class: extraClass = '',
}: {
  app: App;
  class?: string;
}): JSX.Element {
  const { paused } = store.settings.value;
  return (
    <Button
      class={paused ? `primary ${extraClass}` : extraClass}
      icon={paused ? BAR_ICONS.play : BAR_ICONS.pause}
      label={paused ? 'Play' : 'Pause'}
      onClick={() => actions.togglePaused()}
    />
  );
}

export function Bar({ app }: { app: App }): JSX.Element {
  const { actions, shell, tally } = app;
  const [open] = shell.panels.value;
  const isFullscreen = shell.fullscreen.isOn.value;
  return (
    <section class="bar" aria-label="Controls">
      <div class="bar-buttons">
        <PauseButton app={app} />
        <Button icon={BAR_ICONS.reset} label="Reset" onClick={() => actions.reset()} />
        <Button
          icon={isFullscreen ? BAR_ICONS.windowed : BAR_ICONS.fullscreen}
          label="Fullscreen"
          aria-pressed={isFullscreen}
          onClick={() => actions.toggleFullscreen()}
        />
        <Button
          icon={BAR_ICONS.share}
          label="Share"
          aria-haspopup="dialog"
          aria-expanded={open === 'share'}
          onClick={() => actions.share()}
        />
        <Button
          icon={BAR_ICONS.settings}
          label="Settings"
          aria-haspopup="dialog"
          aria-expanded={open === 'settings'}
          onClick={() => shell.toggle('settings')}
        />
      </div>
      <button
        type="button"
        class="button counts"
        aria-haspopup="dialog"
        aria-expanded={open === 'corners'}
        onClick={() => shell.toggle('corners')}
      >
        <Counts tally={tally} />
        <span class="spoken">Open the corner log and forecast</span>
      </button>
    </section>
  );
}
