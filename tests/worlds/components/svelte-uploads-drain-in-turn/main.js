import { mount } from 'svelte';
import Uploads from './Uploads.svelte';

const props = { paused: Boolean(import.meta.env.VITE_PAUSED) };
mount(Uploads, { target: document.getElementById('app'), props });
