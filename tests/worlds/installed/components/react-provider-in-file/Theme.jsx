import { createContext, useContext, useEffect, useReducer } from 'react';

const Theme = createContext(null);

export function App() {
  const [theme, dispatch] = useReducer((_, next) => next, 'light');
  useEffect(() => console.log('@app-effect'), []);
  return (
    <Theme.Provider value={{ theme, dispatch }}>
      <Label />
    </Theme.Provider>
  );
}

function Label() {
  const { theme, dispatch } = useContext(Theme);
  console.log('@label', theme);
  useEffect(() => dispatch('dark'), []);
  return <i>{theme}</i>;
}
