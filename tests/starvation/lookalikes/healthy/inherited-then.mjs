const timer = { then: (resume) => setTimeout(resume, 1) };
export async function wait() {
  let isDone = false;
  setTimeout(() => (isDone = true), 20);
  while (!isDone) await Object.create(timer);
}
