import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { shorten } from '../../../shared/format';
import { BUILT_IN_ART } from '../../../shared/settings/table';
import type { App } from '../../app/app';
import { Button } from '../button';
import { bindSetting } from '../controls/bind-setting';
import { Field } from '../controls/field';
import { type RadioOption, Radios } from '../controls/radios';

function PictureRow({ app: { actions, store } }: { app: App }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const picture = store.picture.value;
  const onPicked = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const files = Array.from(currentTarget.files ?? []);
    // Or picking the same file again would raise no event.
    currentTarget.value = '';
    if (files.length > 0) void actions.loadFiles(files);
  };
  return (
    <>
      <div class="row buttons">
        <Button icon="picture" label="Choose a picture" onClick={() => picker.current?.click()} />
        {picture && <Button label="Remove it" onClick={() => store.edit({}, { picture: null, showPicture: false })} />}
        <input ref={picker} type="file" accept="image/png,image/jpeg,image/webp,image/gif" hidden onChange={onPicked} />
      </div>
      <p class="hint">
        {picture ? `${shorten(picture.name)} stays` : 'Or drop or paste one. It stays'} on this device.
      </p>
    </>
  );
}

/** What bounces. Passing over an option with the arrows loses nothing: text and picture are still there to go back to. */
export function LogoRows({ app }: { app: App }): JSX.Element {
  const { store } = app;
  const { art, text } = store.settings.value;
  const lastText = useRef('Hello');
  if (text) lastText.current = text;
  const showsPicture = store.showPicture.value;

  const options: RadioOption[] = [
    ...BUILT_IN_ART.map(({ name, label }) => ({
      label,
      isChecked: !showsPicture && !text && art === name,
      pick: () => store.edit({ art: name }),
    })),
    { label: 'Text', isChecked: !showsPicture && text !== '', pick: () => store.edit({ text: lastText.current }) },
  ];
  if (store.picture.value) {
    options.push({ label: 'Picture', isChecked: showsPicture, pick: () => store.edit({}, { showPicture: true }) });
  }
  return (
    <>
      <div class="row">
        <Radios label="Show" options={options} />
      </div>
      <div class="row">
        <Field label="Your text" placeholder="Type anything" setting={bindSetting({ store, name: 'text' })} multiline />
      </div>
      <PictureRow app={app} />
    </>
  );
}
