import type { JSX } from 'preact';
import type { App } from '../app/app';
import type { Notices } from '../app/notices';
import { Button } from './button';

function SelectionNotice({ app: { actions } }: { app: App }): JSX.Element {
  return (
    <div class="notice selection">
      <p>Logo selected. Tap a place, or use the arrows.</p>
      <Button label="Remove" onClick={() => actions.touchLogos('remove')} />
      <Button label="Let go" onClick={() => actions.touchLogos('letGo')} />
    </div>
  );
}

export function Messages({ app }: { app: App }): JSX.Element {
  const { notices, hand } = app;
  const confirmation = notices.confirmation.value;
  return (
    // The explainer's button lies below, but seldom straight below.
    <div class="messages" data-strategy-down="direction-distance">
      <div role="alert" aria-atomic="false">
        {notices.raised.value.map(({ subject, message, action }) => (
          <div class="notice" key={subject}>
            <p>{message}</p>
            {action && <Button class="primary" label={action.label} onClick={action.run} />}
            <Button label="Dismiss" onClick={() => notices.clear(subject)} />
          </div>
        ))}
        {hand.selected.value !== null && <SelectionNotice app={app} />}
      </div>
      {confirmation && (
        <p class="confirmation" aria-hidden="true">
          {confirmation}
        </p>
      )}
    </div>
  );
}

/** A new element for each announcement, because screen readers ignore words that did not change. */
export function Announcer({ notices }: { notices: Notices }): JSX.Element {
  const announcement = notices.announcement.value;
  return (
    <div class="spoken" role="status">
      <span key={announcement}>{announcement.text}</span>
    </div>
  );
}
