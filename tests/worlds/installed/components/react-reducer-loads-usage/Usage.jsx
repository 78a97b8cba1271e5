import { useEffect, useLayoutEffect, useReducer } from 'react';

const reducer = (state, action) => ({ ...state, ...action });

function Skeleton() {
  useEffect(() => {
    console.log('@shimmer-on');
    return () => console.log('@shimmer-off');
  }, []);
  return <div className="skeleton" />;
}

function Meter() {
  useLayoutEffect(() => {
    console.log('@meter-drawn');
  }, []);
  return <div className="meter" />;
}

export function Usage({ teamId }) {
  const [{ status }, dispatch] = useReducer(reducer, { status: 'loading' });

  useEffect(() => {
    if (!teamId) return;
    console.log('@requested', teamId);
    fetch(`/api/teams/${teamId}/usage`)
      .then((response) => {
        if (!response.ok) throw new Error(`HTTP ${response.status}`);
        dispatch({ status: 'ready' });
        console.log('@received');
      })
      .catch((error) => {
        dispatch({ status: 'failed' });
        console.error('@unavailable', error.message);
      });
  }, [teamId]);

  if (status === 'loading') return <Skeleton />;
  return status === 'ready' ? <Meter /> : <p>Usage is unavailable.</p>;
}
