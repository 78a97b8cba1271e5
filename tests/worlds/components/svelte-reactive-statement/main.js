import { mount } from 'svelte';
import Total from './Total.svelte';

mount(Total, { target: document.body });
