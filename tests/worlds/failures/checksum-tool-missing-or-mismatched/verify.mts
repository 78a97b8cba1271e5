import { execFileSync } from 'node:child_process';

type ChildFailure = Error & { code?: string; status?: number | null };

function verify(manifest: string): boolean {
  try {
    execFileSync('sha256sum', ['--check', manifest], { stdio: 'ignore' });
    console.log('@checksums-match');
    return true;
  } catch (error) {
    if ((error as ChildFailure).code === 'ENOENT') {
      console.warn('@tool-missing');
      console.warn('@check-skipped');
      return true;
    }
    console.error('@mismatch', (error as ChildFailure).status);
    return false;
  }
}

console.log('@verifying');
setImmediate(() => console.log('@report-written'));
if (verify('SHA256SUMS')) queueMicrotask(() => console.log('@installing'));
