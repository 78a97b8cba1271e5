import { mount } from 'svelte';
import Playlist from './Playlist.svelte';

mount(Playlist, { target: document.getElementById('app') });
