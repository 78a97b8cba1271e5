import { useEffect, useLayoutEffect, useReducer } from 'react';
import { createRoot } from 'react-dom/client';

const reducer = (items, action) => (action.type === 'add' ? [...items, action.item] : items);
const reserve = async (item) => ({ item, reserved: true });

function ProductCard() {
  const [items, dispatch] = useReducer(reducer, []);
  useLayoutEffect(() => {
    if (items.length) console.log('@badge-placed');
  }, [items]);
  useEffect(() => {
    if (items.length) console.log('@basket-saved', items.length);
  }, [items]);

  const add = async () => {
    dispatch({ type: 'add', item: 'mug' });
    console.log('@dispatched');
    await reserve('mug');
    console.log('@reserved');
  };

  return (
    <article onClickCapture={() => console.log('@card-capture')} onClick={() => console.log('@card')}>
      <button onClick={add}>Add to basket ({items.length})</button>
    </article>
  );
}

createRoot(document.querySelector('#root')).render(<ProductCard />);
