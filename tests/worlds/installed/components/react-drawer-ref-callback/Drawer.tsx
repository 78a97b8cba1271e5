import { useCallback, useEffect, useLayoutEffect, useMemo } from 'react';

function Backdrop() {
  useEffect(() => {
    console.log('@scroll-locked');
  }, []);
  return <div className="backdrop" />;
}

export function Drawer({ open, modal }: { open: boolean; modal: boolean }) {
  const links = useMemo(() => {
    console.log('@links-sorted');
    return ['Orders', 'Billing'].sort();
  }, []);

  const attach = useCallback((panel: HTMLElement | null) => {
    if (panel) console.log('@panel-attached');
  }, []);

  useLayoutEffect(() => {
    if (open) console.log('@focus-trapped');
  }, [open]);

  useEffect(() => {
    Promise.resolve().then(() => console.log('@state-persisted'));
    console.log('@escape-bound');
  }, [open]);

  console.log('@drawer-rendered');
  if (!open) return null;
  return (
    <nav ref={attach}>
      {modal ? <Backdrop /> : null}
      {links.join(', ')}
    </nav>
  );
}
