import { createContext, memo, useContext, useEffect, useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

const Currency = createContext('USD');

const Logo = memo(function Logo() {
  console.log('@logo-rendered');
  return <b>Shop</b>;
});

function Price() {
  const currency = useContext(Currency);
  useLayoutEffect(() => {
    console.log('@price-fitted', currency);
    return () => console.log('@price-unfitted');
  }, [currency]);
  return <span>12 {currency}</span>;
}

function Shop() {
  const [currency, setCurrency] = useState('USD');
  useEffect(() => {
    setCurrency('EUR');
    queueMicrotask(() => console.log('@preference-cached'));
    console.log('@region-detected');
  }, []);
  useEffect(() => {
    if (currency === 'EUR') console.log('@vat-notice-shown');
  }, [currency]);
  return (
    <Currency.Provider value={currency}>
      <Logo />
      <Price />
    </Currency.Provider>
  );
}

createRoot(document.getElementById('root')).render(<Shop />);
console.log('@booted');
