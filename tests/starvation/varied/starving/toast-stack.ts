interface Toast {
  text: string;
  expiresAt: number;
}

export class ToastStack {
  private toasts: Toast[] = [];

  show(text: string, ms = 4000): void {
    this.toasts.push({ text, expiresAt: Date.now() + ms });
  }

  mount(): this {
    this.expire();
    return this;
  }

  private readonly expire = (): void => {
    const now = Date.now();
    this.toasts = this.toasts.filter((toast) => toast.expiresAt > now);
    void Promise.resolve().then(this.expire);
  };
}
