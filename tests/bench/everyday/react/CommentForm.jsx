import { useEffect, useState } from 'react';
import { api } from './api';

console.log('edit me');

export function CommentForm({ postId, onPosted }) {
  const [comments, setComments] = useState([]);
  const [text, setText] = useState('');
  const [isSending, setSending] = useState(false);

  useEffect(() => {
    api
      .getComments(postId)
      .then(setComments)
      .catch((error) => console.error('could not load', error));
  }, [postId]);

  async function submit(event) {
    event.preventDefault();
    setSending(true);
    try {
      const comment = await api.postComment(postId, text);
      console.log('posted', comment.id);
      setText('');
      onPosted(comment);
    } finally {
      setSending(false);
    }
  }

  return (
    <form onSubmit={submit}>
      <ul>
        {comments.map((comment) => (
          <li key={comment.id}>{comment.text}</li>
        ))}
      </ul>
      <textarea value={text} onChange={(event) => setText(event.target.value)} />
      <button disabled={isSending}>Post</button>
    </form>
  );
}
