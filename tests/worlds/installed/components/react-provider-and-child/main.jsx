import { createContext, useContext, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';

const Locale = createContext('en');

function Greeting() {
  const locale = useContext(Locale);
  useEffect(() => {
    console.log('@subscribed', locale);
    return () => console.log('@unsubscribed', locale);
  }, [locale]);
  return <h1>{locale === 'fr' ? 'Bonjour' : 'Hello'}</h1>;
}

function App() {
  const [locale, setLocale] = useState(() => {
    console.log('@default-locale');
    return 'en';
  });
  const title = useMemo(() => {
    console.log('@title', locale);
    return `Home (${locale})`;
  }, [locale]);
  useLayoutEffect(() => setLocale('fr'), []);
  useEffect(() => console.log('@app-started'), []);
  return <Locale.Provider value={locale}><main aria-label={title}><Greeting /></main></Locale.Provider>;
}

createRoot(document.getElementById('root')).render(<App />);
console.log('@render-asked');
