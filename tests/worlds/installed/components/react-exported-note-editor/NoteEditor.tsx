import { useCallback, useEffect, useMemo } from 'react';

type Props = { text: string; editable: boolean };

export default function NoteEditor({ text, editable }: Props) {
  const length = useMemo(() => {
    console.log('@counted');
    return text.length;
  }, [text]);
  const attach = useCallback((node: HTMLTextAreaElement | null) => {
    if (node) console.log('@attached');
  }, []);
  useEffect(() => {
    if (editable) console.log('@lock-taken');
  }, [editable]);
  useEffect(() => {
    const timer = setTimeout(() => console.log('@marked-read'), 100);
    console.log('@opened');
    return () => clearTimeout(timer);
  }, []);
  console.log('@render', length);
  return <textarea ref={attach} defaultValue={text} readOnly={!editable} />;
}
