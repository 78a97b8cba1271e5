import { useEffect, useLayoutEffect, useState } from 'react';

export default function FollowCard({ name }) {
  const [following, setFollowing] = useState(false);

  useEffect(() => {
    console.log('@impression');
  }, []);
  useEffect(() => {
    if (!following) return;
    console.log('@subscribed');
  }, [following]);
  useLayoutEffect(() => {
    if (!following) return;
    console.log('@resized');
  }, [following]);

  const follow = async () => {
    console.log('@following');
    setFollowing(true);
    await Promise.resolve();
    console.log('@queued');
    setTimeout(() => console.log('@toast-hidden'), 120);
  };

  return (
    <article onClickCapture={() => console.log('@touched')}>
      <h2>{name}</h2>
      <button onClick={follow}>{following ? 'Following' : 'Follow'}</button>
    </article>
  );
}
