type Student = { id: string; active: boolean };
type Page = { students: Student[]; next: number | null };
type FetchPage = (course: string, page: number) => Promise<Page>;

export class RosterClient {
  private pages = new Map<string, Page>();
  private fetchPage: FetchPage;

  constructor(fetchPage: FetchPage) {
    this.fetchPage = fetchPage;
  }

  private async page(course: string, cursor: number): Promise<Page> {
    const key = `roster:${course}:${cursor}`;
    if (!this.pages.has(key)) this.pages.set(key, await this.fetchPage(course, cursor));
    return this.pages.get(key)!;
  }

  async *students(course: string): AsyncGenerator<Student> {
    let cursor: number | null = 0;
    while (cursor !== null) {
      const page: Page = await this.page(course, cursor);
      yield* page.students;
      cursor = page.next;
    }
  }
}

export async function countEnrolled(client: RosterClient, course: string): Promise<number> {
  const seen = new Set<string>();
  for await (const student of client.students(course)) {
    if (student.active) seen.add(student.id);
  }
  return seen.size;
}
