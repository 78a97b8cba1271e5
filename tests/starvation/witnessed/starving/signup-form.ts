interface FormState {
  values: Record<string, string>;
  errors: string[];
}

function validate(values: FormState['values']): string[] {
  const errors: string[] = [];
  if (!values.email?.includes('@')) errors.push('Enter a valid email address');
  if ((values.password ?? '').length < 12) errors.push('Use at least 12 characters');
  return errors;
}

export class SignupForm {
  state: FormState = { values: {}, errors: [] };
  private checkQueued = false;

  setField(name: string, value: string): void {
    this.setState('values', { ...this.state.values, [name]: value });
  }

  private setState<K extends keyof FormState>(key: K, value: FormState[K]): void {
    if (Object.is(this.state[key], value)) return;
    this.state[key] = value;
    if (this.checkQueued) return;
    this.checkQueued = true;
    queueMicrotask(() => {
      this.checkQueued = false;
      this.setState('errors', validate(this.state.values));
    });
  }
}
