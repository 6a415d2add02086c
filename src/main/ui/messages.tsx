import type { JSX } from 'preact';
import type { Notices } from '../app/notices';
import { Button } from './button';

export function Messages({ notices }: { notices: Notices }): JSX.Element {
  const confirmation = notices.confirmation.value;
  return (
    <div class="messages">
      <div role="alert" aria-atomic="false">
        {notices.raised.value.map(({ subject, message, action }) => (
          <div class="notice" key={subject}>
            <p>{message}</p>
            {action && <Button class="primary" label={action.label} onClick={action.run} />}
            <Button label="Dismiss" onClick={() => notices.clear(subject)} />
          </div>
        ))}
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
