import type { ComponentProps, JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../button';

type FileButtonProps = Pick<ComponentProps<typeof Button>, 'label' | 'icon'> & {
  accept: string;
  onFiles(files: File[]): void;
};

export function FileButton({ accept, onFiles, ...button }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onPicked = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const files = Array.from(currentTarget.files ?? []);
    // Or picking the same file again would raise no event.
    currentTarget.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" accept={accept} multiple hidden onChange={onPicked} />
    </>
  );
}
