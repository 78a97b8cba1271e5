import { field, inject, service, traced } from './decorators.js';

@service('reports')
class Reports {
  @field title = 'sales';

  @traced('outer')
  @traced('inner')
  async build(@inject year: number): Promise<string> {
    console.log('building', year);
    return this.title;
  }
}

new Reports().build(2030).then((title) => console.log('built', title));
queueMicrotask(() => console.log('microtask'));
