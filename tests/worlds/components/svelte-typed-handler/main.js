import { mount } from 'svelte';
import Coupon from './Coupon.svelte';

mount(Coupon, { target: document.getElementById('app') });
