// The compiler drops an import that is used only as a type, even without the `type` keyword.
console.log('job must not load');
export interface Job {
  id: number;
}
