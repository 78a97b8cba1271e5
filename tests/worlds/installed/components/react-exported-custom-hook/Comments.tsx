import { useEffect, useState } from 'react';

type Status = 'loading' | 'done' | 'error';

function useComments(postId: number) {
  const [status, setStatus] = useState<Status>('loading');
  useEffect(() => {
    console.log('@requesting', postId);
    fetch(`/api/comments?post=${postId}`)
      .then((response) => response.json())
      .then(() => {
        setStatus('done');
        console.log('@received');
      })
      .catch((error: Error) => {
        setStatus('error');
        console.error('@failed', error.message);
      });
  }, [postId]);
  return status;
}

export default function Comments({ postId }: { postId: number }) {
  const status = useComments(postId);
  useEffect(() => console.log('@status-shown', status), [status]);
  console.log('@render', status);
  return <section aria-busy={status === 'loading'}>Comments</section>;
}
