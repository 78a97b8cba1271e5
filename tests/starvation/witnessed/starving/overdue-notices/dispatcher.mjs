export function createDispatcher(mailer) {
  const notices = [];
  let draining = false;

  async function drain() {
    draining = true;
    while (notices.length) {
      const notice = notices.shift();
      const accepted = await mailer.offer(notice);
      if (!accepted) notices.unshift(notice);
    }
    draining = false;
  }

  return (notice) => {
    notices.push(notice);
    if (!draining) drain();
  };
}
