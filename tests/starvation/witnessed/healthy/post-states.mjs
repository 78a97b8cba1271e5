const NEXT = { draft: "review", review: "approved", approved: "published", rejected: "draft", published: "published" };
async function record(log, state) { log.push(state); }
export async function fastTrack(post) {
  const log = [];
  if (!Object.hasOwn(NEXT, post.state)) throw new Error("unknown state");
  while (post.state !== "published") {
    post.state = NEXT[post.state];
    await record(log, post.state);
  }
  return log;
}
