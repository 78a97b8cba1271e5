import { clock } from "./clock.mjs";

clock.sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
