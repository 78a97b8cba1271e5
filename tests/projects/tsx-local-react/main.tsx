import { Greeting } from './greeting.js';
import React from './tiny-react.js';

const page = <Greeting name="Ada" onShown={() => console.log('shown')} />;
console.log('created');
React.render(page);
console.log('render scheduled');
