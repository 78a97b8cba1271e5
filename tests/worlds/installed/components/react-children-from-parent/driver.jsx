import { createRoot } from 'react-dom/client';
import { useContext, useEffect } from 'react';
import { Session, SessionProvider } from './Session.jsx';

function Login() {
  const { setUser } = useContext(Session);
  useEffect(() => setUser('ann'), []);
  return null;
}

console.log('@@');
createRoot(document.body.appendChild(document.createElement('div'))).render(<SessionProvider>{KID && <Login />}</SessionProvider>);
