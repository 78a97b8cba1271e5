import { memo, useCallback, useEffect, useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';

const RUNNERS = [{ name: 'Ada', time: 52 }, { name: 'Bo', time: 47 }];

const Results = memo(function Results({ rows }) {
  useEffect(() => console.log('@results-effect'), []);
  console.log('@results');
  return <ol>{rows.map((row) => <li key={row.name}>{row.name}</li>)}</ol>;
});

function Leaderboard() {
  const [live, setLive] = useState(false);
  const rows = useMemo(() => {
    console.log('@sorted');
    return [...RUNNERS].sort((a, b) => a.time - b.time);
  }, []);
  const attach = useCallback((node) => {
    if (node) console.log('@attached');
  }, []);
  useEffect(() => {
    setLive(true);
    console.log('@connected');
  }, []);
  console.log('@leaderboard', live);
  return <section ref={attach}><Results rows={rows} /></section>;
}

createRoot(document.getElementById('root')).render(<Leaderboard />);
console.log('@requested');
