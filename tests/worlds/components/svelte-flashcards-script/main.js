import { mount } from 'svelte';
import Flashcards from './Flashcards.svelte';

mount(Flashcards, { target: document.getElementById('app') });
