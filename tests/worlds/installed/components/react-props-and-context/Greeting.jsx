import { createContext, useContext, useEffect } from 'react';

export const Theme = createContext('light');

export function Greeting({ isBack }) {
  const theme = useContext(Theme);
  useEffect(() => {
    console.log('@effect');
    if (theme === 'dark') console.log('@dark');
    console.log('@themed');
  }, [theme]);
  console.log('@render');
  return <>{isBack ? <b>Welcome back</b> : <i>Hello</i>}</>;
}
