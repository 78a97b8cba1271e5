import { useEffect } from 'react';
import { useUnread } from 'react-mail';

export function Inbox() {
  const unread = useUnread();
  console.log('@render');
  useEffect(() => void setTimeout(() => console.log('@later'), 150), []);
  return <b>{unread}</b>;
}
