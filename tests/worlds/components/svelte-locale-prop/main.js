import { mount } from 'svelte';
import Greeting from './Greeting.svelte';

mount(Greeting, { target: document.getElementById('app'), props: { locale: import.meta.env.VITE_LOCALE } });
