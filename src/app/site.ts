import { BACKENDS } from '../engine/backend.ts';

const asked = new URLSearchParams(location.search).get('backend');

/** The folder that the page is served from, and the backend that its address forces, if any. */
export const SITE = {
  base: new URL('.', document.baseURI),
  backend: BACKENDS.find((backend) => backend === asked),
};
