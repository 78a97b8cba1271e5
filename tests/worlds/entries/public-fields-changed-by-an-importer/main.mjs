export class Job {
  tries = 3;
  retry() {
    if (this.tries) console.log('@retrying');
    console.log('@retried');
  }
}

export class Badge {
  state = { count: 1 };
  draw() {
    if (this.state.count) console.log('@count');
    console.log('@drawn');
  }
}
