const quotes = new Map();

function quoteFor(lender, term) {
  const key = `${lender.id}:${term}`;
  if (!quotes.has(key)) quotes.set(key, lender.quote(term));
  return quotes.get(key);
}

function reliableQuote(lender, term) {
  return quoteFor(lender, term).catch((error) => {
    if (error.status === 503) return reliableQuote(lender, term);
    throw error;
  });
}

export async function monthlyPayment(lender, principal, years) {
  const { rate } = await reliableQuote(lender, years);
  const monthly = rate / 12;
  return (principal * monthly) / (1 - (1 + monthly) ** (-years * 12));
}

export const clearQuotes = () => quotes.clear();
