import { useEffect, useState } from 'react';

export function useUnread() {
  const [unread, setUnread] = useState(0);
  useEffect(() => void (SOON && setUnread(1)), []);
  return unread;
}
