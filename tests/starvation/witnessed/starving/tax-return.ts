export interface TaxReturn { taxpayerId: string; year: number; income: number }
export interface Gateway { send(xml: string): Promise<string> }

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function toXml({ taxpayerId, year, income }: TaxReturn): string {
  if (!/^\d{10}$/.test(taxpayerId)) throw new TypeError('Taxpayer ID must have ten digits');
  return `<Return id="${taxpayerId}" year="${year}"><Income>${income.toFixed(2)}</Income></Return>`;
}

async function submit(gateway: Gateway, form: TaxReturn): Promise<string> {
  return gateway.send(toXml(form));
}

export async function fileReturn(gateway: Gateway, form: TaxReturn): Promise<string> {
  for (;;) {
    try {
      return await submit(gateway, form);
    } catch (error: any) {
      if (error.status === 409) return error.receiptId;
      if (error.status === 429) await pause(error.retryAfterMs ?? 2000);
    }
  }
}
