import { useState } from 'react';

export default function Signup() {
  const [name, setName] = useState('');
  const [isBusy, setBusy] = useState(false);

  const submit = async (event) => {
    event.preventDefault();
    console.log('@submit');
    setBusy(true);
    try {
      await fetch('/api/save', { method: 'POST', body: JSON.stringify({ name }) });
      console.log('@saved');
    } catch (error) {
      console.error('@failed', error);
    } finally {
      setBusy(false);
    }
  };

  return (
    <form onSubmit={submit}>
      <input value={name} onChange={(event) => setName(event.target.value)} />
      <button disabled={isBusy}>Go</button>
    </form>
  );
}
