import { createContext, useEffect, useState } from 'react';

export const Session = createContext(null);

export function SessionProvider({ children }) {
  const [user, setUser] = useState(null);
  console.log('@render');
  useEffect(() => console.log('@effect'), []);
  useEffect(() => void setTimeout(() => console.log('@timer'), 100), []);
  return <Session.Provider value={{ user, setUser }}><div>{children}</div></Session.Provider>;
}
