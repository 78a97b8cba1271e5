// What QuickJS has besides the language itself.

declare function queueMicrotask(callback: () => void): void;
declare function atob(text: string): string;
declare function btoa(text: string): string;
declare class DOMException extends Error {
  constructor(message?: string, name?: string);
  readonly code: number;
}
